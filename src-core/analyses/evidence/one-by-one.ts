import { partOf, type Context } from '../../base/context';
import { UserError } from '../../base/errors';
import type { CombinationRule, RuleVariant } from '../../catalogue/combination-rules';
import { PastLimit } from '../../evidence/rules/index';
import { choiceOf, tryToCombine } from './combination';
import { massColumns, type MassColumn, type Outcome } from './mass-columns';
import { tickedRules } from './rule-comparison';
import type { Scene } from './scene';

const MOST_SETS = 7;
/** Each step starts again from the first source, so the work grows with the square of this. */
const MOST_SOURCES = 50;
/** For each step under each rule. */
const ALLOWANCE = { products: 500_000, focalSets: 5000 };

/** The result of the first few sources. Its K is null if it is past the allowance. */
export type Step = { sourceCount: number; conflict: number | null } & MassColumn;

/** The result of the first two sources, of the first three, and so on, as papers tabulate it. */
export interface OneByOne {
  chosen: RuleVariant;
  /** The names of the sources that are added, in order. */
  sources: string[];
  /** How many more there are. */
  unlisted: number;
  sets: number[][];
  /** The place among `sets` of the one whose mass is charted. */
  charted: number;
  rules: { rule: CombinationRule; steps: Step[] }[];
}

/** Under each ticked rule. Null unless there are three or more sources, all complete, and some step has a result. */
export function oneByOneOf(scene: Scene, context: Context): OneByOne | null {
  if (scene.faulty.length > 0 || scene.witnesses.length < 3) return null;
  const witnesses = scene.witnesses.slice(0, MOST_SOURCES);
  const chosen = choiceOf(scene);
  const ticked = tickedRules(scene);
  const outcomes = ticked.map((rule, index) =>
    outcomesOf({ ...scene, witnesses }, { ...chosen, rule }, partOf(context, index, ticked.length)),
  );
  const { sets, columnOf } = massColumns(outcomes.flat(), MOST_SETS);
  if (sets.length === 0) return null;

  const rules = ticked.map((rule, index) => ({
    rule,
    steps: outcomes[index].map((outcome, step) => ({
      sourceCount: step + 2,
      conflict: outcome instanceof UserError ? null : outcome.conflict,
      ...columnOf(outcome),
    })),
  }));
  return {
    chosen,
    sources: witnesses.map(({ name }) => name),
    unlisted: scene.witnesses.length - witnesses.length,
    sets,
    charted: chartedOf(scene, sets, rules),
    rules,
  };
}

function outcomesOf({ frame, witnesses }: Scene, variant: RuleVariant, context: Context): Outcome[] {
  const outcomes: Outcome[] = [];
  for (let count = 2; count <= witnesses.length; count++) {
    const last = outcomes.at(-1);
    const first = { frame, witnesses: witnesses.slice(0, count) };
    const stage = partOf(context, count - 2, witnesses.length - 1);
    outcomes.push(last instanceof PastLimit ? last : tryToCombine(first, { ...variant, allowance: ALLOWANCE }, stage));
  }
  return outcomes;
}

/** The user's choice, or else the set on which the rules end up heaviest. ∅ and Θ are no answer, and so come last. */
function chartedOf({ frame, settings }: Scene, sets: number[][], rules: OneByOne['rules']): number {
  const wanted = settings.view?.charted;
  const chosen = sets.findIndex(
    (set) => set.length === wanted?.length && set.every((position) => wanted.includes(frame.names[position])),
  );
  if (chosen >= 0) return chosen;
  const totals = sets.map((set, place) =>
    set.length === 0 || set.length === frame.names.length
      ? -1
      : rules.reduce((total, { steps }) => total + (steps.at(-1)!.masses?.[place] ?? 0), 0),
  );
  return totals.indexOf(Math.max(...totals));
}
