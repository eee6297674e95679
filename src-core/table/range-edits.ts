import { checkTableSize } from '../limits';
import { freeName } from '../wording';
import { missingCells } from './cells-builder';
import { LOST } from './dictionary';
import { withValues } from './edits';
import { looksNumeric } from './numbers';
import { insertRows } from './row-edits';
import { cellText, columnsById, rowCount, type Column, type Table } from './table';
import { sharedCopy } from './vectors';

/** Cells in the order on show. Under a sort or a filter, its rows are not consecutive in the table. */
export interface CellRange {
  rows: Uint32Array;
  columnIds: readonly number[];
}

/** Values by row, then by column. A blank is a missing cell. */
export type Block = readonly (readonly string[])[];

export function readRange(table: Table, { rows, columnIds }: CellRange): Block {
  const columns = columnsById(table, columnIds);
  return Array.from(rows, (row) => columns.map((column) => cellText(column, row) ?? ''));
}

export function clearRange(table: Table, { rows, columnIds }: CellRange): Table {
  return editColumns(table, columnIds, (column) => filled(column, rows, LOST));
}

/** Copies the range's first row into its others. */
export function fillDown(table: Table, { rows, columnIds }: CellRange): Table {
  return editColumns(table, columnIds, (column) => filled(column, rows, column.codes[rows[0]]));
}

/**
 * Writes a block from the range's first cell on, repeating it if the range is the larger. Where the block is the
 * larger, the rest goes in new rows and columns at the table's end. A short row of the block leaves its last cells alone.
 */
export function writeBlock(table: Table, range: CellRange, block: Block): Table {
  const width = widthOf(block);
  const newRows = Math.max(0, block.length - range.rows.length);
  const newColumns = Math.max(0, width - range.columnIds.length);
  checkTableSize(rowCount(table) + newRows, table.columns.length + newColumns);

  const rows = new Uint32Array(range.rows.length + newRows);
  rows.set(range.rows);
  for (let added = 0; added < newRows; added++) rows[range.rows.length + added] = rowCount(table) + added;

  const longer = insertRows(table, rowCount(table), newRows);
  const grown = withColumnsFor(longer, block, range.columnIds.length, newColumns);
  const columnIds = [...range.columnIds, ...grown.columns.slice(table.columns.length).map(({ id }) => id)];
  return editColumns(grown, columnIds, (column, place) =>
    withValues(column, rows, (index) => block[index % block.length][place % width]),
  );
}

export function widthOf(block: Block): number {
  return block.reduce((width, row) => Math.max(width, row.length), 0);
}

/** Adds empty columns, each of the type of what a column of the block holds. */
function withColumnsFor(table: Table, block: Block, firstPlace: number, count: number): Table {
  if (count === 0) return table;
  const names = new Set(table.columns.map(({ name }) => name));
  const added = Array.from({ length: count }, (_, offset): Column => {
    const name = freeName(`Column ${table.columns.length + offset + 1}`, names);
    names.add(name);
    const values = block.map((row) => row[firstPlace + offset]).filter(Boolean);
    return {
      id: table.nextColumnId + offset,
      name,
      type: values.length > 0 && values.every(looksNumeric) ? 'numeric' : 'nominal',
      role: 'condition',
      ...missingCells(rowCount(table)),
    };
  });
  return { ...table, columns: [...table.columns, ...added], nextColumnId: table.nextColumnId + count };
}

function filled(column: Column, rows: Uint32Array, code: number): Column {
  if (rows.every((row) => column.codes[row] === code)) return column;
  const codes = sharedCopy(column.codes);
  for (let i = 0; i < rows.length; i++) codes[rows[i]] = code;
  return { ...column, codes };
}

function editColumns(table: Table, ids: readonly number[], edit: (column: Column, place: number) => Column): Table {
  const edited = new Map(columnsById(table, ids).map((column, place) => [column.id, edit(column, place)]));
  const columns = table.columns.map((column) => edited.get(column.id) ?? column);
  return columns.every((column, place) => column === table.columns[place]) ? table : { ...table, columns };
}
