import { z } from 'zod';
import type { Context } from '../../context';
import { UserError } from '../../errors';
import { granuleOfCase, objectsOfGranule } from '../../evidence/case-source';
import type { EvidenceSettings } from '../../evidence/settings';
import { jointGranulation, objectsBehindMass } from '../../evidence/table-source';
import type { Selection } from '../../granules/selection';
import { inputTable, type Inputs } from '../analysis';

/** The mass that a source from a table gives to a set of classes. */
export const selectorSchema = z.object({
  sourceId: z.int(),
  /** Other sources from the same table, if the mass is the joint one. */
  jointWith: z.array(z.int()).optional(),
  classes: z.array(z.string()),
});

export type EvidenceSelector = z.infer<typeof selectorSchema>;

export function selectionOf(
  inputs: Inputs,
  settings: EvidenceSettings,
  { sourceId, jointWith = [], classes }: EvidenceSelector,
  context: Context,
): Selection {
  const source = settings.sources.find(({ id }) => id === sourceId);
  if (!source || !('tableId' in source))
    throw new UserError('Only a source from a table has objects behind its masses.');
  const table = inputTable(inputs, source.tableId);
  if (source.kind === 'case') return objectsOfGranule(granuleOfCase(table, source.values), classes);
  const others = settings.sources.filter((other) => other.kind === 'table').filter(({ id }) => jointWith.includes(id));
  const granulation = others.length > 0 ? jointGranulation(table, [source, ...others]) : source;
  if (!granulation) throw new UserError('These sources have no joint masses.');
  return objectsBehindMass(table, granulation, classes, context);
}
