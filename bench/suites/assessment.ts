// An assessment of 200 alternatives on 50 criteria by 5 experts, edited in the real app.
import { assessmentResultOf } from '#core/analyses/assessment/index';
import { studyFromDocument } from '#core/assessment/exchange/document';
import { settingsOf } from '#core/assessment/settings';
import { UNWATCHED } from '#core/base/context';
import { Random } from '#core/base/random';
import { LISTED_ALTERNATIVES } from '#core/catalogue/bounds';
import { medianOf, processorTime, report } from '../figures';
import { KEY_INTERVAL_MS, timeToRepaint, withEmptyApp } from '../window';

const GRADES = ['poor', 'fair', 'good', 'excellent'];
const NAME = '200 alternatives, 50 criteria, 5 experts';
const RANKING = '.result-table tbody';
const RUNS = 9;

export async function run(): Promise<void> {
  const document = study(new Random(1));
  const settings = settingsOf(studyFromDocument(document).study);
  // A thread gets its settings afresh at each edit.
  const ranking = await processorTime(
    () => assessmentResultOf(structuredClone(settings), LISTED_ALTERNATIVES, UNWATCHED),
    RUNS,
  );
  report(`The ranking alone, ${NAME}`, ranking, 'ms');

  await withEmptyApp(async (discern, page) => {
    await discern.goTo('Evidence');
    await discern.drop(discern.file('study.json', JSON.stringify(document)));
    await discern.confirmImport();
    await page.getByRole('table', { name: 'Ranking' }).waitFor();
    await discern.settled();

    await page.getByRole('grid').getByRole('gridcell').first().click();
    const cell = await medianOf(async () => {
      await page.keyboard.type('poor');
      const elapsed = await timeToRepaint(page, RANKING, () => page.keyboard.press('Enter'));
      await page.keyboard.press('ArrowUp');
      await page.keyboard.press('ArrowRight');
      await discern.settled();
      return elapsed;
    }, RUNS);
    report(`An edit of a cell shows, ${NAME}`, cell, 'ms', { atMost: 100 });

    const weight = await medianOf(async (run) => {
      await page.getByRole('textbox', { name: 'Weight of c0', exact: true }).selectText();
      await discern.settled();
      return timeToRepaint(page, RANKING, () => page.keyboard.press(String(run + 1)));
    }, RUNS);
    report(`An edit of a weight shows, ${NAME}`, weight, 'ms', { atMost: 100 });

    const second = await medianOf(async (run) => {
      await page.getByRole('textbox', { name: 'Weight of c1', exact: true }).selectText();
      await discern.settled();
      await page.keyboard.press(String(run + 1));
      await page.waitForTimeout(KEY_INTERVAL_MS);
      return timeToRepaint(page, RANKING, () => page.keyboard.press('5'));
    }, RUNS);
    report('The same for a second digit, typed fast', second, 'ms', { atMost: 100 });
  });
}

/** Half the cells hold a grade, and half beliefs in two. The first alternative is much the best, so the ranking always lists it. */
function study(random: Random): object {
  const named = (prefix: string, count: number): { name: string }[] =>
    Array.from({ length: count }, (_, place) => ({ name: `${prefix}${place}` }));
  const [criteria, experts] = [named('c', 50), named('e', 5)];
  const beliefs = (grade: number): object | string =>
    random.below(2) === 0
      ? GRADES[grade + 1]
      : { [GRADES[grade]]: (1 + random.below(5)) / 10, [GRADES[grade + 1]]: (1 + random.below(5)) / 10 };
  return {
    grades: GRADES,
    criteria: criteria.map((criterion, place) => ({ ...criterion, weight: place < RUNS ? 10 : 1 })),
    experts,
    alternatives: named('a', 200).map(({ name }, place) => ({
      name,
      assessments: Object.fromEntries(
        criteria.map((criterion) => [criterion.name, experts.map(() => beliefs(place === 0 ? 2 : random.below(3)))]),
      ),
    })),
  };
}
