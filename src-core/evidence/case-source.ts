import { decisionTableOf, type DecisionTable } from '../approximation/decision-table';
import { UserError } from '../errors';
import { selectRows, type Selection } from '../granules/selection';
import { MISSING, valuesOf, type Attribute } from '../table/attribute';
import { asStored } from '../table/dictionary';
import { parseNumber } from '../table/numbers';
import { rowCount, type Table } from '../table/table';
import { quoted } from '../wording';
import { subsetOf, type Frame } from './frame';
import { parseMass } from './mass-text';
import type { CaseSource } from './settings';
import { placeClasses, type CountedSet } from './table-source';

const UNSEEN = -1;

/** The objects of a table that are equal to a case on the attributes given. */
export interface Granule {
  data: DecisionTable;
  /** Such as "fever = high". */
  conditions: string[];
  holds(row: number): boolean;
  /** By class. */
  counts: number[];
  size: number;
}

/** O(objects · attributes) at worst. The value `?` matches missing cells. */
export function granuleOfCase(table: Table, values: CaseSource['values']): Granule {
  const data = decisionTableOf(
    table,
    values.map(({ columnId }) => columnId),
  );
  if (values.length === 0) throw new UserError('The case has no values yet. Add an attribute.');
  const wanted = data.attributes.map((attribute) => {
    const text = asStored(values.find(({ columnId }) => columnId === attribute.column.id)!.value);
    return { ranks: attribute.ranks, rank: rankOf(attribute, text), condition: `${attribute.column.name} = ${text}` };
  });
  const holds = (row: number): boolean => wanted.every(({ ranks, rank }) => ranks[row] === rank);

  const counts = data.classNames.map(() => 0);
  const rows = rowCount(data.universe);
  for (let row = 0; row < rows; row++) {
    if (holds(row)) counts[data.classes.blockOf[row]] += data.universe.weights?.[row] ?? 1;
  }
  const size = counts.reduce((sum, count) => sum + count, 0);
  return { data, conditions: wanted.map(({ condition }) => condition), holds, counts, size };
}

/**
 * A granule of n objects gives n/(n+s) to its generalized decision, or n_k/(n+s) to each class k, and s/(n+s) to Θ.
 * An empty granule gives the vacuous source. O(classes).
 *
 * The second form is the imprecise Dirichlet model: Walley (1996), Inferences from multinomial data.
 */
export function massesFromGranule(
  { data, counts, size }: Granule,
  { support, caution }: Pick<CaseSource, 'support' | 'caution'>,
  frame: Frame,
): CountedSet[] {
  const s = parseMass(caution);
  if (!(s >= 0)) throw new UserError(`The caution s is ${quoted(caution)}. Type a number from 0 up, such as 1 or 2.`);
  const positions = placeClasses(data.universe.name, data.classNames, frame);
  if (size === 0) return [{ set: frame.whole, mass: 1, objects: 0 }];

  const present = [...counts.keys()].filter((number) => counts[number] > 0);
  const supported =
    support === 'decision'
      ? [{ set: subsetOf(present.map((number) => positions[number])), objects: size }]
      : present.map((number) => ({ set: subsetOf([positions[number]]), objects: counts[number] }));
  if (supported[0].set === frame.whole) return [{ set: frame.whole, mass: 1, objects: size }];
  return [
    ...supported.map(({ set, objects }) => ({ set, mass: objects / (size + s), objects })),
    { set: frame.whole, mass: s / (size + s), objects: 0 },
  ].filter(({ mass }) => mass > 0);
}

/** The granule's objects that are in the named classes. */
export function objectsOfGranule(granule: Granule, classNames: readonly string[]): Selection {
  const { universe, classes, classNames: all } = granule.data;
  const isNamed = all.map((name) => classNames.includes(name));
  return selectRows(universe, (row) => isNamed[classes.blockOf[row]] && granule.holds(row));
}

function rankOf(attribute: Attribute, text: string): number {
  const name = quoted(attribute.column.name);
  if (text === '') throw new UserError(`The case has no value of ${name}. Type one, or take the attribute out.`);
  if (text === '?') return MISSING;
  if (!attribute.numbers) return valuesOf(attribute).indexOf(text) + 1 || UNSEEN;
  const number = parseNumber(text);
  if (Number.isNaN(number)) {
    throw new UserError(`${name} is numeric, and ${quoted(text)} is not a number. Type one such as 38.5.`);
  }
  return attribute.numbers.indexOf(number);
}
