import { describe, expect, test } from 'vitest';
import suppliers from '../../../examples/suppliers.json';
import { UNWATCHED } from '../../base/context';
import { Cells, leavesOf } from '../../catalogue/assessment-sheet';
import { tableOf } from '../../table/testing';
import { defaultAssessmentSettings } from '../settings';
import { soundStudyOf } from '../study';
import { assessed, typedOf, VANS } from '../testing';
import { documentOf, studyFromDocument } from './document';
import { holdsStudy, importStudy, writeStudy } from './files';
import { withPasted, withTable } from './paste';

function fileOf(content) {
  const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : content;
  return { name: 'study', size: bytes.length, chunks: ReadableStream.from([bytes]) };
}

const read = (content, present) => importStudy(fileOf(content), { present }, UNWATCHED);
const resultOf = (study) => soundStudyOf(study, UNWATCHED).alternatives.map(({ name, beliefs }) => ({ name, beliefs }));

/** One expert's sheet, with its headings. */
function sheetOf({ criteria, experts, alternatives }, expert = 0) {
  const leaves = leavesOf(criteria);
  const rows = alternatives.map((each) => [
    each.name,
    ...leaves.map((leaf) => new Cells(each, experts.length).text(leaf, expert)),
  ]);
  return [leaves.map(({ name }) => name), ...rows].map((row) => row.join('|'));
}

const AWKWARD = {
  grades: ['10', 'a, "b"', '=1+1'],
  criteria: [{ name: 'constructor', references: [1, 2, 3] }, { name: '__proto__' }],
  experts: [{ name: 'Zoë' }, { name: '@Bo', weight: 3 }],
  alternatives: [
    {
      name: '<b>',
      assessments: JSON.parse('{"constructor": "10", "__proto__": [{"10": 0.2, "a, \\"b\\"": 0.5}, "=1+1"]}'),
    },
    { name: '007', assessments: { constructor: [1.5, null] } },
  ],
};

test.each(['json', 'csv', 'xlsx'])('a study comes back whole from %s', async (format) => {
  for (const document of [VANS, suppliers, AWKWARD]) {
    const content = await writeStudy(typedOf(document), format);
    const { study } = await read(content);
    expect(documentOf(study)).toEqual(documentOf(typedOf(document)));
    expect(resultOf(study)).toEqual(resultOf(typedOf(document)));
    expect(await holdsStudy(fileOf(content), UNWATCHED)).toBe(true);
  }
});

test('a sheet keeps what is faulty, JSON refuses it, and neither is written if it would be misread', async () => {
  const faulty = withPasted(typedOf(VANS), [['god']], { expert: 0, row: 0, column: 2 });
  expect(sheetOf((await read(await writeStudy(faulty, 'csv'))).study)[1]).toBe('A|14|god');
  await expect(writeStudy(faulty, 'json')).rejects.toThrow('“A” on “comfort”: “god” is not a grade');
  const misnamed = typedOf({ ...VANS, alternatives: [{ name: 'Weight' }, { name: 'B' }] });
  await expect(writeStudy(misnamed, 'csv')).rejects.toThrow('export JSON');
});

describe('JSON', () => {
  const on = (assessments, rest = {}) => ({ ...VANS, ...rest, alternatives: [{ name: 'A', assessments }] });
  test.each([
    [on({ colour: 'good' }), '“A” on “colour”: There is no such criterion'],
    [on({ comfort: 'Good' }), '“A” on “comfort”: “Good” is not a grade'],
    [on({ price: '14' }), '“A” on “price”: “14” is not a grade'],
    [on({ comfort: { good: 0.7, fair: 0.4 } }), '“A” on “comfort”: The beliefs add up to 1.1'],
    [on({ comfort: { good: -0.1 } }), '“A” on “comfort”: The belief in “good” must be from 0 to 1'],
    [on({ comfort: 2 }, { grades: ['1', '2', '3'] }), '“A” on “comfort”: The number 2 needs reference values'],
    [on({ comfort: ['good'] }, { experts: [{ name: 'x' }, { name: 'y' }] }), 'has 1 entry for 2 experts'],
    [
      on({ top: 'good' }, { criteria: [{ name: 'top', children: VANS.criteria }] }),
      '“A” on “top”: This criterion has children',
    ],
    [on({}, { criteria: [{ name: 'a', children: [{ name: 'a' }] }] }), 'Criterion 2: Another criterion is called “a”'],
    [on({}, { criteria: [{ name: 'a', weight: '2' }] }), '“weight” of criterion 1 must be a number'],
    [on({}, { experts: [{ name: 'x', weight: 0 }] }), 'The weights of the experts: These weights are all 0'],
    [{ ...VANS, alternatives: [{ name: 'A' }, { name: 'A' }] }, 'Alternative 2: Another alternative is called “A”'],
    [
      { ...VANS, alternatives: Array.from({ length: 2001 }, (_, at) => ({ name: `a${at}` })) },
      'at most 2,000 alternatives',
    ],
  ])('is refused with its place: %#', (document, message) => expect(() => assessed(document)).toThrow(message));

  test('tells of a field that it does not read', () => {
    expect(studyFromDocument(on({}, { criteria: [{ name: 'a', wieght: 2 }] })).doubts).toEqual([
      'The field “wieght” is not read.',
    ]);
  });
});

