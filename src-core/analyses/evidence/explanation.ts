import type { Context } from '../../base/context';
import { COMBINATION_RULES, readsReliabilities } from '../../catalogue/combination-rules';
import { EMPTY } from '../../evidence/frame';
import { plausibilityTransform } from '../../evidence/uncertainty';
import { casesAmong } from './cases';
import { clashesOf, type Clashes } from './clashes';
import { CLASS_SIZES_ID } from './class-sizes';
import { choiceOf, type Combination } from './combination';
import { intervalsOf, type Intervals } from './intervals';
import { leadersOf, type Leaders } from './leaders';
import { measureTableOf, type MeasureTable } from './measure-table';
import { wants, type ResultPart } from './parts';
import { sensitivityOf, type Sensitivity } from './sensitivity';
import type { Scene } from './scene';
import { squareOf, type Square } from './square';

/** What a combination says, and how it came about. */
export interface Explanation {
  /** Null where no mass survives. */
  leaders: Leaders | null;
  /** Null there too, and unless asked for. */
  measures: MeasureTable | null;
  /** The greatest plausibility transform, for the sources of a scorecard. */
  transformed: number | null;
  intervals: Intervals;
  clashes: Clashes;
  /** Null unless asked for, and for a single source, under a rule that is no orthogonal sum, or past the limits. */
  square: Square | null;
  /** Null unless asked for, and under a rule that reads no reliabilities. */
  sensitivity: Sensitivity | null;
}

/** Null if the sources could not be combined at all. */
export function explanationOf(
  scene: Scene,
  combination: Combination,
  part: ResultPart | null,
  context: Context,
): Explanation | null {
  if (combination.status === 'unavailable') return null;
  const { frame, settings, witnesses } = scene;
  const view = settings.view ?? {};
  const combined = combination.status === 'combined' ? combination : undefined;
  const masses = combined?.masses ?? [];
  const belief = combined && masses.some(({ set }) => set !== EMPTY) ? combined.belief : null;
  const varied = witnesses.find(({ id }) => id === view.variedId) ?? witnesses[0];
  const clashes = clashesOf(witnesses, combination.conflict, context);
  const isVaried = wants(part, 'sensitivity') && readsReliabilities(settings);
  // The ER rule does not discount.
  const entering =
    settings.rule === 'er' ? witnesses.map((each) => ({ ...each, masses: each.own, reliability: 1 })) : witnesses;
  return {
    leaders: belief && leadersOf(belief.hypotheses),
    measures: belief && wants(part, 'combined') ? measureTableOf(masses, belief, frame, view, context) : null,
    transformed: belief && view.isScorecard ? Math.max(...plausibilityTransform(belief.hypotheses)) : null,
    intervals: intervalsOf(entering, belief, frame, wants(part, 'sources')),
    clashes: { ...clashes, isHigh: clashes.isHigh && !(belief && isBayesian(scene)) },
    square: wants(part, 'conflict') ? squareOf(scene, combination, context) : null,
    sensitivity: isVaried ? sensitivityOf(witnesses, varied, choiceOf(scene), frame, context) : null,
  };
}

/**
 * On balanced counts and class sizes alone, Dempster's rule is nearly Bayes' rule. K is then large even for sources that
 * agree, since each spreads its mass over single classes, and is no cause for alarm. Nor is it among the rules of a
 * scorecard, whose weights were fitted to offset each other under that very rule.
 */
function isBayesian({ settings: { rule, sources, view }, witnesses }: Scene): boolean {
  const balancedIds = casesAmong(sources).flatMap(({ id, support }) => (support === 'classes' ? id : []));
  const isDempsters = COMBINATION_RULES[rule].differsFromDempster === 'never';
  const areBalanced = witnesses.every(({ id }) => id === CLASS_SIZES_ID || balancedIds.includes(id));
  return isDempsters && (areBalanced || view?.isScorecard === true);
}
