// Each control of the evidence workbench, and what outlives a restart. The results are tested on their blocks.
import { readFileSync } from 'node:fs';
import { expect, test } from '../support/app';
import {
  cell,
  choose,
  combined,
  conflict,
  mass,
  matrix,
  openExample,
  openTab,
  source,
  summary,
} from '../support/evidence';
import { pdfBitmapCount, pdfText } from '../support/pdf';

test('the ravens example follows changes to its frame and masses', async ({ discern }) => {
  const { page } = discern;
  await openExample(discern, 'Ravens, cats and whales');
  await expect(conflict(page)).toHaveText('0');

  const second = page.getByRole('textbox', { name: 'Hypothesis 2' });
  await second.fill('ravens');
  await second.press('Enter');
  await expect(page.getByRole('alert')).toContainText('The frame already has “ravens”');
  await second.fill('lynxes');
  await second.press('Enter');
  await expect(combined(page)).toContainText('{ravens, lynxes}');

  await page.getByRole('button', { name: 'Remove lynxes' }).click();
  await expect(page.getByText('from 1 set of “Has legs” and 1 set of “Is a mammal”')).toBeVisible();
  await expect(conflict(page)).toHaveText('0.560');
  await discern.menu('undo');
  await expect(conflict(page)).toHaveText('0');

  await second.press('Alt+ArrowLeft');
  await expect(combined(page)).toContainText('{lynxes, ravens}');
  const handles = page.getByTitle('Drag to reorder');
  await handles.first().dragTo(handles.nth(1));
  await expect(combined(page)).toContainText('{ravens, lynxes}');

  const legs = source(page, 'Has legs');
  const [pair, whole] = [mass(legs, '{ravens, lynxes}'), mass(legs, 'Whole frame Θ')];
  await whole.fill('0.2');
  await pair.fill('0.7');
  await expect(legs).toContainText('Has legs: The masses add up to 0.9, not 1.');
  await expect(combined(page)).toBeHidden();
  await legs.getByRole('button', { name: 'Give 0.1 to the whole frame' }).click();
  await expect(whole).toHaveAttribute('placeholder', '0.3');
  await expect(combined(page)).toContainText('0.490');

  await whole.fill('0.3');
  await pair.fill('0.1');
  await expect(legs).toContainText('add up to 0.4');
  await legs.getByRole('button', { name: 'Rescale' }).click();
  await expect(pair).toHaveValue('0.25');

  const reliability = (card) => card.getByRole('textbox', { name: 'Reliability' });
  await reliability(legs).fill('0.875');
  await reliability(legs).blur();
  await reliability(legs).selectText();
  await page.keyboard.type('1.5\n');
  await expect(legs.getByRole('alert')).toContainText('“1.5” is no reliability');
  await expect(reliability(legs)).toHaveValue('1.5');

  await pair.fill('2/');
  await discern.settled();
  await discern.quit();
  const reopened = source(await discern.launch(), 'Has legs');
  await expect(mass(reopened, '{ravens, lynxes}')).toHaveValue('2/');
  await expect(reliability(reopened)).toHaveValue('0.875');
});

test('sliders and fractions lead to a contradiction by keyboard, and out of it', async ({ discern }) => {
  const { page } = discern;
  await discern.newProject();
  await discern.goTo('Evidence');
  await page.getByRole('button', { name: 'Combine two sources' }).press('Enter');
  await expect(page.getByRole('textbox', { name: 'New hypothesis' })).toBeFocused();
  await page.keyboard.type('flu\ncold\n\n100%\n\n\n250000/1000000');

  const second = source(page, 'Source 2');
  await expect(mass(second, 'cold')).toHaveValue('250000/1000000');
  await expect(mass(second, 'cold')).toBeFocused();
  await expect(conflict(page)).toHaveText('0.250');

  for (const key of ['Shift+Tab', 'ArrowRight']) await page.keyboard.press(key);
  await expect(mass(second, 'Whole frame Θ')).toHaveAttribute('placeholder', '0.74');
  await page.keyboard.press('End');
  await expect(page.getByText(/^\s*The sources contradict each other/)).toBeVisible();
  await expect(conflict(page)).toHaveText('1');
  await expect(combined(page)).toBeHidden();

  await second.getByRole('slider', { name: 'Reliability' }).press('ArrowLeft');
  await expect(conflict(page)).toHaveText('0.990');
});