describe('a sheet', () => {
  const present = typedOf(VANS);

  test('as a spreadsheet saves it leans on the present grades and criteria', async () => {
    const text = 'Vans;;\r\n;;\r\nComfort;ALTERNATIVE;Price\r\nfair 0,5, good 0,3;A;14\r\n;;\r\nGood;B;22,0\r\n';
    expect(resultOf((await read(text, present)).study)).toEqual(resultOf(present));
    await expect(read(text)).rejects.toThrow('It lists no grades');
  });

  test('may have a row of weights, experts under a merged name, and a row for all of them', async () => {
    const text = 'alternative,expert,size,look\nweights,,3,1\nA,,good,\n,Ann,,fair\n,Bo,,poor\nTotal,,1,1\n';
    const { study, doubts } = await read(text, present);
    expect(study.criteria.map(({ weight }) => weight)).toEqual(['3', '1']);
    expect([0, 1].map((expert) => sheetOf(study, expert)[1])).toEqual(['A|good|fair', 'A|good|poor']);
    expect(doubts).toEqual([expect.stringContaining('Row 6, “Total”')]);
  });

  test('tells of an expert who lacks rows, as one who is misspelt does', async () => {
    const { doubts } = await read('alternative,expert,look\nA,Ann,good\nB,Anne,good\n', present);
    expect(doubts).toEqual(
      ['Ann', 'Anne'].map((name) => expect.stringContaining(`“${name}” has a row for only 1 of the 2`)),
    );
  });

  const LISTS = [
    'grade\npoor\ngood\n',
    'criterion,weight\nsize,2\nlook\n',
    'expert\nAnn\nBo\n',
    'alternative,expert,size,look\nA,Ann,good,poor\nA,Bo,good,good\n',
  ];

  test.each([
    ['set off by empty rows', LISTS.map((list) => `Part of the study\n${list}`).join(',,\n'), 3],
    [
      'that name them',
      ['Grades', 'Criteria', 'Experts', 'Alternatives'].map((t, at) => `${t}\n${LISTS[at]}`).join(''),
      2,
    ],
    ['only where there are some', LISTS.join('').replaceAll('\n', '\n\n'), 0],
  ])('passes over titles above its lists %s', async (_, text, count) => {
    const { study, doubts } = await read(text);
    expect(study).toEqual((await read(LISTS.join('\n'))).study);
    expect(doubts).toEqual(Array(count).fill(expect.stringContaining('is passed over as a title')));
  });

  test.each(['Total', 'SUM', 'Grand total', 'Subtotal', 'Total weight:'])(
    'passes over the row “%s” of a list',
    async (name) => {
      const text = LISTS.join('\n').replace('look\n', `look\n${name},3\n`).replace('Bo\n', `Bo\n${name}\n`);
      const { study, doubts } = await read(text);
      expect(study).toEqual((await read(LISTS.join('\n'))).study);
      expect(doubts).toEqual([8, 13].map((row) => `Row ${row}, “${name}”, is passed over as a total.`));
    },
  );

  test('passes over a column that only adds up the weights', async () => {
    const clean = await read('alternative,size,look\nweight,2,1\nA,good,poor\n', present);
    expect(await read('alternative,size,look,Total\nweight,2,1,3\nA,good,poor,\n', present)).toEqual(clean);
  });

  test('keeps a “Total” that is assessed, assesses or has children', async () => {
    const tree = 'criterion,parent\nTotal\nsize,total\nSum,total\n';
    const { study, doubts } = await read(
      `${tree}\nexpert\nTotal\n\nalternative,expert,size,sum\nA,total,good,poor\n`,
      present,
    );
    expect([...study.criteria, ...study.experts].map(({ name }) => name)).toEqual(['Total', 'size', 'Sum', 'Total']);
    expect(doubts).toEqual([]);
  });

  test('tells of a criterion or an expert that the assessments never name', async () => {
    const { doubts } = await read(
      LISTS.join('\n').replace('look\n', 'look\nTotal cost,3\n').replace('Bo\n', 'Bo\nCy\n'),
    );
    expect(doubts).toEqual([
      expect.stringContaining('The criterion “Total cost” has no column'),
      expect.stringContaining('The expert “Cy” has no row'),
    ]);
  });

  test('may have a criterion that is called “Grade”', async () => {
    const { study } = await read(
      'criterion,parent\nsteel\nGrade,steel\nsize\n\nalternative,Grade,size\nA,good\n',
      present,
    );
    expect(study.criteria.map(({ name }) => name)).toEqual(['steel', 'Grade', 'size']);
  });

  test.each([
    ['grade,value\nbad,0\nfine,1\n\nalternative,a\nA,fine\n', 'Row 1 seems to head the grades'],
    [LISTS.join('\n').replace('expert\n', 'expert,role\n'), 'Row 9 seems to head the experts'],
    [LISTS.join('\n').replace('alternative', 'van'), 'No row has the heading “alternative”'],
    ['alternative|price\nA|1\n', 'commas, semicolons or tabs'],
    ['alternative,price\nA,1\na,2\n', 'Row 3 assesses “a” again, after row 2'],
    ['alternative,price\nA,good 0.6, fair 0.3\n', 'Row 2 has “fair 0.3” under no heading'],
    ['alternative,price,Price\nA,1,2\n', 'Two columns are headed “Price”'],
    ['alternative,expert,price\nA,,1\nA,Ann,2\n', 'which row 2 does for all the experts'],
    ['criterion,parent\na,b\nb,a\nalternative,a\nA,good\n', 'Row 2 has the parent “b”'],
    ['criterion,weight\na,1\nalternative,b\nA,good\n', 'The criterion “b” is not among'],
    ['van,price\nA,1\n', 'No row has the heading “alternative”'],
  ])('is refused: %s', (text, message) => expect(read(text, present)).rejects.toThrow(message));
});

