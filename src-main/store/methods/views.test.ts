import { expect, test } from 'vitest';
import { tableOf } from '#core/table/testing';
import { callerOf, sampleProject } from '../testing';

const sort = [{ columnId: 0, descending: true }];
const filter = [{ columnId: 1, test: 'is', values: ['yes'] }];

function sample() {
  const table = tableOf({ size: [2, 4, 1, 3], d: ['yes', 'no', 'yes', 'yes'] });
  const project = sampleProject({ tables: [{ ...table, id: 1 }], analyses: [] });
  return { project, call: callerOf(project, { tableId: 1 }) };
}

test.each([
  ['plain', {}, [0, 1, 2, 3]],
  ['sorted', { sort }, [2, 0, 3, 1]],
  ['filtered', { filter }, [0, null, 1, 2]],
  ['filtered and sorted', { filter, sort }, [1, null, 2, 0]],
])('in a %s view each row has its position, and a hidden or absent row has none', (_, view, positions) => {
  const { call } = sample();
  expect([0, 1, 2, 3, 4].map((row) => call('positionOfRow', { view, row }))).toEqual([...positions, null]);
});

test('a row that an edit takes out of the filter loses its position, until the edit is undone', () => {
  const { project, call } = sample();
  const positions = () => [2, 3].map((row) => call('positionOfRow', { view: { filter }, row }));
  expect(call('editCell', { view: { filter }, row: 1, columnId: 1, text: 'no' })).toBeNull();
  expect(positions()).toEqual([null, 1]);
  project.undo();
  expect(positions()).toEqual([1, 2]);
});
