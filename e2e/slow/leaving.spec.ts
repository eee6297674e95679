import { existsSync, readdirSync, rmSync } from 'node:fs';
import { Random } from '../../src-core/base/random';
import { callApi, outlineOf } from '../support/api';
import { expect, test } from '../support/app';
import { pdfText } from '../support/pdf';

const SEED = Number(process.env.DISCERN_TEST_SEED ?? 1982);
const ROUNDS = Number(process.env.DISCERN_ROUNDS ?? 16);
const OBJECTS = { north: ['ann', 'bob', 'cat', 'dan'], south: ['Oslo', 'Rome', 'Bern', 'Riga'] };

/** What a project should hold. The two have the same ids throughout, so an edit of one would fit the other. */
function modelOf(project) {
  const rows = OBJECTS[project].map((name, row) => [name, String(10 * (row + 1)), String(60 + row), 'ab'[row % 2]]);
  return { rows, name: 'Approximations', note: '', title: '' };
}

async function observed(page) {
  const { tables, analyses, report } = await outlineOf(page);
  const { rows } = await callApi(page, 'tableWindow', { tableId: tables[0].id, view: {}, start: 0, length: 100 });
  return { rows: rows.map(({ cells }) => cells), name: analyses[0].name, note: analyses[0].note, title: report.title };
}

async function createProjects(discern) {
  for (const project of Object.keys(OBJECTS)) {
    await discern.newProject(project);
    const text = ['name,age,weight,d', ...modelOf(project).rows].join('\n');
    await discern.importTable(discern.file(`${project}.csv`, text));
  }
}

async function open(discern, project) {
  await discern.answerDialog(discern.path(`${project}.discern`));
  await discern.menu('openProject');
  await expect(discern.page).toHaveTitle(`${project} – Discern`);
}

/** Starts an export whose page waits for the returned function, since so small a report may end before its bar shows. */
async function startHeldExport(discern, name) {
  await discern.inMain(({ app }) => {
    const released = new Promise((release) => (globalThis.releaseExport = release));
    app.once('browser-window-created', (_event, window) => {
      const load = window.loadURL.bind(window);
      window.loadURL = (url) => released.then(() => load(url));
    });
  });
  await discern.answerDialog(discern.path(name));
  await discern.menu('exportPdf');
  await expect(discern.page.getByRole('progressbar', { name: 'Exporting the report' })).toBeVisible();
  return () => discern.inMain(() => globalThis.releaseExport());
}

test('half-typed fields reach their own project, through views, switches and quits', async ({ discern }) => {
  test.setTimeout(60_000 + ROUNDS * 15_000);
  const random = new Random(SEED);
  const models = { north: modelOf('north'), south: modelOf('south') };
  let project = 'south';
  await createProjects(discern);

  const button = (name) => discern.page.getByRole('button', { name, exact: true });
  const chooseView = [
    async () => undefined,
    async () => {
      await button('Sort').click();
      await discern.page.getByRole('dialog').getByLabel('Sort by').selectOption({ label: 'age' });
      await discern.page.getByLabel('Direction').selectOption({ index: random.below(2) });
      await discern.page.getByRole('dialog').locator('[type=submit]').click();
    },
    async () => {
      // The least age is among those shown, and no age that is typed will be.
      const least = Math.min(...models[project].rows.map(([, age]) => Number(age)));
      await button('Filter').click();
      await discern.page.getByRole('dialog').getByLabel('Column').selectOption({ label: 'age' });
      await discern.page.getByLabel('Value', { exact: true }).fill(String(least));
      await discern.page.keyboard.press('Enter');
      await expect(discern.page.getByRole('group', { name: 'Rows on show' })).toContainText('1 of 4 rows');
    },
  ];

  /** Leaves the second of two cells half typed. The first moves its row in a sort, and takes it out of a filter. */
  const typeCells = (view) => async (model, round) => {
    const { page } = discern;
    await discern.goTo('Table');
    await view();
    await discern.settled();
    const rows = page.locator('.ag-row').filter({ hasText: new RegExp(OBJECTS[project].join('|')) });
    await expect(rows.first()).toBeVisible();
    const row = rows.nth(random.below(await rows.count()));
    await row.locator('[col-id="1"]').click();
    const name = await row.locator('[col-id="0"]').textContent();
    const [age, weight] = [String(100 + round), String(500 + round)];
    for (const key of [...age, 'Tab', ...weight]) await page.keyboard.press(key);
    model.rows.find(([known]) => known === name.trim()).splice(1, 2, age, weight);
  };
  const typeField = (screen, label, field) => async (model, round) => {
    await discern.goTo(screen);
    await discern.page.getByLabel(label, { exact: true }).selectText();
    model[field] = `${project} ${round}`;
    await discern.page.keyboard.type(model[field]);
  };
  const typings = [
    ...chooseView.map(typeCells),
    typeField('Approximations', 'Name of the analysis', 'name'),
    typeField('Approximations', 'Note', 'note'),
    typeField('Report', 'Title', 'title'),
  ];

  const switchProject = () => open(discern, (project = project === 'north' ? 'south' : 'north'));
  const leavings = [
    switchProject,
    switchProject,
    async () => {
      await discern.menu('closeProject');
      await expect(discern.page).toHaveTitle('Discern');
      await open(discern, project);
    },
    async () => {
      await discern.quit();
      await discern.launch();
    },
  ];

  // Each kind of typing and of leaving has its turn before any is repeated.
  const dealer = (cards) => {
    const hand = [];
    return () => {
      if (hand.length === 0) hand.push(...cards);
      return hand.splice(random.below(hand.length), 1)[0];
    };
  };
  const [nextTyping, nextLeaving] = [dealer(typings), dealer(leavings)];
  for (let round = 0; round < ROUNDS; round++) {
    await nextTyping()(models[project], round);
    await nextLeaving()();
    expect(await observed(discern.page), `seed ${SEED}, round ${round}`).toEqual(models[project]);
    await expect(discern.page.getByRole('alert')).toHaveCount(0);
  }
  await switchProject();
  expect(await observed(discern.page)).toEqual(models[project]);
});

