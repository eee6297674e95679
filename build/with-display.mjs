import { hasDisplay, run } from './processes.mjs';

export const SCREEN_SIZE = '1920x1200x24';
export const VIRTUAL_SCREEN = ['--auto-servernum', `--server-args=-screen 0 ${SCREEN_SIZE}`];

/**
 * Runs a program that opens windows: on a virtual screen, if there is no real one.
 * @param {string} program
 * @param {string[]} parameters
 * @param {import('node:child_process').SpawnSyncOptions} options
 */
export function runWithDisplay(program, parameters, options) {
  if (hasDisplay()) run(program, parameters, options);
  else run('xvfb-run', [...VIRTUAL_SCREEN, program, ...parameters], options);
}
