import { partOf, type Context } from '../../base/context';
import { comparedRules, type CombinationRule, type RuleVariant } from '../../catalogue/combination-rules';
import { choiceOf, tryToCombine } from './combination';
import { massColumns, type MassColumn } from './mass-columns';
import type { Scene } from './scene';

const MOST_SETS = 16;
/** For each rule: little enough that all of them follow the typing. */
const ALLOWANCE = { products: 500_000, focalSets: 100_000 };

export type RuleColumn = { rule: CombinationRule } & MassColumn;

export interface RuleComparison {
  /** The rule in use. Its options hold for the others too. */
  chosen: RuleVariant;
  sets: number[][];
  columns: RuleColumn[];
  /** Whether the sources' own weights differ. */
  isWeighted: boolean;
  /** The names of the sources, in the order of a column's `shares`. */
  sources: string[];
}

export function tickedRules({ settings: { rule, view } }: Scene): CombinationRule[] {
  return comparedRules(rule, view?.compared);
}

/** Several rules on the same sources. Null unless there are two or more sources, all complete. */
export function ruleComparisonOf(scene: Scene, context: Context, rules = tickedRules(scene)): RuleComparison | null {
  const { witnesses, faulty } = scene;
  if (faulty.length > 0 || witnesses.length < 2) return null;

  const chosen = choiceOf(scene);
  const outcomes = rules.map((rule, index) =>
    tryToCombine(scene, { ...chosen, rule, allowance: ALLOWANCE }, partOf(context, index, rules.length)),
  );
  const { sets, columnOf } = massColumns(outcomes, MOST_SETS);
  return {
    chosen,
    sets,
    columns: rules.map((rule, index) => ({ rule, ...columnOf(outcomes[index]) })),
    isWeighted: witnesses.some(({ weight }) => weight !== witnesses[0].weight),
    sources: witnesses.map(({ name }) => name),
  };
}