test('nothing goes to another project, and nothing is lost unasked', async ({ discern }) => {
  const { page } = discern;
  const call = (...request) => page.evaluate((words) => window.discern.call(...words), request);
  await createProjects(discern);

  await test.step('a late call is refused', async () => {
    const { opening } = await call('about', undefined, 0);
    const { id } = (await outlineOf(page)).analyses[0];
    await open(discern, 'north');
    const { outcome } = await call('renameAnalysis', { id, name: 'Late' }, opening);
    expect(outcome.fault.message).toContain('its project has been closed');
    expect(await observed(page)).toEqual(modelOf('north'));
  });

  await test.step('a text that is typed and wiped comes back', async () => {
    await discern.goTo('Report');
    const title = page.getByLabel('Title', { exact: true });
    await title.pressSequentially('Of the north');
    await title.press('ControlOrMeta+a');
    await title.press('Delete');
    await discern.menu('undo');
    await expect(title).toHaveValue('Of the north');
  });

  await test.step('after an undo, a field shows what is kept', async () => {
    await discern.goTo('Approximations');
    const name = page.getByLabel('Name of the analysis');
    await name.fill('First');
    await name.press('Enter');
    await discern.settled();
    await name.press('x');
    await discern.menu('undo');
    await expect(name).toHaveValue('First');
    await discern.menu('undo');
    await expect(name).toHaveValue('Approximations');
    expect((await observed(page)).name).toBe('Approximations');
  });

  await test.step('an export prints the project that it was started in', async () => {
    const release = await startHeldExport(discern, 'north.pdf');
    await open(discern, 'south');
    await release();
    await expect(page.getByText('The report is saved')).toBeVisible({ timeout: 40_000 });
    expect(pdfText(discern.path('north.pdf'))).toContain('Of the north');
    expect(pdfText(discern.path('north.pdf'))).not.toContain('south');
  });

  await test.step('a cancelled export leaves no file', async () => {
    const release = await startHeldExport(discern, 'south.pdf');
    await page.getByRole('status').getByRole('button', { name: 'Cancel' }).click();
    await discern.settled();
    await release();
    await expect(page.getByRole('alert')).toHaveCount(0);
    expect(readdirSync(discern.folder).filter((name) => /\.(pdf|part)$/.test(name))).toEqual(['north.pdf']);
  });

  await test.step('a value that is refused keeps the project open', async () => {
    await discern.goTo('Table');
    await page.locator('[row-index="0"] [col-id="1"]').click();
    await page.keyboard.press('x');
    await discern.menu('closeProject');
    await expect(page.getByRole('alert')).toContainText('needs a number');
    await expect(page).toHaveTitle('south – Discern');
  });

  await test.step('closing a project that is not saved asks first', async () => {
    // Windows does not let an open file be deleted.
    if (process.platform === 'win32') return;
    rmSync(discern.path('south.discern'));
    await discern.answerQuestion('Cancel');
    await discern.menu('closeProject');
    await expect(page.getByRole('contentinfo')).toContainText('Not saved');
    await discern.answerQuestion('Save elsewhere…');
    await discern.answerDialog(discern.path('rescued.discern'));
    await discern.quit();
    expect(existsSync(discern.path('rescued.discern'))).toBe(true);
    await discern.launch();
    expect(await observed(discern.page)).toEqual(modelOf('south'));
  });
});
