import type { Context } from '../../base/context';
import { itemsOf } from '../../evidence/batch';
import { evidenceSettingsSchema, type EvidenceSettings } from '../../evidence/settings';
import type { Analysis, Inputs } from '../analysis';
import { jointCountsOf, type JointCount } from './cases';
import { combinationOf, type Combination } from './combination';
import { explanationOf, type Explanation } from './explanation';
import { itemTableOf, type ItemTable } from './items';
import { leaveOneOutOf, type LeaveOneOut } from './leave-one-out';
import { oneByOneOf, type OneByOne } from './one-by-one';
import { wants, type ResultPart } from './parts';
import { ruleComparisonOf, type RuleComparison } from './rule-comparison';
import type { SourceResult } from './reading';
import { linkedTableIds, sceneOf } from './scene';
import { selectionOf, selectorSchema, type EvidenceSelector } from './select';
import type { SharedTable } from './shared-tables';
import { uncertaintyTableOf, type UncertaintyTable } from './uncertainty-table';

export { defaultEvidenceSettings } from '../../evidence/settings';
export type { Combination, EvidenceSelector, EvidenceSettings, SourceResult };

export interface EvidenceResult {
  /** The one part that was asked for. What only the others need is then null. */
  part: ResultPart | null;
  /** The frame in use. Sets are positions in it. */
  frame: string[];
  /** The stored sources, and then those that follow from them. */
  sources: SourceResult[];
  combination: Combination;
  rules: RuleComparison | null;
  oneByOne: OneByOne | null;
  leaveOneOut: LeaveOneOut | null;
  uncertainty: UncertaintyTable | null;
  explanation: Explanation | null;
  sharedTables: SharedTable[];
  jointCounts: JointCount[];
  /** Null unless there are many questions. */
  items: ItemTable | null;
}

export const evidence: Analysis<EvidenceSettings, EvidenceResult, EvidenceSelector> = {
  settings: evidenceSettingsSchema,
  selector: selectorSchema,
  tableIds: (settings) => {
    const sources = [settings, ...itemsOf(settings)].flatMap((item) => item.sources);
    return [...new Set(linkedTableIds({ ...settings, sources }))];
  },

  run: (inputs, settings, context) => resultPart(inputs, settings, null, context),
  select: selectionOf,
};

export function resultPart(
  inputs: Inputs,
  settings: EvidenceSettings,
  part: ResultPart | null,
  context: Context,
): EvidenceResult {
  // The summary lists no source's focal sets or measures, and the editors need only those that were not typed.
  const listsNone = part === 'summary' && settings.sources.every(({ kind }) => kind === 'typed');
  const scene = sceneOf(inputs, listsNone ? { ...settings, listed: 1 } : settings, context);
  const combination = combinationOf(scene, context);
  return {
    part,
    frame: [...scene.frame.names],
    sources: scene.readings.map(({ result }) => (listsNone ? withoutMeasures(result) : result)),
    rules: wants(part, 'rules') ? ruleComparisonOf(scene, context) : null,
    oneByOne: wants(part, 'rules') ? oneByOneOf(scene, context) : null,
    leaveOneOut: wants(part, 'sensitivity') ? leaveOneOutOf(scene, combination, context) : null,
    uncertainty: wants(part, 'uncertainty') ? uncertaintyTableOf(scene, combination) : null,
    items: wants(part, 'items') ? itemTableOf(inputs, scene, context) : null,
    sharedTables: scene.sharedTables,
    jointCounts: scene.faulty.length > 0 ? [] : jointCountsOf(inputs, settings.sources),
    combination: combination.status === 'combined' ? { ...combination, masses: undefined } : combination,
    explanation: explanationOf(scene, combination, part, context),
  };
}

function withoutMeasures(source: SourceResult): SourceResult {
  return source.status === 'ready' ? { ...source, belief: { ...source.belief, hypotheses: [] } } : source;
}
