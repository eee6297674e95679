import { run } from '../processes.mjs';
import { appEnvironment } from '../runtime.mjs';
import { setUp } from '../setup/index.mjs';

const { executable } = setUp();
run(process.execPath, ['node_modules/@playwright/test/cli.js', 'test', ...process.argv.slice(2)], {
  env: { ...appEnvironment(), DISCERN_ELECTRON: executable },
});
