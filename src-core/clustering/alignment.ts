import { commonestColumn, type Contingency } from '../granules/contingency';
import { membersOf } from '../granules/partition';

/** An order of a contingency table's rows and columns. */
export interface Alignment {
  readonly rows: Int32Array;
  readonly columns: Int32Array;
  /** By row: the column that holds most of it. */
  readonly matchOf: Int32Array;
}

const NONE = -1;

/**
 * Brings the large cells to the diagonal. Rows keep their order, except that those with the same match stand together.
 * A column stands level with the row that gives it most, of those that it matches if there are any. So the table is
 * diagonal for identical clusterings, and a staircase where one refines the other. O(cells).
 */
export function alignmentOf(table: Contingency): Alignment {
  const matchOf = new Int32Array(table.rowTotals.length).map((_, row) => commonestColumn(table, row));
  const firstMatched = new Int32Array(table.columnTotals.length);
  for (let row = matchOf.length - 1; row >= 0; row--) firstMatched[matchOf[row]] = row;
  const rows = orderBy(
    matchOf.map((column) => firstMatched[column]),
    matchOf.length,
  );
  return { rows, columns: orderBy(levelsOf(table, rows, matchOf), 2 * rows.length), matchOf };
}

/** By column: twice the place of its row, and one more if it is not that row's match. */
function levelsOf(table: Contingency, rows: Int32Array, matchOf: Int32Array): Int32Array {
  const { starts, columnOf, counts, columnTotals, total } = table;
  const levels = new Int32Array(columnTotals.length);
  const claims = new Float64Array(columnTotals.length).fill(NONE);
  for (let place = 0; place < rows.length; place++) {
    const row = rows[place];
    for (let cell = starts[row]; cell < starts[row + 1]; cell++) {
      const column = columnOf[cell];
      const isMatch = column === matchOf[row];
      const claim = counts[cell] + (isMatch ? total : 0);
      if (claim <= claims[column]) continue;
      claims[column] = claim;
      levels[column] = 2 * place + (isMatch ? 0 : 1);
    }
  }
  return levels;
}

/** A stable counting sort. */
function orderBy(keys: Int32Array, keyCount: number): Int32Array {
  return membersOf({ blockOf: keys, blockCount: keyCount }).rows;
}
