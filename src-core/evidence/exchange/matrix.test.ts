import { expect, test } from 'vitest';
import writeXlsxFile from 'write-excel-file/universal';
import { UNWATCHED } from '../../base/context';
import { parseMass } from '../../catalogue/mass-text';
import { holdsSources } from './read';
import { fileOf, readBundle } from './testing';

const PLAIN = 'Sensor,A,B,C,"A,C",Θ\nS1,0.5,0.2,0.3,0,0\nS2,0,0.25,0,0.5,0.25\n';
const SENSORS = ['S1 A 0.5', 'S1 B 0.2', 'S1 C 0.3', 'S2 B 0.25', 'S2 A+C 0.5', 'S2 frame 0.25'];

const entriesOf = ({ questions }) =>
  questions[0].sources.flatMap(({ name, entries }) =>
    entries.map(({ set, mass }) => `${name} ${[set].flat().join('+')} ${parseMass(mass)}`),
  );

test.each([
  ['plain CSV', PLAIN],
  ['decimal commas and blanks', ';A;B;C;A,C;*\r\nS1;0,5;0,2;0,3\r\nS2;;0,25;-;0,5;0,25\r\n'],
  [
    'a title, a margin, braces and totals',
    'Table 2\n\n\tBPA\tm({A})\tm(B)\t{C}\tm({A, C})\tm(θ)\tSum\n\tS1\t.5\t.2\t.3\t0\t0\t1\n\n\tS2\t0\t1/4\t0\t1/2\t1/4\t1',
  ],
  ['a title with commas', 'Sensors, site 4, north\n' + PLAIN],
  ['percentages', 'Source (%),A,B,C,A∪C,Ω\nS1,50,20,30,0,0\nS2,0,25,0,50,25%'],
  ['sets in rows', ',S1,S2\nA,0.5,0\nB,0.2,0.25\nC,0.3,0\nA|C,0,0.5\nΘ,0,0.25\nTotal,1,1'],
  ['the names last', 'A,B,C,A|C,*,Sensor\n0.5,0.2,0.3,0,0,S1\n0,0.25,0,0.5,0.25,S2'],
  ['the empty set, with no mass', 'Source,∅,A,B,C,A|C,*\nS1,0,0.5,0.2,0.3,0,0\nS2,0,0,0.25,0,0.5,0.25'],
])('a matrix with %s gives the same sources', async (_, text) => {
  const bundle = await readBundle(text);
  expect(bundle).toMatchObject({ frame: ['A', 'B', 'C'], doubts: [] });
  expect(entriesOf(bundle)).toEqual(SENSORS);
});

test.each([
  ['a row', PLAIN + 'Average,0.25,0.23,0.15,0.25,0.12\n', 'Row 4: “Average”'],
  [
    'a column',
    ',S1,S2,Mean\nA,0.5,0,1/4\nB,0.2,0.25,0.225\nC,0.3,0,0.15\nA|C,0,0.5,0.25\nΘ,0,0.25,1/8',
    'Row 2: “Mean”',
  ],
])('the average of the sources, as %s, is no source', async (_, text, place) => {
  const bundle = await readBundle(text);
  expect(entriesOf(bundle)).toEqual(SENSORS);
  expect(bundle.doubts).toEqual([`${place} is the average of the other sources, and is not read.`]);
});

test('a row that is only named as a summary stays a source, with a warning', async () => {
  const bundle = await readBundle(PLAIN + 'Combined,0.6,0.2,0.2,0,0\n');
  expect(entriesOf(bundle)).toContain('Combined A 0.6');
  expect(bundle.doubts).toEqual([expect.stringContaining('Row 4: “Combined” is read as a source')]);
});

test('“average” may be a hypothesis, and a source may happen to lie between the others', async () => {
  const bundle = await readBundle(
    'Source,poor,average,good\nSoil,0.2,0.8,0\nLab result,0,0.6,0.4\nMean rainfall,0.1,0.7,0.2',
  );
  expect(bundle).toMatchObject({ frame: ['poor', 'average', 'good'], doubts: [] });
  expect(bundle.questions[0].sources).toHaveLength(3);
});

test('sets in rows are known by the way in which the masses add up', async () => {
  expect(entriesOf(await readBundle(',m1,m2\nA,0.5,0.1\nB,0.2,0.9\nC,0.3,0'))).toContain('m2 B 0.9');
});