test('the matrix takes keys and the clipboard as the grid does, and loses nothing that is typed', async ({
  discern,
}) => {
  const { page } = discern;
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const enter = async (...texts) => {
    for (const [place, text] of texts.entries()) {
      await page.keyboard.type(text);
      await press(place < texts.length - 1 ? 'Tab' : 'Enter');
    }
  };
  const paste = async (text) => {
    await discern.inMain(({ clipboard }, copied) => clipboard.writeText(copied), text);
    await press('ControlOrMeta+V');
  };
  const expectRow = (row, texts) =>
    expect(matrix(page).locator('tbody tr').nth(row).locator('.text')).toHaveText(texts);
  await discern.goTo('Evidence');
  await discern.drop(discern.file('three.csv', 'Source,a,b,c\nP,0.33,0.33,0.33\nQ,0.5,0.5,0\nR,0,0.5,0.5\n'));
  await expect(page.getByRole('button', { name: 'Replace the sources' })).toBeFocused();
  await press('Enter');
  await expect(page.getByText('The masses of “P” add up to 0.99, which their rounding explains')).toBeVisible();

  await test.step('Tab goes along, Enter comes back, and the last row adds a source', async () => {
    await cell(page, 2, 0).click();
    await press('Enter');
    await enter('Radar', '0.6', '1/4');
    await expectRow(3, ['Radar', '0.6', '1/4', '', '0.15', '1']);
    await expect(page.getByRole('textbox', { name: 'New row, Source' })).toBeFocused();
  });

  await test.step('Escape and undo each take a typed mass back, and F2 amends one', async () => {
    await cell(page, 3, 1).click();
    await page.keyboard.type('0.1');
    await expect(cell(page, 3, 4)).toHaveText('0.65');
    await press('Escape', 'F2', '5');
    await expect(cell(page, 3, 1)).toHaveText('0.65');
    await discern.settled();
    await discern.menu('undo');
    await expect(page.getByRole('textbox', { name: 'Radar, a' })).toHaveValue('0.6');
  });

  await test.step('a range is copied, cleared and pasted', async () => {
    await press('Shift+ArrowRight', 'ControlOrMeta+C', 'Delete');
    await expectRow(3, ['Radar', '', '', '', '1', '1']);
    await press('ControlOrMeta+V');
    await expectRow(3, ['Radar', '0.6', '1/4', '', '0.15', '1']);
    await press('ArrowDown');
    await paste('Sonar\t0,2\t0,3\r\n');
    await expectRow(4, ['Sonar', '0,2', '0,3', '', '0.5', '1']);
    await press('End');
    await paste('0.5\t0.5');
    await expect(page.getByRole('alert')).toContainText('Nothing is pasted');
  });

  await test.step('bad input stays in its cell, with the reason', async () => {
    await enter('1.5');
    await expect(page.getByRole('alert')).toContainText('Sonar, Reliability: “1.5” is no reliability');
    await cell(page, 4, 3).click();
    await enter('half');
    await expect(page.getByText('Sonar: The mass “half” on {c} is not a number.')).toBeVisible();
    await expectRow(4, ['Sonar', '0,2', '0,3', 'half', '', '1.5']);
    await press('ArrowUp', 'ControlOrMeta+Delete');
    await expect(summary(page)).toContainText('from 4 sources');
  });

  await test.step('a set is added and removed, and a source moved', async () => {
    await page.getByRole('button', { name: 'Add a set' }).click();
    await press('Space', 'End', 'Space', 'Enter');
    await expect(page.getByRole('textbox', { name: 'P, {a, c}' })).toBeFocused();
    await press('Alt+ArrowDown', 'Shift+F10');
    await page.getByRole('menuitem', { name: 'Remove the set' }).click();
    await expectRow(1, ['P', '0.33', '0.33', '0.33', '0', '1']);
  });
});

