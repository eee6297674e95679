import { missingCells } from './cells-builder';
import { createTable, type NewColumn, type Table } from './table';

const NAMES = ['Attribute 1', 'Attribute 2', 'Attribute 3', 'Decision'];
const ROWS = 5;

/** Somewhere to start typing. The columns are nominal, so that they take any text. */
export function blankTable(): Table {
  const columns = NAMES.map((name, place): NewColumn => ({
    name,
    type: 'nominal',
    role: place === NAMES.length - 1 ? 'decision' : 'condition',
    ...missingCells(ROWS),
  }));
  return createTable('New table', columns);
}
