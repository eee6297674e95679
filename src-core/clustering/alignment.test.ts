import fc from 'fast-check';
import { expect, test } from 'vitest';
import { contingencyOf } from '../granules/contingency';
import { sum } from '../granules/testing';
import { alignmentOf } from './alignment';
import { axesOf, excerptOf } from './excerpt';
import { overviewOf } from './overview';

/** Blocks are numbered in the labels' sorted order, so that the two sides start out of line. */
function partitionOf(labels) {
  const blocks = new Map([...new Set(labels)].sort().map((label, block) => [label, block]));
  return { blockOf: Int32Array.from(labels, (label) => blocks.get(label)), blockCount: blocks.size };
}

function views(first, second) {
  const table = contingencyOf(partitionOf(first), partitionOf(second));
  const alignment = alignmentOf(table);
  const { rows, columns } = axesOf(table, alignment);
  return {
    excerpt: excerptOf(table, rows, columns),
    overview: overviewOf(table, alignment, { labelOf: String }, { labelOf: String }),
  };
}

const filled = (cells) => cells.flatMap((row, r) => row.flatMap((count, c) => (count > 0 ? [[r, c]] : [])));

test('matching clusters meet on the diagonal', () => {
  expect(views('AAAABBBCCC', 'zzzxxxyyyz').excerpt).toEqual([
    [3, 1, 0],
    [0, 2, 1],
    [1, 0, 2],
  ]);
});

test('a refinement makes a staircase, whichever comes first', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(11), { minLength: 1 }), fc.integer({ min: 1, max: 12 }), (fine, clusters) => {
      const coarse = fine.map((label) => (label * 7) % clusters);
      for (const { excerpt } of [views(fine, coarse), views(coarse, fine)]) {
        const columns = filled(excerpt).map(([, column]) => column);
        expect(columns).toEqual(columns.toSorted((a, b) => a - b));
      }
    }),
  );
});

test('thousands of renamed clusters are diagonal in the excerpt and in the overview', () => {
  const first = Array.from({ length: 6000 }, (_, object) => object % 3000);
  const { excerpt, overview } = views(
    first,
    first.map((label) => (label * 7 + 1) % 3000),
  );
  expect(filled(excerpt)).toEqual(Array.from({ length: 12 }, (_, place) => [place, place]));
  expect(filled(overview.cells)).toEqual(Array.from({ length: 40 }, (_, place) => [place, place]));
});

test('both views hold every object, and the overview every cluster', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(60), fc.nat(60)), { minLength: 1, maxLength: 150, size: 'max' }), (labels) => {
      const [first, second] = [0, 1].map((side) => labels.map((pair) => pair[side]));
      const { excerpt, overview } = views(first, second);
      expect([sum(excerpt.flat()), sum(overview.cells.flat())]).toEqual([labels.length, labels.length]);
      expect(sum(overview.columns.map(({ clusters }) => clusters))).toBe(new Set(second).size);
    }),
  );
});
