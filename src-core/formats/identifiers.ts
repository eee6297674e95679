import type { ColumnType } from '../table/table';
import { quoted } from '../wording';
import type { ColumnReading } from './column-reading';
import { isMostlyNumbers } from './column-type';
import { usesOf } from './draft';
import type { Notice } from './options';

const IDENTIFIER_NAME = /^(id|no\.?|nr\.?|lp\.?|#|row|index|object|unnamed: 0)$|[ _.-]id$/i;
/** In fewer objects than these, a column may be 1, 2, 3 or all different by chance. */
const FEWEST_ROW_NUMBERS = 5;
const FEWEST_NAMES = 20;
/** A column that is emptier than this names too few of the objects. */
const LEAST_FILLED = 0.9;

/** A column that the import made an identifier, and why. */
export interface Proposal {
  column: string;
  reason: string;
}

/** Why a column names the objects rather than describes them, if it does. */
export function identifierReason(reading: ColumnReading, type: ColumnType, isUnnamed: boolean): string | undefined {
  const { texts, current, column } = reading;
  const objects = current.codes.length;
  const isAnnounced = isUnnamed || IDENTIFIER_NAME.test(column.name);
  if (objects < 2 || texts.length < LEAST_FILLED * objects || usesOf(current).some((count) => count > 1))
    return undefined;

  // Entries are in order of appearance.
  const start = Number(texts[0]) === 0 ? 0 : 1;
  const numbersRows = texts.every((text, entry) => Number(text) === start + entry);
  if (numbersRows && (isAnnounced || objects >= FEWEST_ROW_NUMBERS)) return 'numbers the rows';

  const areWhole = (): boolean => texts.every((text) => /^\d+(\.0)?$/.test(text));
  const areNames =
    type === 'numeric'
      ? isAnnounced && areWhole()
      : (isAnnounced || objects >= FEWEST_NAMES) && (areWhole() || !isMostlyNumbers(reading));
  return areNames ? 'has a different value for every object' : undefined;
}

export function identifierNotice({ column, reason }: Proposal, identifiers: readonly string[]): Notice {
  return {
    message:
      `The column ${quoted(column)} ${reason}, so it became an identifier. As a condition it would tell all ` +
      'objects apart, and make any table look consistent.',
    fix: { label: 'Use it as a condition', options: { identifiers: identifiers.filter((other) => other !== column) } },
  };
}
