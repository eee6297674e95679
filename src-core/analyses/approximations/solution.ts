import { compareSets, everySetOfClasses, type GeneralizedDecision } from '../../approximation/generalized-decisions';
import { hasBeliefFunction, type Model } from '../../approximation/model';
import { neighbourhoodOf } from '../../approximation/neighbourhoods/neighbourhoods';
import { BOUNDARY, LOWER, OUTSIDE, regionsOf } from '../../approximation/regions';
import type { Space } from '../../approximation/space';
import { classTarget, type Target } from '../../approximation/target';
import type { Context } from '../../base/context';
import { MOST_SOLVED_ROWS } from '../../catalogue/bounds';
import { ratio, type Ratio } from '../../numbers/measure';
import { sumOf } from '../../numbers/sum';
import { objectName, rowCount } from '../../table/table';
import type { Scene } from './scene';

/** With more classes, only the single ones and the focal sets are listed. */
const MOST_COMBINED_CLASSES = 4;

interface ListedSet {
  names: string[];
  /** The total weight. */
  size: number;
}

export interface WorkedApproximation {
  name: string;
  members: ListedSet;
  lower: ListedSet;
  upper: ListedSet;
  boundary: ListedSet;
  /** Null for an empty upper approximation. */
  accuracy: Ratio | null;
}

/** A value and the masses that add up to it. */
export interface MassSum {
  terms: Ratio[];
  sum: Ratio;
}

interface WorkedEvidence {
  classes: string[];
  mass: Ratio;
  belief: MassSum;
  plausibility: MassSum;
}

export interface WorkedSolution {
  model: Model;
  universe: ListedSet;
  /** The objects that stand for more than one. */
  weights: { name: string; weight: number }[];
  areGranules: boolean;
  /** Each with the objects whose neighbourhood it is. */
  neighbourhoods: { of: string[]; members: ListedSet }[];
  classes: WorkedApproximation[];
  /** Null where the target is one of the classes. */
  target: WorkedApproximation | null;
  positive: ListedSet;
  decisions: { classes: string[]; objects: ListedSet }[];
  /** Null where the model yields no belief function. */
  evidence: { masses: MassSum; sets: WorkedEvidence[] } | null;
}

/** Every step with its objects by name, or null for a table too large to write out. O(rows²). */
export function solutionOf({ settings, space, target, regions }: Scene, context: Context): WorkedSolution | null {
  if (rowCount(space.universe) > MOST_SOLVED_ROWS) return null;
  const { weights } = space.universe;
  const { blockOf: groupOf, blockCount: groupCount } = space.neighbourhoods.groups;
  const names = namesOf(space);

  const listWhere = (isMember: (row: number) => boolean): ListedSet => {
    const rows = [...names.keys()].filter(isMember);
    return { names: rows.map((row) => names[row]), size: sumOf(rows.map((row) => weights?.[row] ?? 1)) };
  };
  const worked = (name: string, set: Target, regionOf: Uint8Array): WorkedApproximation => {
    const lower = listWhere((row) => regionOf[groupOf[row]] === LOWER);
    const upper = listWhere((row) => regionOf[groupOf[row]] !== OUTSIDE);
    const boundary = listWhere((row) => regionOf[groupOf[row]] === BOUNDARY);
    const members = listWhere((row) => set.has(row));
    return { name, members, lower, upper, boundary, accuracy: upper.size === 0 ? null : ratio(lower.size, upper.size) };
  };

  const classSets = space.classNames.map((_, number) => classTarget(space, [number]));
  const classRegions = classSets.map((set) => regionsOf(space, set, settings.model, context));
  const classes = space.classNames.map((name, number) => worked(name, classSets[number], classRegions[number]));
  const positive = listWhere((row) => classRegions.some((regionOf) => regionOf[groupOf[row]] === LOWER));
  const isOneClass = settings.target.kind === 'classes' && settings.target.names.length <= 1;

  return {
    model: settings.model,
    universe: listWhere(() => true),
    weights: names.map((name, row) => ({ name, weight: weights?.[row] ?? 1 })).filter(({ weight }) => weight > 1),
    areGranules: space.neighbourhoods.areGranules,
    neighbourhoods: Array.from({ length: groupCount }, (_, group) => {
      const covered = neighbourhoodOf(space.neighbourhoods, group, context);
      const members = listWhere((row) => covered[groupOf[row]] === 1);
      return { of: listWhere((row) => groupOf[row] === group).names, members };
    }),
    classes,
    target: isOneClass ? null : worked(target.name, target, regions),
    positive,
    decisions: space.decisions.map((decision, place) => ({
      classes: decision.classes.map((number) => space.classNames[number]),
      objects: listWhere((row) => space.decisionOf[groupOf[row]] === place),
    })),
    evidence: hasBeliefFunction(settings) ? evidenceOf(space) : null,
  };
}

/** Bel(Θ) sums the masses of the subsets of Θ, and Pl(Θ) those of the sets that meet it (Shafer 1976). */
function evidenceOf({ decisions, classNames, own }: Space): WorkedSolution['evidence'] {
  const sumWhere = (counts: (focal: number[]) => boolean): MassSum => {
    const sizes = decisions.filter(({ classes }) => counts(classes)).map(({ objects }) => objects);
    return { terms: sizes.map((size) => ratio(size, own.total)), sum: ratio(sumOf(sizes), own.total) };
  };
  return {
    masses: sumWhere(() => true),
    sets: classSetsOf(classNames.length, decisions).map((set) => ({
      classes: set.map((number) => classNames[number]),
      mass: sumWhere((focal) => compareSets(focal, set) === 0).sum,
      belief: sumWhere((focal) => focal.every((number) => set.includes(number))),
      plausibility: sumWhere((focal) => focal.some((number) => set.includes(number))),
    })),
  };
}

function classSetsOf(classCount: number, decisions: readonly GeneralizedDecision[]): number[][] {
  if (classCount <= MOST_COMBINED_CLASSES) return everySetOfClasses(classCount).sort(compareSets);
  const focal = decisions.map(({ classes }) => classes).filter(({ length }) => length > 1);
  return [...Array.from({ length: classCount }, (_, number) => [number]), ...focal];
}

/** By row of the universe. A name that objects share is told apart by the row number. */
function namesOf({ source, universe }: Space): string[] {
  const rows = Array.from(universe.objectIds, (id) => source.objectIds.indexOf(id));
  const names = rows.map((row) => objectName(source, row));
  return names.map((name, at) => (names.indexOf(name) === names.lastIndexOf(name) ? name : `${name} #${rows[at] + 1}`));
}
