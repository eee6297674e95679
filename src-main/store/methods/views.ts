import { z } from 'zod';
import { selectRows } from '#core/granules/selection';
import { attributeOf, valueOf } from '#core/table/attribute';
import { checkCriterion, criterionSchema } from '#core/table/filter';
import { findCell, searchSchema } from '#core/table/find';
import { replaceInCells } from '#core/table/replace';
import { columnById, columnsById, rowCount, takeRows } from '#core/table/table';
import { counted } from '#core/wording';
import { addTable } from '../add-table';
import { positionOf, rowsOnShow, shownRows, tableConflicts, viewSchema } from '../views';
import { method } from '../workspace';

const MOST_CHOICES = 2000;

const inView = z.object({ tableId: z.int(), view: viewSchema });
const searchInView = inView.extend({ search: searchSchema, columnIds: z.array(z.int()) });
const positionSchema = z.int().nonnegative();

/** How many rows show; and, if the view marks conflicts, how many the whole table has. */
export const viewSummary = method(inView, (workspace, { tableId, view }) => {
  const conflicts = view.conflicts && tableConflicts(workspace, tableId);
  return {
    shown: shownRows(workspace, tableId, view)?.length ?? rowCount(workspace.table(tableId)),
    conflicts: conflicts && { rows: conflicts.rowCount, granules: conflicts.granuleCount },
  };
});

/** The values to choose from in a filter. None, if they are too many to list. */
export const filterChoices = method(
  z.object({ tableId: z.int(), columnId: z.int() }),
  (workspace, { tableId, columnId }) => {
    const attribute = attributeOf(columnById(workspace.table(tableId), columnId));
    const length = attribute.valueCount <= MOST_CHOICES ? attribute.valueCount : 0;
    return Array.from({ length }, (_, index) => valueOf(attribute, index + 1)!);
  },
);

export const checkFilter = method(
  z.object({ tableId: z.int(), criterion: criterionSchema }),
  (workspace, { tableId, criterion }) =>
    checkCriterion(columnById(workspace.table(tableId), criterion.columnId), criterion),
);

/** Copies the rows on show, in their order, and returns the new table's id. */
export const keepViewAsTable = method(inView, (workspace, { tableId, view }) => {
  const table = workspace.table(tableId);
  const rows = rowsOnShow(workspace, tableId, view);
  const kind = view.conflicts === 'only' ? 'conflicts' : rows.length < rowCount(table) ? 'filtered' : 'sorted';
  return addTable(workspace, 'Keep as a new table', { ...takeRows(table, rows), name: `${table.name} (${kind})` });
});

/** Holds `length` of the rows on show, from the position `start`, as a selection. */
export const selectShownRows = method(
  inView.extend({ start: positionSchema, length: positionSchema }),
  (workspace, { tableId, view, start, length }) => {
    const table = workspace.table(tableId);
    const isChosen = new Uint8Array(rowCount(table));
    for (const row of rowsOnShow(workspace, tableId, view).subarray(start, start + length)) isChosen[row] = 1;
    const selection = selectRows(table, (row) => isChosen[row] === 1);
    return { tableId, selectionId: workspace.keepSelection(selection), count: selection.count };
  },
);

export const positionOfRow = method(inView.extend({ row: positionSchema }), (workspace, { tableId, view, row }) =>
  positionOf(workspace, tableId, view, row),
);

export const findInView = method(
  searchInView.extend({
    from: z.object({ position: positionSchema, columnId: z.int() }),
    direction: z.enum(['here', 'next', 'previous']),
  }),
  (workspace, { tableId, view, search, columnIds, from, direction }) => {
    const columns = columnsById(workspace.table(tableId), columnIds);
    const start = { position: from.position, column: Math.max(0, columnIds.indexOf(from.columnId)) };
    const match = findCell(columns, rowsOnShow(workspace, tableId, view), search, start, direction);
    if (!match) return null;
    const { position, column, number, count } = match;
    return { cell: { position, columnId: columnIds[column] }, number, count };
  },
);

/** Replaces in the row at `position`, or else in all the rows on show. Returns how many cells changed. */
export const replaceInView = method(
  searchInView.extend({ replacement: z.string(), position: positionSchema.optional() }),
  (workspace, { tableId, view, search, columnIds, replacement, position }) => {
    const before = workspace.table(tableId);
    const shown = rowsOnShow(workspace, tableId, view);
    const rows = position === undefined ? shown : shown.subarray(position, position + 1);
    const { table, count } = replaceInCells(before, columnsById(before, columnIds), rows, search, replacement);
    if (count > 0) workspace.editTable(tableId, `Replace in ${counted(count, 'cell')}`, () => table);
    return count;
  },
);
