import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { copyFileSync, lchownSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { pdfText } from '../support/pdf';

const TABLE = 'tabela żółta.csv';

/** Throws if a window closes while the list is being made, so ask under `toPass`, which tries again. */
function windows() {
  const env = { ...process.env, LC_ALL: 'C.UTF-8' };
  return execFileSync('xwininfo', ['-root', '-tree'], { env, encoding: 'utf8' });
}

/** Someone at a terminal, in an empty home folder that holds one table. */
class User {
  home = mkdtempSync(join(tmpdir(), 'discern-user-'));
  options = { cwd: this.home, env: { HOME: this.home, DISCERN_HOME: this.home, LANG: 'C.UTF-8' } };

  constructor() {
    copyFileSync(join(import.meta.dirname, '../../examples/lecture-28.csv'), join(this.home, TABLE));
    copyFileSync(process.env.XAUTHORITY, join(this.home, '.Xauthority'));
  }

  /** Gives up root, so that Chromium's sandbox is on. */
  becomeOrdinary() {
    const NOBODY = 65534;
    for (const name of ['.', ...readdirSync(this.home)]) lchownSync(join(this.home, name), NOBODY, NOBODY);
    Object.assign(this.options, { uid: NOBODY, gid: NOBODY });
  }

  /** Runs a command with no display. */
  run(command, ...args) {
    return spawnSync(command, args, { ...this.options, encoding: 'utf8', timeout: 60_000 });
  }

  expectCommandsToWork(discern) {
    const approximated = this.run(discern, 'approximate', TABLE, '--json');
    expect(approximated.status, approximated.stderr).toBe(0);
    expect(JSON.parse(approximated.stdout)).toMatchObject({ objects: 28, positiveRegion: 11 });
    expect(this.run(discern, 'inspect', 'absent.csv').status).toBe(1);

    const reported = this.run(discern, 'report', TABLE, '--pdf', 'report.pdf');
    expect(reported.status, reported.stderr).toBe(0);
    expect(pdfText(join(this.home, 'report.pdf'))).toContain('11/28 0.393');
  }

  /** Runs a command that starts the app, waits until the X server lists the project's window, and ends the app. */
  async expectWindowToOpen(project, command, ...args) {
    // The tests' display has no desktop session, and none must be started for it.
    const env = { ...this.options.env, DISPLAY: process.env.DISPLAY, DBUS_SESSION_BUS_ADDRESS: 'disabled:' };
    // A process group of its own, since the command may end and leave the app running.
    const { pid } = spawn(command, args, {
      ...this.options,
      env,
      detached: true,
      stdio: ['ignore', 'ignore', 'inherit'],
    });
    try {
      // The desktop matches a window to its menu entry by the class, which follows the title.
      await expect(() => expect(windows()).toContain(`${project} – Discern": ("discern"`)).toPass({ timeout: 60_000 });
    } finally {
      process.kill(-pid, 'SIGKILL');
    }
    await expect(() => expect(windows()).not.toContain('Discern')).toPass({ timeout: 15_000 });
    expect(readdirSync(this.home, { recursive: true })).toContainEqual(expect.stringMatching(/discern\.log$/));
  }
}

export const test = base.extend({
  user: async ({ headless: _ }, use) => {
    const user = new User();
    await use(user);
    rmSync(user.home, { recursive: true, force: true });
  },
});

export { expect };
