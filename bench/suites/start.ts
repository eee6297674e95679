// From starting the program to the first screen's paint. The driver's own attaching is counted too.
import { Discern } from '../../e2e/support/app';
import { medianOf, report } from '../figures';
import { withApp } from '../window';
import { patterns } from '../workloads';

const TARGET = { atMost: 1500 };

export async function run(): Promise<void> {
  const first = await medianOf(async () => {
    const discern = new Discern();
    const elapsed = await timeStart(discern);
    await discern.discard();
    return elapsed;
  }, 3);
  report('The first screen, on the first run', first, 'ms', TARGET);

  await withApp(await patterns(1_000_000), async (discern) => {
    await discern.quit();
    report('The first screen, reopening 1,000,000 x 20', await medianOf(() => timeStart(discern), 3), 'ms', TARGET);
  });
}

/** The page is empty until the whole screen is there, so its first paint with content is that screen. */
async function timeStart(discern: Discern): Promise<number> {
  const start = Date.now();
  try {
    const page = await discern.launch();
    const painted = await page.waitForFunction(() => {
      const [paint] = performance.getEntriesByName('first-contentful-paint');
      return paint && performance.timeOrigin + paint.startTime;
    });
    return (await painted.jsonValue()) - start;
  } finally {
    await discern.quit();
  }
}
