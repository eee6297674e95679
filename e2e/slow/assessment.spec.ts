import { readFileSync } from 'node:fs';
import { expect, test } from '../support/app';
import { choose, openExample } from '../support/evidence';

const field = (page, name) => page.getByRole('textbox', { name, exact: true });
const ranked = (page) => page.getByRole('table', { name: 'Ranking' }).getByRole('rowheader');
const cell = (page, row, column) => page.getByRole('grid').locator('tbody tr').nth(row).locator('> *').nth(column);

async function typeAcross(page, ...texts) {
  for (const text of texts) {
    await page.keyboard.type(text);
    await page.keyboard.press('Tab');
  }
}

test('an assessment is exported, and a dropped file starts another beside sources of evidence', async ({ discern }) => {
  const { page } = discern;
  await openExample(discern, 'Choosing a supplier');
  await expect(ranked(page)).toHaveCount(4);
  const before = await page.getByRole('table', { name: 'Ranking' }).innerText();
  for (const [item, name] of [
    ['As JSON…', 'study.json'],
    ['As an Excel workbook…', 'study.xlsx'],
  ]) {
    await discern.answerDialog(discern.path(name));
    await choose(page, /^Export$/, item);
    await expect(page.getByText(`The assessment is in ${discern.path(name)}`)).toBeVisible();
  }
  expect(JSON.parse(readFileSync(discern.path('study.json'), 'utf8')).alternatives).toHaveLength(4);

  await choose(page, 'New analysis', 'Combine two sources');
  await page.getByRole('group', { name: 'Frame' }).waitFor();
  await discern.drop(discern.path('study.xlsx'));
  await expect(page.getByRole('dialog')).toContainText('Engineer, Buyer, Auditor');
  await discern.confirmImport();
  await expect(page.getByRole('table', { name: 'Ranking' })).toHaveText(before, { useInnerText: true });
});

test('a table fills the sheet, whose faults are mended where they are', async ({ discern }) => {
  const { page } = discern;
  await discern.importTable(discern.file('vans.csv', 'van,price,comfort\nA,14,fair\nB,22,good\nC,29,good\n'));
  await discern.goTo('Evidence');
  await page.getByRole('button', { name: 'Rank alternatives' }).click();
  await choose(page, /^Import$/, 'From a table of the project…');
  await page.getByRole('button', { name: 'Fill', exact: true }).click();
  await expect(page.getByRole('tooltip')).toContainText('needs reference values');

  await cell(page, 0, 1).click({ button: 'right' });
  await page.getByRole('menuitem', { name: 'Reference values…' }).click();
  await expect(field(page, 'poor')).toBeFocused();
  await typeAcross(page, '30', '20', '15', '10');
  await expect(ranked(page)).toHaveText(['A', 'B', 'C']);

  for (const name of ['price', 'comfort']) await field(page, `Weight of ${name}`).fill('0');
  await expect(field(page, 'Weight of price')).toHaveAccessibleDescription(/These weights are all 0/);
  await field(page, 'Weight of comfort').fill('1');
  await expect(ranked(page)).toHaveText(['B', 'C', 'A']);

  await field(page, 'Name of grade 3').fill('fine');
  await page.keyboard.press('Enter');
  await expect(cell(page, 1, 2)).toHaveText('fine');
  await cell(page, 3, 0).click();
  await typeAcross(page, 'D', '10', 'excellent');
  await expect(ranked(page)).toHaveText(['D', 'B', 'C', 'A']);
  await discern.menu('undo');
  await expect(cell(page, 3, 2)).toHaveText('');
});

test('pastes and edits that come faster than they are saved all arrive, in their order', async ({ discern }) => {
  const { page } = discern;
  await openExample(discern, 'Choosing a supplier');
  await expect(ranked(page)).toHaveCount(4);
  await cell(page, 0, 2).click();
  await page.evaluate(async () => {
    const press = (key) => document.activeElement!.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
    const paste = () => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', 'poor\tpoor');
      document.activeElement!.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    };
    for (const step of [paste, 'ArrowDown', paste, 'Delete', 'ArrowDown', 'Delete']) {
      if (typeof step === 'string') press(step);
      else step();
      await Promise.resolve();
    }
  });
  await expect(cell(page, 1, 3)).toHaveText('poor');
  await discern.settled();
  const texts = [0, 1, 2].flatMap((row) => [2, 3].map((column) => cell(page, row, column).textContent()));
  expect((await Promise.all(texts)).map((text) => text!.trim())).toEqual(['poor', 'poor', '', 'poor', '', 'good']);
});
