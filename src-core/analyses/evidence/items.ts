import { partOf, type Context } from '../../base/context';
import { UserError } from '../../base/errors';
import type { RuleVariant } from '../../catalogue/combination-rules';
import { itemsOf } from '../../evidence/batch';
import { expectedScore, scoresOf, type ExpectedScore } from '../../evidence/expected-score';
import { hypothesisMeasures } from '../../evidence/measures';
import type { ItemOrder } from '../../evidence/settings';
import { compareTexts } from '../../table/sort';
import type { Inputs } from '../analysis';
import { choiceOf, tryToCombine } from './combination';
import { leadersOf } from './leaders';
import { sceneOf, type Scene } from './scene';

interface Answer {
  conflict?: number;
  /** Positions of the hypotheses with the greatest pignistic probability. */
  leaders?: number[];
  bel?: number;
  pl?: number;
  score?: ExpectedScore | null;
  /** Why there is no more than, at most, the conflict. */
  problem?: string;
}

export interface ItemRow extends Answer {
  index: number;
  name: string;
}

export interface ItemTable {
  rows: ItemRow[];
  order: ItemOrder | null;
  /** The index of the item that the rest of the result is about. */
  open: number;
  openName: string;
  chosen: RuleVariant;
  /** The hypothesis that Bel and Pl are of. Null for each item's first leader. */
  measured: string | null;
  hasScores: boolean;
}

/** One row for each item, combined as the workbench would combine it. */
export function itemTableOf(inputs: Inputs, scene: Scene, context: Context): ItemTable | null {
  const { frame, settings } = scene;
  const { batch } = settings;
  if (!batch) return null;
  const items = itemsOf(settings);
  const scores = scoresOf(frame.names);
  const measured = batch.measured === null ? undefined : frame.positionOf.get(batch.measured);
  const rows = items.map(({ name, sources }, index) => {
    const stage = partOf(context, index, items.length);
    const own = sceneOf(inputs, { ...settings, frame: [...frame.names], sources, listed: 1 }, stage);
    return { index, name, ...answerOf(own, measured, scores, stage) };
  });
  return {
    rows: batch.order ? sorted(rows, batch.order) : rows,
    order: batch.order,
    open: batch.open,
    openName: items[batch.open]?.name ?? '',
    chosen: choiceOf(scene),
    measured: measured === undefined ? null : batch.measured,
    hasScores: scores !== null,
  };
}

function answerOf(scene: Scene, measured: number | undefined, scores: number[] | null, context: Context): Answer {
  const { frame, witnesses, faulty } = scene;
  if (faulty.length > 0) return { problem: `${faulty[0].name}: ${faulty[0].message}` };
  if (witnesses.length === 0) return { problem: 'No source is switched on.' };

  const combined = tryToCombine(scene, choiceOf(scene), context);
  if (combined instanceof UserError) return { problem: combined.message };
  const { conflict, masses, dogmatic } = combined;
  if (dogmatic) return { conflict, problem: `${witnesses[dogmatic[0]].name} leaves no mass to the whole frame.` };
  const hypotheses = masses ? hypothesisMeasures(masses, frame) : [];
  const leaders = leadersOf(hypotheses).pignistic.positions;
  if (!masses || leaders.length === 0) return { conflict, problem: 'The sources contradict each other.' };
  const { bel, pl } = hypotheses[measured ?? leaders[0]];
  return { conflict, leaders, bel, pl, score: scores && expectedScore(masses, scores) };
}

/** Stable. Rows without the value come last either way. */
function sorted(rows: readonly ItemRow[], { by, descending }: ItemOrder): ItemRow[] {
  const sign = descending ? -1 : 1;
  if (by === 'name') return rows.toSorted((a, b) => sign * compareTexts(a.name, b.name));
  const valueOf = (row: ItemRow): number | undefined => {
    if (by === 'leader') return row.leaders?.[0];
    return by === 'score' ? row.score?.pignistic : row[by];
  };
  return rows.toSorted((a, b) => {
    const [first, second] = [valueOf(a), valueOf(b)];
    if (first === undefined || second === undefined) return Number(first === undefined) - Number(second === undefined);
    return sign * (first - second);
  });
}
