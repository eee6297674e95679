import type { Utility } from '../../../assessment/beliefs';
import { formatCount, formatFew, formatInterval } from '../../../catalogue/wording';
import { figuresOf } from '../../../document/blocks';
import type { Phrase, Run } from '../../../document/runs';
import type { BeliefRow } from '../beliefs';
import type { Scale } from '../ranking';
import type { Sensitivity } from '../sensitivity';

export interface AssessmentDrawings {
  utilityBars: { bars: { utility: Utility; colour: string }[]; scale: Scale; label: string };
  gradeBeliefs: { grades: string[]; rows: BeliefRow[] };
  weightSensitivity: { sensitivity: Sensitivity; label: string };
}

const NAMED = 5;

export const figure = figuresOf<AssessmentDrawings>();

/** A result without its rounding noise, so that a certain grade shows as 1 and not as "> 0.999". */
export function measure(value: number): { value: number } {
  return { value: Number(value.toPrecision(14)) };
}

/** "0.708 to 0.741", or the one number if nothing is unassigned. */
export function intervalText({ min, max }: Utility): string {
  return formatInterval(measure(min).value, measure(max).value);
}

/** A criterion's name, set in by its depth in the tree. */
export function outlined(name: string, depth: number): Run {
  return { text: '\u2003'.repeat(depth) + name };
}

/** Says that only the first of some alternatives are there, if that is so. */
export function extentNote(listed: number, all: number): Phrase {
  return listed < all && `These are the ${listed} best overall, of ${formatCount(all)}.`;
}

/** "A, B and C", or the first few and how many more. */
export function namesInProse(names: readonly string[], last: 'and' | 'or' = 'and'): string {
  return formatFew(names, NAMED, last);
}
