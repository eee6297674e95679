import { z } from 'zod';
import type { CellRange } from '#core/table/range-edits';
import { rowCount } from '#core/table/table';
import { sequence } from '#core/table/vectors';
import { shownRows, viewSchema } from './views';
import type { Workspace } from './workspace';

/** A rectangle of the grid: `length` of the rows on show, from the position `start`, in some columns. */
export const rangeSchema = z.object({
  tableId: z.int(),
  view: viewSchema,
  start: z.int().nonnegative(),
  length: z.int().nonnegative(),
  columnIds: z.array(z.int()),
});

export type ShownRange = z.input<typeof rangeSchema>;

/** The table's cells that a rectangle covers. Positions past the last row on show are left out. */
export function cellRange(workspace: Workspace, { tableId, view, start, length, columnIds }: ShownRange): CellRange {
  const shown = shownRows(workspace, tableId, view);
  const available = Math.max(0, rowCount(workspace.table(tableId)) - start);
  return { rows: shown?.subarray(start, start + length) ?? sequence(Math.min(length, available), start), columnIds };
}
