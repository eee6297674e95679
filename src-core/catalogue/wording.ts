// Names and numbers as the user reads them.
import { shownDecimals } from './number-format';

const MINUS = '−';
const MOST_DECIMALS = 20;

/** Counts code points, so that no letter is cut in half. */
const QUOTED_HEAD = /^.{0,60}/su;

/** The user's own text, as messages quote it. */
export function quoted(text: string): string {
  const [head] = QUOTED_HEAD.exec(text)!;
  return `“${head}${head === text ? '' : '…'}”`;
}

export function formatCount(count: number | bigint): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** "1 object", "1,200 objects". */
export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${formatCount(count)} ${count === 1 ? singular : plural}`;
}

/** The name itself if it is free, else the first free one of "name 2", "name 3" and so on. */
export function freeName(name: string, taken: ReadonlySet<string>): string {
  let candidate = name;
  for (let suffix = 2; taken.has(candidate); suffix++) candidate = `${name} ${suffix}`;
  return candidate;
}

/** Rounding never makes a rough set look exact: 0 and 1 are kept for the exact values. */
export function formatDecimal(value: number, decimals = shownDecimals()): string {
  if (Number.isInteger(value)) return formatCount(value + 0).replace('-', MINUS);
  const step = 10 ** -decimals;
  const size = Math.abs(value);
  const rounded = size.toFixed(decimals);
  const sign = value < 0 ? MINUS : '';
  const [nearerZero, furtherOut] = value < 0 ? ['>', '<'] : ['<', '>'];
  if (Number(rounded) === 0) return `${nearerZero} ${sign}${step.toFixed(decimals)}`;
  if (Number(rounded) === 1 && size < 1) return `${furtherOut} ${sign}${(1 - step).toFixed(decimals)}`;
  return sign + rounded;
}

/** "0.2 to 0.7", or one number where both ends would read the same. */
export function formatInterval(least: number, greatest: number): string {
  const [from, to] = [formatDecimal(least), formatDecimal(greatest)];
  return from === to ? from : `${from} to ${to}`;
}

/** A value on a column's own scale: to the project's decimals, or as many more as show three digits of the column's spread. */
export function formatMeasurement(value: number, spread: number | null): string {
  const decimals = Math.max(shownDecimals(), 2 - Math.floor(Math.log10(spread || Math.abs(value))));
  const rounded = decimals > MOST_DECIMALS ? value.toPrecision(6) : value.toFixed(decimals);
  return String(Number(rounded)).replace(/^-/, MINUS);
}

/** Enough digits to read a cut, without its rounding noise. */
export function formatCut(cut: number): string {
  return String(Number(cut.toPrecision(15))).replace(/^-/, MINUS);
}

export function formatFraction({ numerator, denominator }: { numerator: number; denominator: number }): string {
  return `${formatCount(numerator)}/${formatCount(denominator)}`;
}

/** The first few of some names, and how many more there are. */
export function formatList(names: readonly string[], most = 12): string {
  if (names.length <= most) return names.join(', ');
  return `${names.slice(0, most).join(', ')} and ${formatCount(names.length - most)} more`;
}

/** "A, B and C". */
export function formatSeries(names: readonly string[], conjunction: 'and' | 'or' = 'and'): string {
  return names.length < 2 ? names.join('') : `${names.slice(0, -1).join(', ')} ${conjunction} ${names.at(-1)}`;
}

/** "A, B and C", or past `most` names "A, B and 5 more". */
export function formatFew(names: readonly string[], most: number, conjunction?: 'and' | 'or'): string {
  return names.length > most ? formatList(names, most) : formatSeries(names, conjunction);
}

export function formatSet(names: readonly string[], most?: number): string {
  return names.length === 0 ? '∅' : `{${formatList(names, most)}}`;
}
