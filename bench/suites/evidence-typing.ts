// From a key in the matrix of sources to the repainted result.
import { Random } from '#core/base/random';
import { medianOf, report } from '../figures';
import { KEY_INTERVAL_MS, timeToRepaint, withEmptyApp } from '../window';

const SOURCES = 20;
const SETS = 30;
/** Thirty sets are all but Θ of the smaller frame. On the larger they combine into hundreds. */
const FRAME_SIZES = [5, 10];
const TARGET = { atMost: 50 };

export async function run(): Promise<void> {
  await withEmptyApp(async (discern, page) => {
    await discern.resize(1366, 768);
    await discern.goTo('Evidence');
    for (const size of FRAME_SIZES) {
      await discern.drop(discern.file(`matrix-${size}.csv`, matrixOn(size)));
      await page.getByRole('button', { name: 'Replace the sources' }).click();
      // Each run is on another source or gives another mass, so no answer comes from a cache.
      const timeKey = (key: string, pause: () => Promise<void>): Promise<number> =>
        medianOf(async (row) => {
          await page.locator('[role=grid] tbody td:first-of-type').nth(row).click();
          await page.keyboard.type('0.', { delay: KEY_INTERVAL_MS });
          await page.keyboard.press('0');
          await pause();
          return timeToRepaint(page, '[aria-label="Combined result"]', () => page.keyboard.press(key));
        }, 15);
      const name = `${SOURCES} sources x ${SETS} sets, ${size} hypotheses`;
      report(`From a key to the result, ${name}`, await timeKey('9', () => discern.settled()), 'ms', TARGET);
      report('The same amid fast typing', await timeKey('7', () => page.waitForTimeout(KEY_INTERVAL_MS)), 'ms', TARGET);
    }
  });
}

/** Every cell has a mass. They are light, so that no hypothesis is so sure that a key would change no digit. */
function matrixOn(size: number): string {
  const random = new Random(size);
  const sets = new Set(Array.from({ length: size }, (_, position) => 2 ** position));
  while (sets.size < SETS) sets.add(1 + random.below(2 ** size - 2));
  const names = [...'ABCDEFGHIJ'];
  const headings = [...sets].map((set) => names.filter((_, position) => (set >> position) & 1).join('|'));
  const rows = Array.from({ length: SOURCES }, (_, source) => {
    const thousandths = headings.map(() => 1 + random.below(9));
    const rest = thousandths.reduce((left, each) => left - each, 1000);
    return [`S${source + 1}`, ...[...thousandths, rest].map((each) => each / 1000)];
  });
  return [['Source', ...headings, '*'], ...rows].join('\n');
}
