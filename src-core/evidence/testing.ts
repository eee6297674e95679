import fc from 'fast-check';
import { sum } from '../granules/testing';
import { frameOf } from './frame';

export const frameOfSize = (size) => frameOf(Array.from({ length: size }, (_, position) => `h${position}`));

export const massesOf = (...pairs) => pairs.map(([set, mass]) => ({ set: BigInt(set), mass }));

export { sum };

export function arbitraryMasses(size, maxLength = 5) {
  const focalSet = fc.tuple(fc.bigInt(1n, 2n ** BigInt(size) - 1n), fc.integer({ min: 1, max: 20 }));
  return fc.uniqueArray(focalSet, { minLength: 1, maxLength, size: 'max', selector: ([set]) => set }).map((pairs) => {
    const total = sum(pairs.map(([, weight]) => weight));
    return pairs.map(([set, weight]) => ({ set, mass: weight / total }));
  });
}
