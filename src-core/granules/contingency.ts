import { membersOf, type Partition } from './partition';

/**
 * How many objects each block of one partition (a row) shares with each block of another (a column). Only cells
 * above zero are kept: those of row r, by ascending column, run from `starts[r]` up to `starts[r + 1]`.
 */
export interface Contingency {
  readonly starts: Int32Array;
  readonly columnOf: Int32Array;
  readonly counts: Uint32Array;
  readonly rowTotals: Uint32Array;
  readonly columnTotals: Uint32Array;
  readonly total: number;
}

/** O(objects) in time and memory, however many blocks there are. */
export function contingencyOf(first: Partition, second: Partition, weights?: Uint32Array): Contingency {
  const isSmall = first.blockCount * second.blockCount <= 4 * first.blockOf.length;
  return withTotals((isSmall ? countDensely : countSparsely)(first, second, weights), second.blockCount);
}

/** The table in which the rows of each block of `merged` are added up. O(cells). */
export function mergeRows({ starts, columnOf, counts, columnTotals }: Contingency, merged: Partition): Contingency {
  const blockOf = new Int32Array(counts.length);
  for (let row = 0; row < merged.blockOf.length; row++) {
    for (let cell = starts[row]; cell < starts[row + 1]; cell++) blockOf[cell] = merged.blockOf[row];
  }
  return contingencyOf({ ...merged, blockOf }, { blockOf: columnOf, blockCount: columnTotals.length }, counts);
}

/** The column that holds most of a row; of several, the first. O(the row's cells). */
export function commonestColumn({ starts, columnOf, counts }: Contingency, row: number): number {
  let largest = starts[row];
  for (let cell = largest + 1; cell < starts[row + 1]; cell++) if (counts[cell] > counts[largest]) largest = cell;
  return columnOf[largest];
}

export type SparseCounts = Pick<Contingency, 'starts' | 'columnOf' | 'counts'>;

export function withTotals({ starts, columnOf, counts }: SparseCounts, columns: number): Contingency {
  const rowTotals = new Uint32Array(starts.length - 1);
  const columnTotals = new Uint32Array(columns);
  let total = 0;
  for (let row = 0; row < rowTotals.length; row++) {
    for (let cell = starts[row]; cell < starts[row + 1]; cell++) {
      rowTotals[row] += counts[cell];
      columnTotals[columnOf[cell]] += counts[cell];
    }
    total += rowTotals[row];
  }
  return { starts, columnOf, counts, rowTotals, columnTotals, total };
}

function countDensely(first: Partition, second: Partition, weights?: Uint32Array): SparseCounts {
  const { blockOf: rowOf, blockCount: height } = first;
  const { blockOf: columnOf, blockCount: width } = second;
  const objects = rowOf.length;
  const grid = new Uint32Array(height * width);
  for (let object = 0; object < objects; object++) {
    grid[rowOf[object] * width + columnOf[object]] += weights ? weights[object] : 1;
  }
  return filledCells(grid, height, width, objects);
}

/** Packs the cells above zero into the part of the grid that has been read already. */
function filledCells(grid: Uint32Array, height: number, width: number, objects: number): SparseCounts {
  const starts = new Int32Array(height + 1);
  const columnOf = new Int32Array(Math.min(grid.length, objects + 1));
  let cells = 0;
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      // Which cells are empty cannot be predicted, so each is written, and an empty one then written over.
      const count = grid[row * width + column];
      columnOf[cells] = column;
      grid[cells] = count;
      cells += Math.min(count, 1);
    }
    starts[row + 1] = cells;
  }
  return { starts, columnOf: columnOf.slice(0, cells), counts: grid.slice(0, cells) };
}

/** Sorts the objects by column and then, stably, by row, so that each cell is one run. */
function countSparsely(first: Partition, second: Partition, weights?: Uint32Array): SparseCounts {
  const byColumn = membersOf(second).rows;
  const byRow = membersOf({ blockOf: byColumn.map((object) => first.blockOf[object]), blockCount: first.blockCount });

  const starts = new Int32Array(first.blockCount + 1);
  const columnOf = new Int32Array(byColumn.length);
  const counts = new Uint32Array(byColumn.length);
  let cells = 0;
  for (let row = 0; row < first.blockCount; row++) {
    for (let place = byRow.starts[row]; place < byRow.starts[row + 1]; place++) {
      const object = byColumn[byRow.rows[place]];
      const column = second.blockOf[object];
      if (cells === starts[row] || columnOf[cells - 1] !== column) columnOf[cells++] = column;
      counts[cells - 1] += weights ? weights[object] : 1;
    }
    starts[row + 1] = cells;
  }
  return { starts, columnOf: columnOf.slice(0, cells), counts: counts.slice(0, cells) };
}
