import type { Context } from '../../context';
import type { TableSource } from '../../evidence/settings';
import { summarise, type BeliefSummary } from '../../evidence/summary';
import { jointGranulation, massesFromTable, usedAttributeIds, type TableOrigin } from '../../evidence/table-source';
import { inputTable, type Inputs } from '../analysis';
import type { Scene } from './scene';

/** A table that several sources sum up, so that they are not independent as the conjunctive rules assume. */
export interface SharedTable {
  tableId: number;
  table: string;
  /** `ownAttributeIds` are a source's attributes without those of the sources before it. */
  sources: { id: number; name: string; ownAttributeIds: number[] }[];
  /** What all their attributes say together. Null if the sources differ on when objects are indiscernible. */
  joint: { belief: BeliefSummary; origin: TableOrigin } | null;
}

export function sharedTablesOf(inputs: Inputs, { frame, settings, witnesses }: Scene, context: Context): SharedTable[] {
  const ready = new Set(witnesses.map(({ id }) => id));
  const summaries = settings.sources.filter(
    (source): source is TableSource => source.kind === 'table' && ready.has(source.id),
  );
  return [...new Set(summaries.map(({ tableId }) => tableId))].flatMap((tableId) => {
    const members = summaries.filter((source) => source.tableId === tableId);
    if (members.length < 2) return [];

    const table = inputTable(inputs, tableId);
    const taken = new Set<number>();
    const sources = members.map((source) => {
      const ownAttributeIds = usedAttributeIds(table, source).filter((id) => !taken.has(id));
      for (const id of ownAttributeIds) taken.add(id);
      return { id: source.id, name: source.name, ownAttributeIds };
    });
    const granulation = jointGranulation(table, members);
    const read = granulation && massesFromTable(table, granulation, frame, context);
    const joint = read && { belief: summarise(read.masses, frame, settings.listed, context), origin: read.origin };
    return [{ tableId, table: table.name, sources, joint }];
  });
}