describe('a paste', () => {
  const paste = (study, rows, place = {}) =>
    withPasted(
      study,
      rows.map((row) => row.split('|')),
      { expert: 0, row: 0, column: 0, ...place },
    );

  test('with headings starts a study, and later goes by the names', () => {
    const first = paste(defaultAssessmentSettings(), ['Van|size|look', 'A|good|fair', 'B|poor|']);
    expect(sheetOf(paste(first, ['|Look', 'C|good', 'a|poor'], { row: 1, column: 2 }))).toEqual([
      'size|look',
      'A|good|poor',
      'B|poor|',
      'C||good',
    ]);
    expect(sheetOf(paste(first, ['look|size', 'poor|fair'], { column: 1 }))[1]).toBe('A|fair|poor');
  });

  test('passes over a title above the headings, and over nothing else', () => {
    const rows = ['Van|price|comfort', 'A|15|fair', 'B|16|poor'];
    for (const study of [defaultAssessmentSettings(), typedOf(VANS)]) {
      expect(paste(study, ['Vans of May||', '||', ...rows])).toEqual(paste(study, rows));
    }
    expect(sheetOf(paste(typedOf(VANS), ['15|', '16|poor'], { column: 1 })).slice(1)).toEqual(['A|15|', 'B|16|poor']);
    expect(sheetOf(paste(defaultAssessmentSettings(), ['|size', 'A|good']))).toEqual(['size', 'A|good']);
  });

  test('without them goes from the current cell, adds rows, and drops nothing', () => {
    expect(sheetOf(paste(typedOf(VANS), ['1|poor', '2|fair'], { row: 1, column: 1 })).slice(2)).toEqual([
      'B|1|poor',
      'Alternative 3|2|fair',
    ]);
    expect(() => paste(typedOf(VANS), ['1|2'], { column: 2 })).toThrow('2 columns wide, and 1 fit');
  });

  test('of one expert’s blanks leaves a shared measurement', () => {
    for (const rows of [['Alder||poor'], ['|Price|Durability', 'Alder||poor']]) {
      expect(sheetOf(paste(typedOf(suppliers), rows, { expert: 1 }), 1)[1]).toMatch(/^Alder\|51\|poor\|/);
    }
  });

  test('of several experts keeps a measurement shared only while they agree on it', () => {
    const priced = (second) => paste(typedOf(VANS), ['alternative|expert|price', 'A|Ann|15', `A|Bo|${second}`]);
    for (const second of ['15', '']) expect(documentOf(priced(second)).alternatives[0].assessments.price).toBe(15);
    expect(documentOf(priced('16')).alternatives.map(({ assessments }) => assessments.price)).toEqual([[15, 16], 22]);
  });
});

test('a table fills the sheet by its names', () => {
  const table = tableOf({ van: ['B', 'C'], Price: [11, null], noise: ['good', 'poor'] });
  expect(sheetOf(withTable(typedOf(VANS), table, { nameId: 0, expertId: null, expert: 0, columnIds: [1, 2] }))).toEqual(
    ['price|comfort|noise', 'A|14|good 0.3, fair 0.5|', 'B|11|good|good', 'C|||poor'],
  );
});
