import { formatCount, formatDecimal } from '../../../catalogue/wording';
import type { Blocks } from '../../../document/blocks';
import { bold, countsBy, muted, type Phrase } from '../../../document/runs';
import { table } from '../../../document/table';
import { beliefBars } from '../../bars';
import type { Accuracies, FusionSelector, Tested } from '../accuracy';

const ROWS_AT_FIRST = 10;

const GROUPINGS = {
  each: false,
  chosen: 'If the classes guided your choice of groups, the estimates may be too high.',
  reducts: 'Each training part finds its own disjoint reducts, which may differ from those of the whole table.',
} as const;

const count = countsBy<FusionSelector>();

export function presentAccuracy({ folds, grouping, sum, alone, classSizes }: Accuracies): Blocks {
  const ranked = alone.toSorted((a, b) => b.accuracy.value - a.accuracy.value);
  const styled = (row: Tested, phrase: Phrase): Phrase =>
    row === sum ? bold(phrase) : row === classSizes ? muted(phrase) : phrase;
  // Among many sources the baseline would be out of sight in the last row.
  const rows = alone.length + 2 > ROWS_AT_FIRST ? [sum, classSizes, ...ranked] : [sum, ...ranked, classSizes];
  return table({
    key: 'sourceAccuracy',
    caption: `Accuracy by stratified ${formatCount(folds)}-fold cross-validation`,
    heading: 'Accuracy of the sources',
    rows,
    shownAtFirst: ROWS_AT_FIRST,
    columns: [
      ['Source', (row) => styled(row, row.name)],
      ['Accuracy', (row) => styled(row, row.accuracy)],
      beliefBars<Tested>('From 0 to 1', ({ accuracy: { value }, sources }) => ({
        belief: value,
        plausibility: value,
        colour: sources === 'all' ? undefined : 'var(--edge)',
        label: `Accuracy ${formatDecimal(value)}`,
      })),
      ['Balanced accuracy', (row) => styled(row, row.balancedAccuracy)],
      ['Wrong', ({ wrong, name, sources }) => count(wrong, `Misclassified: ${name}`, { sources, objects: 'wrong' })],
      [
        'Vacuous for',
        ({ vacuous, name, sources }) =>
          sources !== 'none' && count(vacuous, `No evidence: ${name}`, { sources, objects: 'vacuous' }),
      ],
    ],
    note: [
      'Each source is tested alone, with the class sizes. Cuts and counts come from the training folds only.',
      GROUPINGS[grouping],
    ],
  });
}
