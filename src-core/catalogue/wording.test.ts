import { expect, test } from 'vitest';
import { formatDecimal, formatInterval, formatSet, quoted } from './wording';

test('a quotation ends after sixty letters, and never inside one', () => {
  expect(quoted('two\nlines')).toBe('“two\nlines”');
  expect(quoted('a'.repeat(60))).toBe(`“${'a'.repeat(60)}”`);
  expect(quoted(`a${'𠮷'.repeat(60)}`)).toBe(`“a${'𠮷'.repeat(59)}…”`);
});

test.each([
  [0, '0'],
  [-0, '0'],
  [1, '1'],
  [-1, '−1'],
  [11 / 28, '0.393'],
  [-0.25, '−0.250'],
  [0.0001, '< 0.001'],
  [0.9999, '> 0.999'],
  [-0.0001, '> −0.001'],
  [-0.9999, '< −0.999'],
  [1.0001, '1.000'],
])('%d shows as %s', (value, text) => {
  expect(formatDecimal(value)).toBe(text);
});

test('a long set says how much is left out', () => {
  expect(formatSet(['a', 'b', 'c', 'd'], 2)).toBe('{a, b and 2 more}');
  expect(formatSet([])).toBe('∅');
});

test('an interval has two ends only if they read differently', () => {
  expect(formatInterval(0.58, 0.93)).toBe('0.580 to 0.930');
  expect(formatInterval(0.9971, 0.9972)).toBe('0.997');
});