test('the matrix’s columns hold their masses, and stay put as the cursor goes down the rows', async ({ discern }) => {
  const { page } = discern;
  const masses = ['1', '0.1234', '12.34%', '1/1000', '0.12345', '0.1234567891'];
  // Each mass has a column to itself, so that no longer one hides a change of width.
  const rows = masses.map((text, row) => [`S${row}`, ...masses.map((_, column) => (column === row ? text : '0'))]);
  const widths = () => matrix(page).evaluate(({ rows }) => [...rows[0].cells].map((cell) => cell.offsetWidth));
  const overflowing = () =>
    matrix(page)
      .locator('td .text')
      .evaluateAll((texts) => texts.filter((text) => text.scrollWidth > text.clientWidth).length);
  await discern.newProject();
  await discern.goTo('Evidence');
  await page.getByRole('button', { name: 'Combine two sources' }).click();
  await discern.answerDialog(discern.file('widths.csv', ['Source,a,b,c,d,e,f', ...rows].join('\n')));
  await choose(page, 'Import sources', 'From a file');
  await page.getByRole('button', { name: 'Replace the sources' }).click();
  await cell(page, 0, 1).click();
  await discern.settled();

  const atFirst = await widths();
  for (const text of masses) {
    expect([await widths(), await overflowing()], text).toEqual([atFirst, 0]);
    await page.keyboard.press('ArrowDown');
  }
});

test('a diagnosis follows its case, and takes a third source from belief values', async ({ discern }) => {
  const { page } = discern;
  await openExample(discern, 'A diagnosis from a table');
  await page.getByRole('button', { name: '6: Objects like the case' }).click();
  await expect(page.getByRole('region', { name: 'Objects' })).toContainText('6 objects');

  const fever = source(page, 'Fever and aches');
  await fever.getByRole('combobox', { name: 'fever' }).fill('raging');
  await expect(fever).toContainText('No object matches, so the source is vacuous.');

  await page.getByRole('button', { name: 'Cards' }).click();
  await page.getByRole('button', { name: 'Add a source' }).click();
  const third = source(page, 'Source 3');
  await third.getByRole('combobox', { name: 'Evidence' }).selectOption('Belief values');
  await expect(third).toContainText('No belief is given for 7 sets');
  const values = third.getByRole('textbox', { name: /^Bel/ });
  for (const [place, value] of ['0', '0', '0', '1/2', '1/2', '1/2', '1'].entries()) await values.nth(place).fill(value);
  await expect(third).toContainText('would have the mass −0.5');
  await expect(combined(page)).toBeHidden();

  await third.getByRole('checkbox', { name: 'Combine this source' }).uncheck();
  await expect(combined(page)).toBeVisible();
  await source(page, 'Class sizes').getByRole('checkbox').uncheck();
  await expect(conflict(page)).toHaveText('0');
  await third.getByRole('button', { name: 'Remove the source' }).click();
  await expect(third).toBeHidden();
});

test('sources from the clipboard join on the union of the frames, and leave as JSON', async ({ discern }) => {
  const { page } = discern;
  const dialog = page.getByRole('dialog');
  const paste = async (text) => {
    await discern.inMain(({ clipboard }, copied) => clipboard.writeText(copied), text);
    await choose(page, 'Import sources', 'From the clipboard');
  };
  await openExample(discern, 'Ravens, cats and whales');
  await paste('source\tset\tmass\nFlies\travens|bats\t60');
  await expect(dialog.getByRole('alert')).toContainText('Row 2 has the mass “60”, which is above 1');
  await dialog.getByRole('button', { name: 'Cancel' }).click();

  await paste('source\tset\tmass\nFlies\travens|bats\t60%\nFlies\t*\t40%');
  await expect(dialog).toContainText('on the union, {ravens, cats, whales, bats}');
  await dialog.getByRole('button', { name: 'Add on the union' }).click();
  await expect(page.getByRole('textbox', { name: 'Hypothesis 4' })).toHaveValue('bats');

  await discern.answerDialog(discern.path('all.json'));
  await choose(page, 'Export sources', 'As JSON');
  await expect(page.getByText('The sources are in')).toBeVisible();
  const { frame, names, sources } = JSON.parse(readFileSync(discern.path('all.json'), 'utf8'));
  expect(names).toEqual(['Has legs', 'Is a mammal', 'Flies']);
  expect(sources[0][1]).toEqual({ set: frame, mass: 0.2 });
});

