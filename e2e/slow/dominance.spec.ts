import { readFileSync } from 'node:fs';
import { expect, test } from '../support/app';
import { whileHeldAt, whileUnanswered } from '../support/threads';

const FLATS = new URL('../../examples/flats.csv', import.meta.url);

test('a plain table is led to its orders and directions, and on to evidence', async ({ discern }) => {
  const { page } = discern;
  const button = (name) => page.getByRole('button', { name, exact: true });
  const arrange = async (moves) => {
    for (const [value, times] of moves) {
      await page.getByRole('option', { name: value, exact: true }).click();
      for (let time = 0; time < times; time++) await button('Move up').click();
    }
    await button('Set order').click();
  };
  await discern.newProject();
  await discern.importTable(discern.file('flats.csv', readFileSync(FLATS)));
  await discern.goTo('Approximations');
  await button('New analysis').click();
  await page.getByRole('menuitem', { name: 'by dominance' }).click();

  await button('Order the classes…').click();
  await arrange([['reject', 1]]);
  await expect(page.getByText('Worst to best: reject, consider, shortlist')).toBeVisible();
  await page.getByRole('button', { name: /^Use the \d suggested/ }).click();
  await button('Order “condition”…').click();
  await arrange([['worn', 2]]);
  await button('Use the 1 suggested direction').click();
  await page.getByLabel('Direction of area').selectOption({ label: 'Gain' });
  await page.getByLabel('Direction of rent').selectOption({ label: 'Cost' });
  await expect(page.getByRole('group', { name: 'Quality γ' })).toContainText('10 of 14');

  await button('Use as evidence').click();
  await expect(page.getByRole('main')).toContainText('on intervals of classes');
});

test('a large analysis shows its progress, and a cancelled search keeps its rules', async ({ discern }) => {
  const { page } = discern;
  const cancel = page.getByRole('button', { name: 'Cancel', exact: true });
  await discern.newProject();
  await discern.importTable(discern.file('large.isf', largeTable(100_000)));
  await whileHeldAt(discern, 'perform', async () => {
    await discern.goTo('Approximations');
    await expect(page.getByRole('progressbar').first()).toBeVisible();
    await cancel.click();
  });
  await whileUnanswered(discern, 'result', async () => {
    await page.getByRole('button', { name: 'Run again' }).click();
    await expect(page.getByRole('progressbar').first()).toHaveAttribute('value', /^0\.\d*[1-9]/, { timeout: 60_000 });
  });
  await expect(page.getByRole('group', { name: 'Quality γ' })).toContainText('of 100,000', { timeout: 60_000 });

  await page.getByRole('tab', { name: 'Rules' }).click();
  // The first tenth of the bar is the cones, before which there is no rule to keep.
  await expect(page.getByRole('progressbar')).toHaveAttribute('value', /^0\.(1[2-9]|[2-9])/, { timeout: 60_000 });
  await cancel.click();
  await expect(page.getByText('A partial answer')).toBeVisible({ timeout: 30_000 });
});

/** Eight gains, and a class that follows their sum but for some noise. */
function largeTable(objects: number): string {
  let state = 1;
  const draw = (): number => (state = (48271 * state) % (2 ** 31 - 1)) % 100;
  const names = [...'abcdefgh'];
  const rows = Array.from({ length: objects }, () => {
    const values = names.map(draw);
    return [...values, values.reduce((sum, value) => sum + value) + draw() < 445 ? 'low' : 'high'].join(' ');
  });
  return [
    '**ATTRIBUTES',
    ...names.map((name) => `+ ${name}: (continuous)`),
    '+ grade: [low, high]\ndecision: grade\n**PREFERENCES',
    ...[...names, 'grade'].map((name) => `${name}: gain`),
    '**EXAMPLES',
    ...rows,
    '**END',
  ].join('\n');
}
