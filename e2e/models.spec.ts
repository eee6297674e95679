import { expect, test } from './support/app';
import { pdfBitmapCount, pdfText } from './support/pdf';

const TEN = ['a,b,d', '0,0,P', '0,0,P', '0,1,P', '0,1,P', '0,1,P', '0,1,Q', '1,0,Q', '1,1,Q', '1,1,R', '2,0,R'];

test('one table under every model, with bad numbers explained in place', async ({ discern }) => {
  const { page } = discern;
  const settings = page.getByRole('complementary', { name: 'Settings' });
  const results = page.getByRole('region', { name: 'Results' });
  const model = settings.getByRole('combobox', { name: 'Model' });
  const threshold = settings.getByRole('textbox', { name: 'Threshold' });
  const loss = (name) => settings.getByRole('textbox', { name: `λ${name}` });
  const quality = results.getByRole('group', { name: 'Quality γ', exact: true });
  const row = (table, name) =>
    results
      .getByRole('table', { name: table })
      .getByRole('row')
      .filter({ has: page.getByRole('rowheader', { name, exact: true }) });

  await discern.newProject();
  await discern.importTable(discern.file('ten.csv', TEN.join('\n')));
  await discern.goTo('Approximations');

  await test.step('classical', async () => {
    await expect(row('Approximations of the classes', 'P')).toHaveText(
      /5\s*2\s*6\s*4\s*0.333\s*0.400\s*roughly definable/,
    );
    await expect(quality).toContainText('0.400');
  });

  await test.step('variable precision', async () => {
    await model.selectOption('Variable precision (Ziarko)');
    await settings.getByRole('slider', { name: 'Threshold' }).fill('0.75');
    await expect(threshold).toHaveValue('0.75');
    await expect(quality).toContainText('0.800');
    await expect(
      results.getByRole('img', { name: /^At threshold 0.75, the lower approximation holds 6/ }),
    ).toBeVisible();
    await expect(results).toContainText('yields no belief function');
    await expect(results.getByRole('columnheader', { name: 'Mass m' })).toHaveCount(0);
    await results.getByRole('button', { name: '6: Lower approximation of the target P' }).click();
    await expect(page.getByRole('gridcell', { name: 'Q', exact: true })).toHaveCount(1);
  });

  await test.step('a bad threshold keeps the last result', async () => {
    await threshold.fill('0.4');
    await expect(threshold).toHaveAccessibleDescription(/above 0.5 and at most 1/);
    await expect(results).toContainText('The result below is outdated');
    await expect(results).toContainText('8 of 10 objects');
    await threshold.fill('4/5');
    await expect(threshold).toHaveAttribute('aria-invalid', 'false');
    await expect(quality).toContainText('0.400');
  });

  await test.step('an approximation space', async () => {
    await model.selectOption('Space (Skowron-Stepaniuk)');
    await settings.getByRole('combobox', { name: 'Inclusion function' }).selectOption('κ2');
    await expect(settings).toContainText('Allows 2 exceptions');
  });

  await test.step('decision-theoretic', async () => {
    await model.selectOption('Decision-theoretic (Yao)');
    await expect(row('Three-way decisions', 'Positive')).toHaveText(/α = 3\/5\s*6\s*4/);
    await loss('BP').fill('9');
    await expect(loss('NP')).toHaveAccessibleDescription(/λBP < λNP/);
    await loss('BP').fill('7.5');
    await expect(results).toContainText('deferring never pays');
  });

  await test.step('the PDF states the model and the relation', async () => {
    await discern.settled();
    await discern.answerDialog(discern.path('study.pdf'));
    await discern.menu('exportPdf');
    await expect(() => {
      const text = pdfText(discern.path('study.pdf'));
      expect(text).toContain('Model decision-theoretic');
      expect(text).toContain('Relation equal values');
    }).toPass();
  });

  await test.step('the curve against the threshold is printed in vectors', async () => {
    await model.selectOption('Variable precision (Ziarko)');
    await discern.settled();
    await discern.answerDialog(discern.path('curve.pdf'));
    await discern.menu('exportPdf');
    await expect(() => expect(pdfText(discern.path('curve.pdf'))).toContain('against the threshold')).toPass();
    expect(pdfBitmapCount(discern.path('curve.pdf'))).toBe(0);
  });
});