test('the chosen sets and source are shown, and printed', async ({ discern }) => {
  const { page } = discern;
  await openExample(discern, 'Ravens, cats and whales');
  await page.getByRole('combobox', { name: 'Measure', exact: true }).selectOption('Sets of your own');
  for (const name of ['ravens', 'whales']) {
    await page.getByRole('group', { name: 'Your set 1' }).getByRole('button', { name }).click();
  }
  await page.getByRole('textbox', { name: 'Hypothesis 1' }).fill('crows');
  await page.keyboard.press('Enter');
  await expect(combined(page).getByRole('rowheader')).toHaveText('{crows, whales}');
  await expect(combined(page).getByRole('cell').last()).toHaveText(/Belief 0/);
  await openTab(page, 'Sensitivity');
  await page.getByRole('combobox', { name: 'Source to vary' }).selectOption('Is a mammal');
  await expect(page.getByRole('figure', { name: /reliability of “Is a mammal”/ })).toBeVisible();

  const path = await discern.exportDetailedPdf();
  const text = pdfText(path);
  for (const part of [
    'Masses of the sources',
    'The orthogonal sum',
    '{crows, whales} 0 0 0.440',
    'reliability of “Is a mammal”',
  ]) {
    expect(text).toContain(part);
  }
  expect(pdfBitmapCount(path)).toBe(0);
});

test('the items keep their order, edits and weights over a restart, and are printed', async ({ discern }) => {
  const { page } = discern;
  const rows = () => discern.page.getByRole('table', { name: 'All items' }).locator('tbody tr');
  const itemName = () => page.getByRole('textbox', { name: 'Name of the item' });
  const sheet = discern.file('risks.csv', 'item,source,set,mass\nPump,A,low,1\nSeal,A,low,1\nSeal,B,high,1\n');
  await openExample(discern, 'Ravens, cats and whales');
  await discern.answerDialog(sheet);
  await choose(page, 'Import sources', 'From a file');
  await page.getByRole('dialog').getByRole('button', { name: 'Cancel' }).click();
  await discern.drop(sheet);
  await page.getByRole('button', { name: 'Replace the sources' }).click();
  await page.getByRole('button', { name: 'Conflict K', exact: true }).click();
  await expect(rows()).toHaveText([/Seal/, /Pump/]);
  await page.getByRole('button', { name: 'Seal', exact: true }).click();
  await expect(itemName()).toHaveValue('Seal');
  await page.getByRole('combobox', { name: 'Rule', exact: true }).selectOption('Murphy');
  await page.getByRole('spinbutton', { name: 'Weight of A' }).fill('3');
  await mass(source(page, 'A'), 'low').fill('');
  await mass(source(page, 'A'), 'high').fill('1');
  await page.getByRole('button', { name: 'Duplicate the item' }).click();
  await expect(itemName()).toBeFocused();
  await page.keyboard.type('Valve\n');
  await page.getByRole('button', { name: 'Add an item' }).click();
  await expect(rows()).toHaveText([/Pump/, /Seal/, /Valve.*high/s, /Item 4.*Tie/s]);
  for (const left of ['Valve', 'Seal']) {
    await page.getByRole('button', { name: 'Remove the item' }).click();
    await expect(itemName()).toHaveValue(left);
  }
  await page.getByRole('button', { name: 'Pump', exact: true }).click();
  await expect(itemName()).toHaveValue('Pump');

  await discern.settled();
  await discern.quit();
  await discern.launch();
  await discern.goTo('Evidence');
  await expect(rows()).toHaveText([/Pump.*low/s, /Seal.*high/s]);
  await expect(discern.page.getByRole('columnheader', { name: 'Conflict K' })).toHaveAttribute(
    'aria-sort',
    'descending',
  );
  await expect(discern.page.getByRole('spinbutton', { name: 'Weight of A' })).toHaveValue('3');
  expect(pdfText(await discern.exportPdf())).toContain('All items');
});
