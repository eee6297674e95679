import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { test as base } from '@playwright/test';
import { hasDisplay } from '../../build/processes.mjs';
import { SCREEN_SIZE } from '../../build/with-display.mjs';

/** With no real display, each worker draws on a virtual one of its own: a display has one clipboard and one focus. */
export const test = base.extend<object, { display: undefined }>({
  display: [
    async ({ headless: _ }, use) => {
      if (hasDisplay()) return use(undefined);
      const server = spawn('Xvfb', ['-displayfd', '1', '-noreset', '-screen', '0', SCREEN_SIZE], {
        stdio: ['ignore', 'pipe', 'ignore'],
      });
      const [number] = await once(server.stdout, 'data');
      process.env.DISPLAY = `:${Number(number)}`;
      await use(undefined);
      server.kill();
      await once(server, 'exit');
    },
    { scope: 'worker', auto: true },
  ],
});
