import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sum } from '../granules/testing';
import { ABSTAINED, classCountsOf, pooled, precisionOf, scoresOf, sensitivityOf } from './confusion';
import { excerptOf } from './excerpt';

/** The last column holds the abstentions. */
const cellsOf = (matrix) =>
  matrix.flatMap((counts, actual) =>
    counts.map((count, column) => ({ actual, predicted: column < matrix.length ? column : ABSTAINED, count })),
  );

test('an abstention is an error in every measure but the accuracy on answered objects', () => {
  const matrix = [
    [4, 1, 1],
    [1, 2, 1],
  ];
  const classes = classCountsOf(cellsOf(matrix), 2);
  expect(scoresOf(classes)).toMatchObject({
    accuracy: { value: 3 / 5 },
    coverage: { value: 4 / 5 },
    accuracyOnAnswered: { value: 3 / 4 },
    balancedAccuracy: { value: expect.closeTo(7 / 12, 12) },
    kappa: { value: 9 / 29 },
  });
  expect(classes.map((counts) => sensitivityOf(counts).value)).toEqual([4 / 6, 2 / 4]);
  expect(classes.map((counts) => precisionOf(counts).value)).toEqual([4 / 5, 2 / 3]);
});

test('kappa is undefined for one class, and the accuracy on answered objects without an answer', () => {
  expect(scoresOf(classCountsOf(cellsOf([[3, 0]]), 1)).kappa.value).toBeNull();
  expect(scoresOf(classCountsOf(cellsOf([[0, 3]]), 1)).accuracyOnAnswered.value).toBeNull();
});

test('an excerpt of 300 classes keeps every answer, and shows the largest confusion', () => {
  const cell = fc.record({ actual: fc.nat(299), predicted: fc.integer({ min: -1, max: 299 }), count: fc.constant(1) });
  fc.assert(
    fc.property(fc.array(cell, { maxLength: 80, size: 'max' }), (drawn) => {
      const cells = pooled([...drawn, { actual: 250, predicted: 7, count: 100 }], 300);
      const { shown, others, counts, rowTotals, columnTotals, abstained } = excerptOf(cells, 300);
      expect(shown).toEqual(expect.arrayContaining([7, 250]));
      expect(counts.length).toBeLessThanOrEqual(15);
      expect(shown.length + others.length).toBe(300);
      expect(counts.map((row, place) => sum(row) + abstained[place])).toEqual(rowTotals);
      expect(sum(columnTotals) + sum(abstained)).toBe(drawn.length + 100);
    }),
  );
});
