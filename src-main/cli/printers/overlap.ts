import type { Inclusion, SetComparison } from '#core/analyses/approximations/inclusion';
import { textTable, valueText, type Printout } from '../output';

/** Two sets or two relations, X and Y. */
export function overlapPrintout({ degrees, indices }: Pick<SetComparison, 'degrees' | 'indices'>): Printout {
  return {
    document: {
      degrees: degrees.map(({ name, forward, backward }) => ({
        name,
        forward: forward.measure.value,
        backward: backward.measure.value,
      })),
      indices: Object.fromEntries(indices.map(({ key, measure }) => [key, measure.value])),
    },
    paragraphs: () => [
      textTable(
        ['Inclusion', 'X in Y', 'Y in X'],
        degrees.map(({ name, forward, backward }) => [name, valueText(forward.measure), valueText(backward.measure)]),
      ),
      textTable(
        ['Index', 'Value'],
        indices.map(({ key, measure }) => [key, valueText(measure)]),
      ),
    ],
  };
}

export function inclusionPrintout(inclusion: Inclusion): Printout {
  return 'problem' in inclusion
    ? { document: inclusion, paragraphs: () => [inclusion.problem] }
    : overlapPrintout(inclusion);
}
