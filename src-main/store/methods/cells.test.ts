import { expect, test } from 'vitest';
import { rowsOf, tableOf } from '#core/table/testing';
import { callerOf, sampleProject } from '../testing';

function sortedTable() {
  const table = tableOf({ size: [1, 3, 2], secret: 'sss', d: 'abc' });
  const columns = table.columns.with(1, { ...table.columns[1], hidden: true });
  const project = sampleProject({ tables: [{ ...table, id: 1, columns }], analyses: [] });
  const view = { sort: [{ columnId: 0, descending: true }] };
  return {
    project,
    call: callerOf(project, { tableId: 1, view }),
    rows: () => rowsOf(project.state.tables[0]).map((row) => row.join(' ')),
  };
}

test('a paste follows the rows and columns on show, and is one step', () => {
  const { project, call, rows } = sortedTable();
  call('pasteText', { start: 1, length: 1, columnIds: [0], text: '7\tx\n8\ty\n9\tz\n' });
  expect(rows()).toEqual(['8 s y', '3 s b', '7 s x', '9  z']);
  expect(project.undo()).toBe('Paste 6 cells');
  expect(rows()).toEqual(['1 s a', '3 s b', '2 s c']);
});

test('typing says where the sort has put the row', () => {
  const { call, rows } = sortedTable();
  expect(call('editCell', { row: 0, columnId: 0, text: '0' })).toBe(2);
  expect(rows()[1]).toBe('0 s b');
});
