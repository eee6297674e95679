import { positionsOf, type Frame } from '../../evidence/frame';
import { coreOf } from '../../evidence/mass-function';
import { hypothesisMeasures, type BeliefInterval, type HypothesisMeasures } from '../../evidence/measures';
import type { BeliefSummary } from '../../evidence/summary';
import type { Witness } from './scene';

export interface IntervalPanel {
  /** One for each of the hypotheses shown. */
  intervals: BeliefInterval[];
  core: number[];
}

/** Bel and Pl of the same hypotheses by each source, after discounting, and by the result. */
export interface Intervals {
  /** The hypotheses shown, by position in the frame. */
  positions: number[];
  sources: (IntervalPanel & Pick<Witness, 'name' | 'reliability'>)[];
  combined: IntervalPanel | null;
}

const MOST_HYPOTHESES = 12;

/** The sources' own intervals are left empty unless they are drawn: they would be most of a key's answer. */
export function intervalsOf(
  witnesses: readonly Witness[],
  belief: BeliefSummary | null,
  frame: Frame,
  areDrawn: boolean,
): Intervals {
  const measuresOf = ({ masses }: Witness): HypothesisMeasures[] => hypothesisMeasures(masses, frame);
  const positions = mostProbable(belief ? [belief.hypotheses] : witnesses.map(measuresOf), MOST_HYPOTHESES);
  const shown = (hypotheses: HypothesisMeasures[]): BeliefInterval[] => positions.map((at) => hypotheses[at]);
  return {
    positions,
    sources: witnesses.map((witness) => ({
      name: witness.name,
      reliability: witness.reliability,
      intervals: areDrawn ? shown(measuresOf(witness)) : [],
      core: positionsOf(coreOf(witness.masses)),
    })),
    combined: belief && { intervals: shown(belief.hypotheses), core: belief.core },
  };
}

/** The hypotheses that reach the highest pignistic probability in any of the opinions, in the frame's order. */
export function mostProbable(opinions: readonly (readonly HypothesisMeasures[])[], count: number): number[] {
  const peaks = opinions[0].map((_, position) => Math.max(...opinions.map((opinion) => opinion[position].pignistic)));
  return [...peaks.keys()]
    .sort((a, b) => peaks[b] - peaks[a])
    .slice(0, count)
    .sort((a, b) => a - b);
}