test('hypotheses and sources may be numbers, and sources may have no names', async () => {
  expect(entriesOf(await readBundle('Expert,1,2,12\n1,0.5,0,0.5\n2,0,1,0'))).toEqual(['1 1 0.5', '1 12 0.5', '2 2 1']);
  expect(entriesOf(await readBundle('A,B\n0.5,0.5\n1,0'))).toEqual([
    'Source 1 A 0.5',
    'Source 1 B 0.5',
    'Source 2 A 1',
  ]);
});

test('a matrix may have items, reliabilities and weights', async () => {
  const { questions } = await readBundle('Item,Expert,A,B,Reliability,Weight\np,E,1,0,0.875,3\n,F,0,1,,\nq,E,0,1,,');
  expect(questions).toMatchObject([
    { name: 'p', sources: [{ name: 'E', reliability: 0.875, weight: 3 }, { reliability: 1 }] },
    { name: 'q', sources: [{ name: 'E', reliability: 0.875, weight: 3 }] },
  ]);
});

test('a workbook’s matrix is read from the sheet that has one', async () => {
  const data = [['Study'], [null], [null, 'Sensor', 'A', 'B'], [null, 'S1', 0.25, 0.75]];
  const sheets = [
    { sheet: 'Notes', data: [['Read me']] },
    { sheet: 'Masses', data },
  ];
  const bytes = new Uint8Array(await (await writeXlsxFile(sheets).toBlob()).arrayBuffer());
  expect(entriesOf(await readBundle(bytes))).toEqual(['S1 A 0.25', 'S1 B 0.75']);
});

test.each([
  ['S,A,B\nS1,0.5,50', 'Row 2 has the mass “50” for “S1” on “B”, which is above 1'],
  ['S,A,B\nS1,0.5,0.5\nS2,high,0', 'Row 3 has the mass “high” for “S2” on “A”, which is not a number'],
  ['S,A,B\nS1,0,5,0,5', 'Row 2 has a value to the right of the last heading'],
  ['S,A,A|B,B|A\nS1,1,0,0', 'names {B, A} a second time'],
  ['S,A,,B\nS1,0.5,0.2,0.3', 'Row 1 leaves some masses without a heading'],
  ['S,A,B\nS1,1,0\n,0,1', 'Row 3 names no source'],
  ['S,A,B\nS1,1,0\nS1,0,1', 'Row 3 gives “S1” the same set as row 2'],
  ['S,∅,A,B\nS1,0.5,0.5,0', 'Row 2 gives mass to the empty set'],
  ['S1,0.5,0.5\nS2,0.2,0.8', 'Row 1 has masses, and no row above it names their sets'],
])('%j is refused: %s', async (text, message) => {
  await expect(readBundle(text)).rejects.toThrow(message);
});

test.each([
  ['S,A,C,AC\nS1,0.5,0,0.5', '“AC” is read as the set {A, C}'],
  ['S,A,B,C\nS1,0.33,0.33,0.33', 'add up to 0.99, which their rounding explains'],
  ['S,A,B,Remarks\nS1,0.5,0.5,checked', 'The column “Remarks” has no number'],
  ['S,A,B\nname,x,y\nS1,0.5,0.5', 'Row 1, which begins “S, A, B”, is not read'],
  ['S,A,B\nS1,0.5,0.4', 'add up to 0.9, not 1'],
  ['S,A,B\nS1,0.5,0.5\n\nMeasured in the north hall during May', 'Row 4, which begins “Measured'],
])('%j is read with a warning: %s', async (text, message) => {
  expect((await readBundle(text)).doubts).toEqual([expect.stringContaining(message)]);
});

test('braces keep a name whole', async () => {
  expect(await readBundle('S,A,B,{AB}\nS1,0.5,0,0.5')).toMatchObject({ frame: ['A', 'B', 'AB'], doubts: [] });
});

test('a matrix of masses is meant as sources, and a table of numbers is not', async () => {
  const isMeant = (text) => holdsSources(fileOf(text), UNWATCHED);
  expect([await isMeant(PLAIN), await isMeant('id,x,y\na,0.1,0.3\nb,2,5')]).toEqual([true, false]);
});
