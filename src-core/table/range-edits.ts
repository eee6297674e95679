import { checkTableSize } from '../base/limits';
import { addEmptyColumns } from './columns';
import { compactColumn } from './compaction';
import { FIRST_VALUE, LOST } from './dictionary';
import { typedAmong, withValues } from './edits';
import { insertRows } from './row-edits';
import { cellText, columnsById, rowCount, type Column, type Table } from './table';
import { marksProvedBy, readingsOf, soleReading } from './typed-numbers';
import { sharedCopy } from './vectors';

/** Cells in the order on show. Under a sort or a filter, its rows are not consecutive in the table. */
export interface CellRange {
  rows: Uint32Array;
  columnIds: readonly number[];
}

/** Values by row, then by column. A blank is a missing cell. */
export type TextGrid = readonly (readonly string[])[];

export function readRange(table: Table, { rows, columnIds }: CellRange): TextGrid {
  const columns = columnsById(table, columnIds);
  return Array.from(rows, (row) => columns.map((column) => cellText(column, row) ?? ''));
}

export function clearRange(table: Table, { rows, columnIds }: CellRange): Table {
  return editTyped(table, columnIds, (column) => filled(column, rows, LOST));
}

/** Copies the range's first row into its others. */
export function fillDown(table: Table, { rows, columnIds }: CellRange): Table {
  return editTyped(table, columnIds, (column) => filled(column, rows, column.codes[rows[0]]));
}

/**
 * Writes a block from the range's first cell on, repeating it if the range is the larger. Where the block is the
 * larger, the rest goes in new rows and columns at the table's end. A short row of the block leaves its last cells alone.
 */
export function writeBlock(table: Table, range: CellRange, block: TextGrid): Table {
  const width = widthOf(block);
  const newRows = Math.max(0, block.length - range.rows.length);
  const newColumns = Math.max(0, width - range.columnIds.length);
  checkTableSize(rowCount(table) + newRows, table.columns.length + newColumns);

  const rows = new Uint32Array(range.rows.length + newRows);
  rows.set(range.rows);
  for (let added = 0; added < newRows; added++) rows[range.rows.length + added] = rowCount(table) + added;

  const longer = insertRows(table, rowCount(table), newRows);
  const grown = addEmptyColumns(longer, newColumns);
  const columnIds = [...range.columnIds, ...grown.columns.slice(table.columns.length).map(({ id }) => id)];
  const texts = Array.from({ length: width }, (_, place) => block.map((row) => row.at(place)));
  const numbers = new Map(
    columnsById(grown, columnIds).flatMap((column, place) => {
      const pasted = texts[place % width];
      return takesNumbers(column, pasted, place >= range.columnIds.length) ? [[column, marksProvedBy(pasted)]] : [];
    }),
  );
  const allMarks = [...new Set([...numbers.values()].flat())];

  return editColumns(grown, columnIds, (column, place) => {
    const textAt = (index: number): string | undefined => texts[place % width][index % block.length];
    const marks = numbers.get(column);
    if (!marks) return withValues(column, rows, textAt);
    return withValues(column.type === 'numeric' ? column : asNumeric(column), rows, (index) => {
      const text = textAt(index);
      return text && soleReading(text, readingsOf(text, marks, allMarks), rows[index], column.name);
    });
  });
}

export function widthOf(block: TextGrid): number {
  return block.reduce((width, row) => Math.max(width, row.length), 0);
}

/** A column that is new takes the type of what is pasted. So does an empty one, if a fraction shows that these are no codes. */
function takesNumbers(column: Column, pasted: readonly (string | undefined)[], isNew: boolean): boolean {
  if (column.type !== 'nominal') return column.type === 'numeric';
  if (column.codes.some((code) => code >= FIRST_VALUE)) return false;
  const readings = [...new Set(pasted)].flatMap((text) => (text ? [readingsOf(text)] : []));
  if (readings.length === 0 || readings.some(({ length }) => length === 0)) return false;
  return isNew || readings.flat().some((number) => number.includes('.'));
}

/** Of an empty column, whose dictionary may still hold the words that were cleared from it. */
function asNumeric(column: Column): Column {
  return { ...compactColumn(column), type: 'numeric' };
}

function filled(column: Column, rows: Uint32Array, code: number): Column {
  if (rows.every((row) => column.codes[row] === code)) return column;
  const codes = sharedCopy(column.codes);
  for (let i = 0; i < rows.length; i++) codes[rows[i]] = code;
  return { ...column, codes };
}

function editTyped(table: Table, ids: readonly number[], edit: (column: Column) => Column): Table {
  const typedIds = typedAmong(columnsById(table, ids)).map(({ id }) => id);
  return editColumns(table, typedIds, edit);
}

function editColumns(table: Table, ids: readonly number[], edit: (column: Column, place: number) => Column): Table {
  const edited = new Map(columnsById(table, ids).map((column, place) => [column.id, edit(column, place)]));
  const columns = table.columns.map((column) => edited.get(column.id) ?? column);
  return columns.every((column, place) => column === table.columns[place]) ? table : { ...table, columns };
}
