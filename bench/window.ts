import type { Page } from '@playwright/test';
import type { Bridge } from '#main/app/bridge';
import { Discern } from '../e2e/support/app';

type Work = (discern: Discern, page: Page) => Promise<void>;

/** A fast typist's, at which a key may meet the saving of the one before. */
export const KEY_INTERVAL_MS = 120;

/** Lends the real app, with a new project open. */
export async function withEmptyApp(work: Work): Promise<void> {
  const discern = new Discern();
  try {
    const page = await discern.launch();
    await discern.newProject();
    await work(discern, page);
  } finally {
    await discern.discard();
  }
}

/** Lends the real app, with a table imported into a new project. */
export function withApp(path: string, work: Work): Promise<void> {
  return withEmptyApp(async (discern, page) => {
    await discern.importTable(path);
    await discern.settled();
    await work(discern, page);
  });
}

/**
 * Milliseconds from the last key or click that `act` gives to the frame that shows other text in the elements that
 * `selector` names, none of them blank. It is measured inside the page, so the driver's own delays stay out.
 */
export async function timeToRepaint(page: Page, selector: string, act: () => Promise<unknown>): Promise<number> {
  const watch = await page.evaluateHandle((watched) => {
    const texts = (): string[] => [...document.querySelectorAll(watched)].map(({ textContent }) => textContent);
    const before = texts().join();
    let start = 0;
    for (const type of ['keydown', 'click']) addEventListener(type, ({ timeStamp }) => (start = timeStamp), true);
    const elapsed = new Promise<number>((resolve, reject) => {
      setTimeout(() => reject(new Error(`Nothing changed in ${watched}.`)), 20_000);
      const look = (): void => {
        const now = texts();
        const hasChanged = now.length > 0 && now.every(Boolean) && now.join() !== before;
        // A task queued from a frame's callback runs once that frame is painted.
        if (hasChanged) setTimeout(() => resolve(performance.now() - start));
        else requestAnimationFrame(look);
      };
      look();
    });
    return { elapsed };
  }, selector);
  await act();
  return watch.evaluate(({ elapsed }) => elapsed);
}

/** Edits the fourth column. From the page's call to the reply, which comes after the commit. */
export function timeEdit(page: Page, row: number): Promise<number> {
  return page.evaluate(async (edited) => {
    const bridge = (window as unknown as { discern: Bridge }).discern;
    const { opening } = await bridge.call('about', undefined, 0);
    const start = performance.now();
    const { outcome } = await bridge.call('editCell', { tableId: 1, row: edited, columnId: 3, text: '7' }, opening);
    if ('fault' in outcome) throw new Error(outcome.fault.message);
    return performance.now() - start;
  }, row);
}
