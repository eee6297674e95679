import type { Context } from '../../base/context';
import { UserError } from '../../base/errors';
import {
  COMBINATION_RULES,
  SLIGHT_DOUBT,
  type CombinationRule,
  type RuleVariant,
} from '../../catalogue/combination-rules';
import type { MassFunction } from '../../evidence/mass-function';
import { combine, type Combined, type RuleChoice } from '../../evidence/rules/index';
import { denominatorOf, summarise, type BeliefSummary } from '../../evidence/summary';
import { formatFew, quoted } from '../../catalogue/wording';
import type { Scene, Witness } from './scene';

/** `masses` has every focal set, for further work. A result leaves it out. */
export type Combination =
  | (RuleVariant & {
      status: 'combined';
      conflict: number;
      shares?: number[];
      belief: BeliefSummary;
      masses?: MassFunction;
    })
  | { status: 'contradictory'; conflict: 1; reason: string }
  /** The cautious rule is undefined, since these sources leave nothing to the whole frame. */
  | { status: 'dogmatic'; conflict: number; reason: string; sources: Pick<Witness, 'id' | 'name'>[] }
  | { status: 'unavailable'; reason: string };

/** The chosen rule, with its options. */
export function choiceOf({ settings: { rule, pairwise, erInputs } }: Scene): RuleVariant {
  return { rule, pairwise, erInputs };
}

/** A refusal is an answer here, so that the sources stay on show beside it. */
export function tryToCombine(
  { frame, witnesses }: Pick<Scene, 'frame' | 'witnesses'>,
  choice: Omit<RuleChoice, 'weights' | 'reliabilities'>,
  context: Context,
): Combined | UserError {
  const sources = witnesses.map(({ own }) => own);
  const weights = witnesses.map(({ weight }) => weight);
  const reliabilities = witnesses.map(({ reliability }) => reliability);
  try {
    return combine(sources, frame, { ...choice, weights, reliabilities }, context);
  } catch (error) {
    if (error instanceof UserError) return error;
    throw error;
  }
}

export function combinationOf(scene: Scene, context: Context): Combination {
  const { frame, settings, witnesses, faulty } = scene;
  if (faulty.length > 0) return unavailable(incompleteness(faulty.map(({ name }) => quoted(name))));
  if (witnesses.length === 0) return unavailable('There are no sources to combine. Add one.');

  const combined = tryToCombine(scene, choiceOf(scene), context);
  if (combined instanceof UserError) return unavailable(combined.message);
  const { conflict, masses, shares, dogmatic } = combined;
  if (dogmatic) {
    const sources = dogmatic.map((place) => ({ id: witnesses[place].id, name: witnesses[place].name }));
    return { status: 'dogmatic', conflict, reason: dogmatism(sources.map(({ name }) => quoted(name))), sources };
  }
  if (!masses) return { status: 'contradictory', conflict: 1, reason: contradiction(settings.rule) };
  const belief = { ...summarise(masses, frame, settings.listed, context), denominator: countsIn(masses, scene) };
  return { status: 'combined', ...choiceOf(scene), conflict, shares, masses, belief };
}

/** A result is still counts over a total where one source is, and the others are vacuous. */
function countsIn(masses: MassFunction, { frame, witnesses, readings }: Scene): number | undefined {
  const telling = witnesses.filter((witness) => witness.masses.some(({ set }) => set !== frame.whole));
  const source = telling.length === 1 && readings.find(({ result }) => result.id === telling[0].id)!.result;
  const total = source && source.status === 'ready' && source.belief.denominator;
  return total ? denominatorOf(masses, total) : undefined;
}

function unavailable(reason: string): Combination {
  return { status: 'unavailable', reason };
}

function contradiction(rule: CombinationRule): string {
  return (
    `The sources contradict each other: every hypothesis is ruled out by one of them, so ${COMBINATION_RULES[rule].phrase} is undefined. ` +
    'Lower the reliability of a source, give some of its mass to the whole frame, or choose another rule.'
  );
}

function incompleteness(names: string[]): string {
  return `Nothing is combined until ${formatFew(names, 6)} ${names.length === 1 ? 'is' : 'are'} complete.`;
}

function dogmatism(names: string[]): string {
  const [are, them] = names.length === 1 ? ['is dogmatic: it leaves', 'it'] : ['are dogmatic: they leave', 'each'];
  return (
    `${formatFew(names, 6)} ${are} no mass to the whole frame, so the cautious rule is undefined. ` +
    `Give ${them} a reliability below 1, such as ${SLIGHT_DOUBT}. The result depends on that number.`
  );
}
