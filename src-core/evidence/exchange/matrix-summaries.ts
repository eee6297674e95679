// Papers print the sources' average, or their combination, as one more row. As a source, it would count them twice.
import { parseMass } from '../../catalogue/mass-text';
import { formatCount, quoted } from '../../catalogue/wording';
import { TOLERANCE } from '../mass-function';
import type { Line } from './sheet-lines';

const SUMMARY = /^((weighted )?(average|avg\.?|mean)|combined|fused|result)( (mass(es)?|bpa|evidence|result))?$/i;
/** An average may be printed to two decimals. */
const ROUNDING = 0.005 + TOLERANCE;

/** A matrix's lines, without the rows that are named as a summary and hold the average of the item's other rows. */
export function withoutAverages(lines: readonly Line[]): { lines: Line[]; doubts: string[] } {
  const averages = new Set<Line>();
  const doubts = new Map<string, string>();
  for (const item of Map.groupBy(lines, ({ item }) => item).values()) {
    const rows = [...Map.groupBy(item, ({ source }) => source).values()];
    const { summaries = [], sources = [] } = Object.groupBy(rows, ([{ source }]) =>
      SUMMARY.test(source) ? 'summaries' : 'sources',
    );
    if (sources.length < 2) continue;
    // Every row lists the sets in one order. One of another length repeats a source, which is refused later.
    const means = sources[0].map(
      (_, set) => sources.reduce((sum, masses) => sum + parseMass(masses[set]?.mass ?? ''), 0) / sources.length,
    );
    for (const summary of summaries) {
      const isAverage = summary.every(({ mass }, set) => Math.abs(parseMass(mass) - means[set]) <= ROUNDING);
      if (isAverage) summary.forEach((line) => averages.add(line));
      const [{ row, source }] = summary;
      const outcome = isAverage
        ? 'is the average of the other sources, and is not read.'
        : 'is read as a source. Remove it if it only sums up the others.';
      const doubt = `${quoted(source)} ${outcome}`;
      if (!doubts.has(doubt)) doubts.set(doubt, `Row ${formatCount(row)}: ${doubt}`);
    }
  }
  return { lines: lines.filter((line) => !averages.has(line)), doubts: [...doubts.values()] };
}
