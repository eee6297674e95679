// Drives the app that `npm run dist` left unpacked through the main journey. It works on every system.
import { existsSync } from 'node:fs';
import { unpacked } from '../package/artifacts.mjs';
import { fail, run } from '../processes.mjs';
import { appEnvironment } from '../runtime.mjs';

if (!existsSync(unpacked.executable)) fail('There is no packaged app yet. Run "npm run dist" first.');
run(process.execPath, ['node_modules/@playwright/test/cli.js', 'test', 'e2e/journey.spec.ts'], {
  env: { ...appEnvironment(), DISCERN_PACKAGED_APP: unpacked.executable },
});
