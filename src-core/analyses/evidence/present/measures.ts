// The combined masses, and the measures that follow from them.
import { dataColour } from '../../../catalogue/colours';
import { formatFocalSet } from '../../../catalogue/evidence-wording';
import { showsFractionsOver } from '../../../catalogue/number-format';
import { formatCount, formatDecimal, formatFraction } from '../../../catalogue/wording';
import type { Blocks } from '../../../document/blocks';
import { bold, words, type Phrase } from '../../../document/runs';
import { table, type Column } from '../../../document/table';
import type { BeliefSummary } from '../../../evidence/summary';
import { beliefBars } from '../../bars';
import type { MeasureTable, SetMeasures } from '../measure-table';

const HEADINGS = { focal: 'Focal set', hypotheses: 'Hypothesis', asked: 'Set', all: 'Subset' };

export const MEASURES = {
  mass: { symbol: 'm', name: 'Mass' },
  bel: { symbol: 'Bel', name: 'Belief' },
  pl: { symbol: 'Pl', name: 'Plausibility' },
  commonality: { symbol: 'q', name: 'Commonality' },
  pignistic: { symbol: 'BetP', name: 'Pignistic probability' },
};

/** A mass or a sum of masses: a fraction, if it is a count over that total and the project shows those. */
export function massPhrase(value: number, denominator: number | undefined): Phrase {
  if (value === 0 || !denominator || !showsFractionsOver(denominator)) return { value };
  const text = formatFraction({ numerator: Math.round(value * denominator), denominator });
  return { text, value: String(value), tip: formatDecimal(value) };
}

export function measureColumns<Key extends keyof typeof MEASURES>(
  keys: Key[],
  denominator?: number,
): Column<Record<Key, number>>[] {
  return keys.map((key) => ({
    heading: { text: MEASURES[key].symbol, tip: MEASURES[key].name },
    // BetP divides the counts among the hypotheses.
    cell: (measures) => massPhrase(measures[key], key === 'pignistic' ? undefined : denominator),
  }));
}

export function heaviestNote(listed: number, unlisted: number): Phrase {
  return unlisted > 0 && `Listed: the ${listed} heaviest of ${formatCount(listed + unlisted)}.`;
}

export function measureTable(
  { kind, rows, omission }: MeasureTable,
  { unlisted: lighter, denominator }: BeliefSummary,
  frame: readonly string[],
): Blocks {
  const unlisted = kind === 'focal' ? lighter : 0;
  return table<SetMeasures>({
    key: 'combined',
    caption: 'Combined evidence',
    rows,
    rowCount: rows.length + unlisted,
    omission,
    columns: [
      [HEADINGS[kind], ({ set }) => formatFocalSet(set, frame)],
      ...measureColumns(['mass', 'bel', 'pl', 'commonality', 'pignistic'], denominator),
      beliefBars<SetMeasures>('Bel to Pl', ({ set, bel, pl }) => ({
        belief: bel,
        plausibility: pl,
        colour: set.length === 1 ? dataColour(set[0]) : 'var(--muted)',
      })),
    ],
    note: [
      bold(omission),
      words`The mass m is on exactly the set. Belief Bel sums the masses inside it, plausibility Pl those that meet it,
        and commonality q those that contain it. The pignistic probability BetP shares each mass equally among its
        hypotheses.`,
      heaviestNote(rows.length, unlisted),
    ],
  });
}
