import { expect, test } from 'vitest';
import suppliers from '../../../examples/suppliers.json';
import { typedOf, VANS } from '../../assessment/testing';
import { shown } from '../testing';

const view = (name, document, changes = {}, options = {}) =>
  shown('assessment', name, [], { ...typedOf(document), ...changes }, options);
const vansWith = (...assessments) => ({
  ...VANS,
  alternatives: assessments.map((each, place) => ({ name: `V${place + 1}`, assessments: each })),
});

test('the ranking gives each interval, and says that the leader is clear', () => {
  const { table, text } = view('result', VANS);
  expect(table('ranking').rows).toEqual([
    ['A', '1', '0.725', '0.708', '0.741'],
    ['B', '2', '0.456', '0.456', '0.456'],
  ]);
  expect(text).toContain('A ranks first, and its whole utility interval lies above every other.');
  expect(text).toContain('Agreement is reinforced');
});

test('it says plainly when two cannot be told apart, as the example’s note does', () => {
  const { table, text } = view('result', suppliers);
  expect(text).toContain('Alder ranks first, but cannot be told apart from Cedar: their utility intervals overlap.');
  expect(table('ranking').row('Alder').at(-1)).toBe('Cedar');
  expect(view('result', vansWith({ price: 20 }, { price: 20 })).text).toContain('V1 and V2 tie for first place');
  expect(view('result', vansWith({}, {})).text).toContain('Nothing is assessed yet.');
});

test('a blank counts once on each expert’s sheet, unless its criterion has one value for all', () => {
  const study = { ...vansWith({ price: 14 }, { comfort: ['good', null] }), experts: [{ name: 'x' }, { name: 'y' }] };
  expect(view('result', study).text).toContain('4 blank cells count as unknown.');
});

test('a fault takes the ranking’s place', () => {
  const { notices, keys } = view('result', vansWith({ comfort: { good: 0.9, fair: 0.2 } }));
  expect(notices).toEqual(['“V1” on “comfort”: The beliefs add up to 1.1. Lower them to 1 or less.']);
  expect(keys).toEqual([]);
});

test('the screen lists the best, and paper and a copy all', () => {
  const many = vansWith(...Array.from({ length: 30 }, (_, price) => ({ price: 10 + price / 2 })));
  const lengths = [{ argument: 25 }, { medium: 'paper' }, { argument: 25, isWhole: true }].map(
    (options) => view('result', many, {}, options).table('ranking').rows.length,
  );
  expect(lengths).toEqual([25, 30, 30]);
});

test('beliefs are shown at any node, and paper has the root’s too', () => {
  expect(view('beliefs', VANS).table('beliefs').row('A')).toEqual(['0', '0.432', '0.536', '0.032', '0.708', '0.741']);
  const atComfort = view('beliefs', VANS, { shownId: 1 }, { medium: 'paper' });
  expect(atComfort.keys).toEqual(['beliefsChart', 'beliefs', 'criterionBeliefsChart', 'criterionBeliefs']);
  expect(atComfort.table('criterionBeliefs').row('A')).toEqual(['0', '0.500', '0.300', '0.200', '0.500', '0.700']);
});

test('the best two stand side by side, unless others are chosen', () => {
  expect(view('pair', VANS).table('pair').rows).toEqual([
    ['Overall', '', '0.725', '0.456', '0.269', 'A'],
    ['price', '0.667', '0.760', '0.320', '0.440', 'A'],
    ['comfort', '0.333', '0.600', '1', '−0.400', 'B'],
  ]);
  expect(view('pair', VANS, { pair: [null, 0] }).table('pair').caption).toBe('The utilities of “B” and “A”');
});

test('sensitivity starts with the heaviest criterion, and says where the leader changes', () => {
  const { text, table } = view('sensitivity', VANS);
  expect(text).toMatch(/share of “price”: B leads from 0 to (0\.4[5-9]\d); A leads from \1 to 1\./);
  expect(table('sensitivity').row('B')[0]).toBe('1');
});

test('the inputs tell a shared cell from an expert’s own', () => {
  const { table } = view('inputs', suppliers);
  expect(table('assessments').rows.slice(1, 3)).toEqual([
    ['Price', '51 (for all the experts)'],
    ['Durability', 'excellent', 'excellent 0.6, good 0.4', 'good'],
  ]);
  expect(table('criteria').row('Price')).toEqual(['3', '0.300', '60', '52', '46', '40']);
});
