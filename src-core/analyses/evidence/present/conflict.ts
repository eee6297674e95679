// How far the sources disagree, and where.
import { formatMass, formatShortSet } from '../../../catalogue/evidence-wording';
import { formatCount, formatList } from '../../../catalogue/wording';
import { aside, warning, type Blocks } from '../../../document/blocks';
import { muted, words, type Phrase, type Run } from '../../../document/runs';
import { table } from '../../../document/table';
import type { Clash, Clashes } from '../clashes';
import type { Combination } from '../combination';
import type { Explanation } from '../explanation';

export function conflictRun(conflict: number): Run {
  return { text: formatMass(conflict), value: String(conflict), tip: String(conflict) };
}

/** Says when the sources disagree too much for the result to be taken at face value. */
export function conflictNotice(
  combination: Exclude<Combination, { status: 'unavailable' }>,
  { leaders, intervals, clashes }: Explanation,
  frame: readonly string[],
): Blocks {
  if (combination.status === 'dogmatic') return { ...warning(combination.reason), remedy: 'discountDogmatic' };
  if (leaders) {
    const share = combination.conflict === 1 ? 'all' : formatMass(combination.conflict).replace('>', 'more than');
    return (
      clashes.isHigh &&
      warning(words`High conflict: the sources disagree on ${share} of their joint mass, so the result depends heavily
        on the rule. Check that the frame is complete and that each source deserves its reliability.`)
    );
  }
  const cores = intervals.sources.map(({ name, core }) => `“${name}” allows ${formatShortSet(core, frame)}`);
  const reason =
    combination.status === 'contradictory'
      ? combination.reason
      : 'All the mass falls on the empty set, so this rule supports no hypothesis.';
  return { ...warning(reason, `${formatList(cores, 6)}.`), remedy: 'remedies' };
}

export function clashTable({ pairs, searched }: Clashes, sourceCount: number, frame: readonly string[]): Blocks {
  if (pairs.length === 0) {
    return aside(
      searched === null
        ? 'No two sources are at odds. The conflict arises only when three or more are taken together.'
        : `The conflict lies outside any pair of the sources’ ${formatCount(searched)} heaviest focal sets.`,
    );
  }
  const said = ({ source, set }: Clash['sides'][number]): Phrase => [muted(`${source}: `), formatShortSet(set, frame)];
  return table({
    key: 'clashes',
    caption: 'Where the conflict comes from',
    rows: pairs,
    columns: [
      ['One source says', ({ sides }) => said(sides[0])],
      { heading: 'Another says', holds: 'words', cell: ({ sides }) => said(sides[1]) },
      ['Masses', ({ sides }) => sides.map(({ mass }) => formatMass(mass)).join(' × ')],
      ['Product', ({ product }) => ({ value: product })],
      ['Share of K', ({ share }) => ({ value: share })],
    ],
    note: [
      'The heaviest pairs of focal sets that have no hypothesis in common.',
      sourceCount > 2 && 'With more than two sources the shares can overlap, and some conflict may belong to no pair.',
      searched !== null && `Searched: the ${formatCount(searched)} heaviest focal sets of each source.`,
    ],
  });
}
