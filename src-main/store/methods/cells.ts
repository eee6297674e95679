import { z } from 'zod';
import { UserError } from '#core/errors';
import { readCopiedCells, writeCopiedCells } from '#core/formats/copied-cells';
import { completions } from '#core/table/completion';
import { setCell } from '#core/table/edits';
import * as ranges from '#core/table/range-edits';
import * as rowEdits from '#core/table/row-edits';
import { columnById, rowCount } from '#core/table/table';
import { counted, grouped } from '#core/wording';
import { cellRange, rangeSchema } from '../ranges';
import { positionOf, viewSchema } from '../views';
import { method } from '../workspace';

const MOST_COPIED_CELLS = 5_000_000;

/**
 * `row` counts among the rows that the view shows; past the last, the text goes in a new row. Answers with the row's
 * position after the edit, which a sort may have changed, or null if a filter now hides it.
 */
export const editCell = method(
  z.object({
    tableId: z.int(),
    view: viewSchema.prefault({}),
    row: z.int().nonnegative(),
    columnId: z.int(),
    text: z.string(),
  }),
  (workspace, { tableId, view, row: start, columnId, text }) => {
    const end = rowCount(workspace.table(tableId));
    const row = cellRange(workspace, { tableId, view, start, length: 1, columnIds: [columnId] }).rows.at(0) ?? end;
    workspace.editTable(tableId, row === end ? 'Add row' : 'Edit cell', (table) =>
      setCell(rowEdits.insertRows(table, end, row === end ? 1 : 0), row, columnId, text),
    );
    return positionOf(workspace, tableId, view, row);
  },
);

export const completeValue = method(
  z.object({ tableId: z.int(), columnId: z.int(), text: z.string() }),
  (workspace, { tableId, columnId, text }) => completions(columnById(workspace.table(tableId), columnId), text),
);

export const clearCells = method(rangeSchema.extend({ isCut: z.boolean().default(false) }), (workspace, shown) => {
  const range = cellRange(workspace, shown);
  const label = `${shown.isCut ? 'Cut' : 'Clear'} ${counted(range.rows.length * range.columnIds.length, 'cell')}`;
  workspace.editTable(shown.tableId, label, (table) => ranges.clearRange(table, range));
});

/** A range of one row takes the values of the row above it. */
export const fillDown = method(rangeSchema, (workspace, shown) => {
  const source = shown.length === 1 && shown.start > 0 ? { ...shown, start: shown.start - 1, length: 2 } : shown;
  workspace.editTable(shown.tableId, 'Fill down', (table) => ranges.fillDown(table, cellRange(workspace, source)));
});

export const cellsAsText = method(rangeSchema, (workspace, shown) => {
  const range = cellRange(workspace, shown);
  if (range.rows.length * range.columnIds.length > MOST_COPIED_CELLS) {
    throw new UserError(
      `At most ${grouped(MOST_COPIED_CELLS)} cells can be copied. Select fewer, or export the table.`,
    );
  }
  return writeCopiedCells(ranges.readRange(workspace.table(shown.tableId), range));
});

/** Pastes from the range's first cell, or all over a range that the text tiles. Answers with the size pasted. */
export const pasteText = method(rangeSchema.extend({ text: z.string() }), (workspace, { text, ...shown }) => {
  const block = readCopiedCells(text);
  const blockWidth = ranges.widthOf(block);
  const selected = cellRange(workspace, shown);
  const tiles = selected.rows.length % block.length === 0 && shown.columnIds.length % blockWidth === 0;
  const height = Math.max(block.length, tiles ? selected.rows.length : 0);
  const width = Math.max(blockWidth, tiles ? shown.columnIds.length : 0);

  const visible = workspace.table(shown.tableId).columns.flatMap(({ id, hidden }) => (hidden ? [] : [id]));
  const first = shown.columnIds.length > 0 ? visible.indexOf(shown.columnIds[0]) : visible.length;
  if (first < 0) throw new UserError('The column to paste in is no longer on show. Choose a cell, and paste again.');
  const range = cellRange(workspace, { ...shown, length: height, columnIds: visible.slice(first, first + width) });
  workspace.editTable(shown.tableId, `Paste ${counted(height * width, 'cell')}`, (table) =>
    ranges.writeBlock(table, range, block),
  );
  return { height, width };
});

/** Inserts as many rows as the range has. Answers with the first one's position, or null if a filter hides it. */
export const insertRows = method(rangeSchema.extend({ side: z.enum(['above', 'below']) }), (workspace, shown) => {
  const { rows } = cellRange(workspace, shown);
  const count = Math.max(1, rows.length);
  let before = rowCount(workspace.table(shown.tableId));
  if (rows.length > 0) before = shown.side === 'above' ? rows[0] : rows[rows.length - 1] + 1;
  workspace.editTable(shown.tableId, `Insert ${counted(count, 'row')}`, (table) =>
    rowEdits.insertRows(table, before, count),
  );
  return positionOf(workspace, shown.tableId, shown.view, before);
});

export const deleteRows = method(rangeSchema, (workspace, shown) => {
  const { rows } = cellRange(workspace, shown);
  workspace.editTable(shown.tableId, `Delete ${counted(rows.length, 'row')}`, (table) =>
    rowEdits.deleteRows(table, rows),
  );
});
