import { expect, test } from 'vitest';
import { unbrokenRows } from './unbroken-rows';

const rowsOf = (picture: string) => [...picture].map((mark) => ({ isHeading: mark === 'H' }));

test('a page may end between short groups, but not within one', () => {
  expect([...unbrokenRows(rowsOf('H..H...'))]).toEqual([1, 2, 4, 5, 6]);
});

test('a long group, and rows under no heading, may run on to the next page', () => {
  expect([...unbrokenRows(rowsOf('..H...........H.'))]).toEqual([15]);
});
