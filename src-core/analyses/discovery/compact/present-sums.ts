import { dataColour } from '../../../catalogue/colours';
import { counted } from '../../../catalogue/wording';
import type { Blocks } from '../../../document/blocks';
import { bold, muted, words, type Phrase } from '../../../document/runs';
import { table } from '../../../document/table';
import type { ClassSum } from '../../../learners/reasons';
import { shareBars } from '../../bars';
import { numbered } from './present-scorecard';

/** So many classes are listed even if none of their rules matches. */
const LEADING_CLASSES = 3;

interface Line {
  sum: ClassSum;
  label: Phrase;
  weight: Phrase;
  isTotal?: boolean;
}

/** One object's rules, added up by class. `classes` gives each its colour. */
export function sumTable(sums: readonly ClassSum[], classes: readonly string[]): Blocks {
  const isListed = ({ rules }: ClassSum, place: number): boolean => place < LEADING_CLASSES || rules.length > 0;
  const others = sums.filter((sum, place) => !isListed(sum, place));
  const rest = { value: others.reduce((all, { probability }) => all + probability, 0) };
  return table<Line>({
    key: 'sums',
    caption: 'How the weights add up',
    rows: sums.filter(isListed).flatMap(linesOf),
    columns: [
      ['Rule', ({ label }) => label],
      ['Weight', ({ weight }) => weight],
      ['Probability', ({ sum, isTotal }) => isTotal && bold({ value: sum.probability })],
      shareBars(
        'From 0 to 1',
        ({ sum, isTotal }) => isTotal && { share: sum.probability, colour: dataColour(classes.indexOf(sum.name)) },
      ),
    ],
    note: [
      others.length > 0 &&
        words`No rule speaks for the ${counted(others.length, 'other class', 'other classes')}, with a probability of
          ${rest} in all.`,
      words`A class’s probability is in proportion to e to the power of its sum. That is the plausibility transform of
        the same rules, combined as sources by Dempster’s rule.`,
    ],
  });
}

function linesOf(sum: ClassSum): Line[] {
  const { name, base, rules, score } = sum;
  return [
    { sum, label: muted(`Base of ${name}`), weight: { value: base } },
    ...rules.map(({ number, premise, weight }) => ({
      sum,
      label: numbered(number, premise),
      weight: words`+ ${{ value: weight }}`,
    })),
    { sum, label: bold(`Sum for ${name}`), weight: bold({ value: score }), isTotal: true },
  ];
}
