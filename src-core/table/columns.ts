import { UserError } from '../base/errors';
import { checkTableSize, LIMITS } from '../base/limits';
import { counted, formatCount, freeName, quoted } from '../catalogue/wording';
import { missingCells } from './cells-builder';
import { replaceColumn, setRole } from './edits';
import { asColumnName, columnById, columnsById, rowCount, type Column, type NewColumn, type Table } from './table';

/**
 * Appends columns, with ids from `table.nextColumnId` on. A name that is taken gets a number, and a new decision or
 * identifier displaces the old one.
 */
export function addColumns(table: Table, added: readonly NewColumn[]): Table {
  const rows = rowCount(table);
  checkTableSize(rows, table.columns.length + added.length);
  const taken = new Set(table.columns.map(({ name }) => name));
  const columns = added.map((column, index): Column => {
    if (column.codes.length !== rows) {
      const cells = counted(column.codes.length, 'cell');
      throw new UserError(
        `${quoted(column.name)} has ${cells}, but ${quoted(table.name)} has ${counted(rows, 'row')}.`,
      );
    }
    const name = freeName(checkedName(column.name), taken);
    taken.add(name);
    return { ...column, id: table.nextColumnId + index, name, role: 'unused' };
  });
  const grown = { ...table, columns: [...table.columns, ...columns], nextColumnId: table.nextColumnId + added.length };
  return columns.reduce((result: Table, { id }, index) => setRole(result, id, added[index].role), grown);
}

/** Appends empty condition columns, each named by its place or else by the next free number. */
export function addEmptyColumns(table: Table, count: number): Table {
  if (count === 0) return table;
  const rows = rowCount(table);
  checkTableSize(rows, table.columns.length + count);
  const taken = new Set(table.columns.map(({ name }) => name));
  let number = table.columns.length;
  const added = Array.from({ length: count }, (_, offset): Column => {
    do number++;
    while (taken.has(`Column ${number}`));
    return {
      id: table.nextColumnId + offset,
      name: `Column ${number}`,
      type: 'nominal',
      role: 'condition',
      ...missingCells(rows),
    };
  });
  return { ...table, columns: [...table.columns, ...added], nextColumnId: table.nextColumnId + count };
}

/** An empty condition column before the given one, or last. Its id is `table.nextColumnId`. */
export function insertColumn(table: Table, beforeId: number | null): Table {
  return moveColumn(addEmptyColumns(table, 1), table.nextColumnId, beforeId);
}

export function deleteColumns(table: Table, ids: readonly number[]): Table {
  const deleted = new Set(columnsById(table, ids));
  return withColumns(
    table,
    table.columns.filter((column) => !deleted.has(column)),
  );
}

/** A hidden column is only out of sight: analyses and exports still use it. */
export function setHidden(table: Table, ids: readonly number[], hidden: boolean): Table {
  const changed = new Set(columnsById(table, ids).filter((column) => Boolean(column.hidden) !== hidden));
  return withColumns(
    table,
    table.columns.map((column) => (changed.has(column) ? { ...column, hidden: hidden || undefined } : column)),
  );
}

/** Puts a column before another, or last. */
export function moveColumn(table: Table, id: number, beforeId: number | null): Table {
  if (id === beforeId) return table;
  const moved = columnById(table, id);
  const others = table.columns.filter((column) => column !== moved);
  const place = beforeId === null ? others.length : others.indexOf(columnById(table, beforeId));
  return withColumns(table, others.toSpliced(place, 0, moved));
}

export function renameColumn(table: Table, id: number, typed: string): Table {
  const column = columnById(table, id);
  const name = checkedName(typed);
  if (name === column.name) return table;
  if (table.columns.some((other) => other.name === name)) {
    throw new UserError(`A column is already called ${quoted(name)}. Choose another name.`);
  }
  return replaceColumn(table, { ...column, name });
}

function checkedName(typed: string): string {
  const name = asColumnName(typed);
  if (name === '') throw new UserError('A column needs a name.');
  if (name.length > LIMITS.valueLength) {
    throw new UserError(`A column’s name can have at most ${formatCount(LIMITS.valueLength)} characters.`);
  }
  return name;
}

/** The table itself when nothing has changed, so that no undo step is made. */
function withColumns(table: Table, columns: readonly Column[]): Table {
  if (columns.length === table.columns.length && columns.every((column, at) => column === table.columns[at]))
    return table;
  if (columns.every(({ hidden }) => hidden)) throw new UserError(`${quoted(table.name)} needs one column on show.`);
  return { ...table, columns };
}
