import { formatNames, namesOf } from '../../../catalogue/evidence-wording';
import { formatCount, formatDecimal, formatFew } from '../../../catalogue/wording';
import type { Phrase, Run } from '../../../document/runs';
import type { Leaders } from '../leaders';
import { MEASURES } from './measures';

const RANKINGS = ['bel', 'pl', 'pignistic'] as const;

const nameOf = (measure: (typeof RANKINGS)[number]): string => MEASURES[measure].name.toLowerCase();

/** A key figure for each measure. */
export function leaderFigures(leaders: Leaders, frame: readonly string[]): [string, Phrase, Phrase][] {
  return RANKINGS.map((measure) => {
    const { positions, value } = leaders[measure];
    const [label, amount] = [`First by ${nameOf(measure)}`, `${MEASURES[measure].symbol} ${formatDecimal(value)}`];
    const names = formatNames(positions, frame, 12);
    return positions.length > 1
      ? [label, `Tie of ${formatCount(positions.length)}`, [`${amount}: `, clipped(names)]]
      : [label, clipped(names || 'None'), amount];
  });
}

/** The last of those alone, for a narrow place, or else the plausibility transform. */
export function mostProbableFigure(
  { pignistic, pl }: Leaders,
  transformed: number | null,
  frame: readonly string[],
): [string, Phrase, Phrase] {
  const { positions, value } = transformed === null ? pignistic : { ...pl, value: transformed };
  const measure = transformed === null ? MEASURES.pignistic.symbol : 'Pl transform';
  const who = positions.length > 1 ? `Tie of ${formatCount(positions.length)}` : clipped(formatNames(positions, frame));
  return ['Most probable', who, `${measure} ${formatDecimal(value)}`];
}

/** The figures stay on one line however long the names are. The verdict gives those whole. */
function clipped(names: string): Run {
  return { text: names.replace(/^(.{19}).{2,}$/su, '$1…'), tip: names };
}

/** Who leads, in a sentence or two that state any tie or disagreement. */
export function verdictOf(leaders: Leaders, frame: readonly string[]): string {
  const { common } = leaders;
  const quoted = frame.map((name) => `“${name}”`);
  const names = (positions: number[]): string => formatFew(namesOf(positions, quoted), 4);
  const telling = RANKINGS.filter((measure) => leaders[measure].positions.length > 0);
  const noBelief = telling.includes('bel') ? '' : ' No single hypothesis has any belief.';
  const scope = noBelief ? 'plausibility and pignistic probability' : 'all three measures';

  if (common.length === 0) {
    const parts = telling.map((measure) => `${nameOf(measure)} favours ${names(leaders[measure].positions)}`);
    return `The measures disagree: ${parts.join('; ')}.${noBelief}`;
  }
  if (common.length > 1) return `No hypothesis leads alone: ${names(common)} tie by ${scope}.${noBelief}`;
  const ties = telling
    .filter((measure) => leaders[measure].positions.length > 1)
    .map((measure) => {
      const others = leaders[measure].positions.filter((position) => position !== common[0]);
      return ` By ${nameOf(measure)} it ties with ${names(others)}.`;
    });
  return `${names(common)} comes first by ${scope}.${ties.join('')}${noBelief}`;
}
