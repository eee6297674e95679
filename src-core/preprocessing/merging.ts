import { firstRowsOf, granulesOf, refine, type Partition } from '../granules/partition';
import { attributeOf } from '../table/attribute';
import { FIRST_VALUE, LOST } from '../table/dictionary';
import { rowCount, takeRows, type Column, type Table } from '../table/table';
import { sharedVector } from '../table/vectors';

export interface Merged {
  table: Table;
  /** By original row: the row that now stands for it. */
  rowOf: Int32Array;
}

/**
 * Rows that agree on every condition and on the decision become one, with their summed weight and the id and
 * identifier of the first. Other columns go, since a merged row has no one value in them. O(rows · attributes).
 */
export function mergeDuplicates(table: Table): Merged {
  const compared = table.columns.filter(({ role }) => role === 'condition' || role === 'decision');
  const alike = granulesOf(compared.map(attributeOf), rowCount(table));
  const duplicates = compared.filter(hasKindsOfGap).map(byKindOfGap).reduce(refine, alike);
  const { blockOf: rowOf, blockCount } = duplicates;
  if (blockCount === rowCount(table)) return { table, rowOf };

  const weights = sharedVector<Uint32Array>(Uint32Array, blockCount);
  for (let row = 0; row < rowOf.length; row++) weights[rowOf[row]] += table.weights ? table.weights[row] : 1;
  const columns = table.columns.filter(({ role }) => role !== 'unused' && role !== 'clustering');
  return { table: { ...takeRows({ ...table, columns }, firstRowsOf(duplicates)), weights }, rowOf };
}

function hasKindsOfGap(column: Column): boolean {
  return attributeOf(column).missingCount > 0 && column.codes.some((code) => code !== LOST && code < FIRST_VALUE);
}

function byKindOfGap({ codes }: Column): Partition {
  return { blockOf: Int32Array.from(codes, (code) => Math.min(code, FIRST_VALUE)), blockCount: FIRST_VALUE + 1 };
}
