import { expect, test } from '../support/app';
import { pdfText } from '../support/pdf';

test('a worked solution that is a section of the report is headed once', async ({ discern }) => {
  const { page } = discern;
  await discern.goTo('Report');
  const views = page.getByRole('combobox', { name: 'Add one view' });
  await views.selectOption({ label: await views.getByText('Worked solution').first().innerText() });
  const preview = page.getByRole('region', { name: 'Preview' });
  await expect(preview.getByRole('heading', { name: /^Step 1/ })).toBeVisible();
  await expect(preview.getByRole('heading', { name: 'Worked solution' })).toHaveCount(1);
});

test('targets and the worked solution of the 28 objects', async ({ discern }) => {
  const settings = () => discern.page.getByRole('complementary', { name: 'Settings' });
  const way = () => settings().getByRole('combobox', { name: 'Target', exact: true });
  const tab = (name) => discern.page.getByRole('tab', { name });
  const solution = () => discern.page.getByRole('article', { name: 'Worked solution' });
  const { page } = discern;
  await discern.goTo('Approximations');

  await test.step('a formula has a degree of truth, and a mistake is explained in place', async () => {
    const formula = settings().getByRole('textbox', { name: 'Target: formula' });
    const truth = page.getByRole('table', { name: /^Truth of/ });
    await way().selectOption('A formula');
    await formula.pressSequentially('a = 1 AND not d = Cl2');
    await expect(truth).toContainText('0.214');

    await formula.fill('a = 1 and bb = 2');
    await expect(formula).toHaveAccessibleDescription(/character 11 .* Did you mean b\?/);
    await expect(page.getByText('The result below is outdated.')).toBeVisible();
    await expect(page.locator('.outdated')).toContainText('0.214');

    await formula.fill('a = 7');
    await expect(formula).toHaveAccessibleDescription('No object has the value “7” of “a”.');
  });

  await test.step('the solution follows a granule and a union of classes', async () => {
    await tab('Worked solution').click();
    await expect(solution()).toContainText('{{1, 10}, {2, 11, 20, 23}, {3, 5},');
    await expect(solution()).toContainText('3/28 + 4/28 + 4/28 = 11/28 ≈ 0.393');

    await way().selectOption('The granule of an object');
    await settings().getByRole('textbox', { name: 'Target: object' }).fill('9');
    await expect(solution()).toContainText('(X) = {7, 9, 17}');

    await way().selectOption('A union of classes');
    await settings().getByRole('checkbox', { name: 'Cl1' }).check();
    await settings().getByRole('checkbox', { name: 'Cl2' }).check();
    await expect(solution()).toContainText('(X) = {1, 3, 5, 8, 10, 12, 15, 18, 19, 22, 24}');
  });

  await test.step('marked objects are kept, through reopening and into the PDF', async () => {
    await tab('Overview').click();
    await page.getByRole('button', { name: '3: Lower approximation of Cl1' }).first().click();
    await expect(page.getByRole('contentinfo')).toContainText('3 objects marked');
    await way().selectOption('The marked objects');
    await expect(settings()).toContainText('Kept: Lower approximation of Cl1');
    await discern.settled();
    await discern.quit();

    await discern.launch();
    await discern.goTo('Approximations');
    await tab('Worked solution').click();
    await expect(solution()).toContainText('(X) = {1, 10, 22}');
    expect(pdfText(await discern.exportDetailedPdf())).toContain('{{1, 10}, {2, 11, 20, 23}, {3, 5},');
  });
});
