import type { Context } from '../context';
import { ATTRIBUTE_CONCEPT, DO_NOT_CARE, textsOf } from '../table/dictionary';
import { decisionOf, type Column, type Table } from '../table/table';
import { counted, quoted } from '../wording';

/** The texts that a format cannot hold as they are, each with what is written in its place. */
export type Respellings = ReadonlyMap<string, string>;

const CELLS_A_PIECE = 2 ** 14;
const MOST_NAMED = 3;

/** Texts with equal keys would be read back as one, so the later ones get a suffix. A text that fits has first claim. */
export function respellings(
  texts: readonly string[],
  spell: (text: string) => string,
  keyOf: (text: string) => string | number = (text) => text,
): Respellings {
  const taken = new Set<string | number>();
  const claim = (text: string): boolean => taken.size < taken.add(keyOf(text)).size;
  const misfits = texts.filter((text) => spell(text) !== text || !claim(text));
  const lastSuffix = new Map<string, number>();
  return new Map(
    misfits.map((text) => {
      const stem = spell(text);
      let suffix = lastSuffix.get(stem) ?? 1;
      let spelling = stem;
      while (!claim(spelling)) spelling = `${stem}_${++suffix}`;
      lastSuffix.set(stem, suffix);
      return [text, spelling];
    }),
  );
}

export function withDecisionLast(table: Table): Column[] {
  return table.columns.toSorted((a, b) => Number(a.role === 'decision') - Number(b.role === 'decision'));
}

export interface RowStyle {
  separator: string;
  /** By code: lost, do not care, attribute-concept. */
  missing: readonly [string, string, string];
  speller(column: Column): (text: string) => string;
}

/** The objects, one a line, in pieces of many lines. */
export function* writeRows(columns: readonly Column[], style: RowStyle, context: Context): Generator<string> {
  const spellings = columns.map((column) => [
    ...style.missing,
    ...(column.type === 'numeric' ? textsOf(column.dictionary) : textsOf(column.dictionary).map(style.speller(column))),
  ]);
  const rows = columns[0]?.codes.length ?? 0;
  const step = Math.ceil(CELLS_A_PIECE / columns.length);
  for (let start = 0; start < rows; start += step) {
    context.progress(start / rows);
    let piece = '';
    for (let row = start; row < Math.min(start + step, rows); row++) {
      piece += `${columns.map(({ codes }, index) => spellings[index][codes[row]]).join(style.separator)}\n`;
    }
    yield piece;
  }
}

/** A sentence about the columns that pass a test, if any does. It is given their names. */
export function lossIn(table: Table, test: (column: Column) => unknown, say: (names: string) => string): string[] {
  const names = table.columns.filter(test).map(({ name }) => quoted(name));
  if (names.length === 0) return [];
  const rest = names.length - MOST_NAMED;
  const parts = rest > 1 ? [...names.slice(0, MOST_NAMED), counted(rest, 'other column')] : names;
  return [say(new Intl.ListFormat('en-GB').format(parts))];
}

export function missingKindsLoss(table: Table, format: string): string[] {
  return lossIn(
    table,
    ({ codes }) => codes.includes(DO_NOT_CARE) || codes.includes(ATTRIBUTE_CONCEPT),
    (names) =>
      `${format} has one kind of missing value, so “do not care” and attribute-concept become lost in ${names}.`,
  );
}

export function directionsLoss(table: Table, format: string): string[] {
  return lossIn(
    table,
    ({ preference }) => preference,
    (names) => `${format} has no gain or cost, so the direction of ${names} is dropped.`,
  );
}

export function weightsLoss({ weights }: Table): string[] {
  return weights?.some((weight) => weight !== 1) ? ['The weights of the objects are left out.'] : [];
}

export function movedDecisionLoss(table: Table, format: string): string[] {
  const decision = decisionOf(table);
  if (!decision || decision === table.columns.at(-1)) return [];
  return [`In ${format} the decision comes last, so ${quoted(decision.name)} is moved there.`];
}

export function switchedOffLoss(table: Table, format: string): string[] {
  return lossIn(
    table,
    ({ role }) => role === 'identifier' || role === 'clustering',
    (names) => `${format} has no identifiers or clusterings, so it marks ${names} as unused.`,
  );
}

export function respellingLosses(
  table: Table,
  format: string,
  names: Respellings,
  valuesIn: (column: Column) => Respellings,
): string[] {
  const changed = new Map(
    table.columns.filter(({ type }) => type !== 'numeric').map((column) => [column, valuesIn(column)]),
  );
  const example = ([[from, to]]: Respellings): string => `${quoted(from)} becomes ${quoted(to)}`;
  const first = [...changed.values()].find(({ size }) => size > 0);
  return [
    ...(names.size > 0 ? [`${format} cannot spell ${counted(names.size, 'column name')}: ${example(names)}.`] : []),
    ...lossIn(
      table,
      (column) => changed.get(column)?.size,
      (columns) =>
        `${format} cannot spell some values of ${columns}: ${example(first!)}. Distinct values stay distinct.`,
    ),
  ];
}
