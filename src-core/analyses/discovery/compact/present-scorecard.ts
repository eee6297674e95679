import { dataColour } from '../../../catalogue/colours';
import { MEASURES } from '../../../catalogue/rule-measures';
import { counted } from '../../../catalogue/wording';
import { notice, warning, type Blocks } from '../../../document/blocks';
import { bold, joined, muted, runsOf, words, type Phrase, type Run } from '../../../document/runs';
import { table } from '../../../document/table';
import { ratio } from '../../../numbers/measure';
import type { Descriptor } from '../../../rules/rule';
import { conditionTexts, sentenceOf } from '../../../rules/wording';
import { count } from '../present/drawings';
import { shareBars } from '../../bars';
import type { ListedScorecard, ScorecardRow } from './scorecard';

/** A longer condition may be broken over lines. */
const UNBROKEN_LENGTH = 40;
const ROWS_AT_FIRST = 150;

export function scorecardSize({ rules, conditions, objects }: ListedScorecard): Phrase {
  return words`${bold(counted(rules, 'rule'))} with ${counted(conditions, 'condition')}, from ${counted(objects, 'object')}.`;
}

export function presentScorecard(card: ListedScorecard): Blocks {
  const { rules, complete } = card;
  return [
    !complete && warning('A partial answer: the search was stopped before its end. These were its best rules by then.'),
    complete &&
      rules === 0 &&
      notice(
        'No rule tells enough about the classes to pay for its conditions, so every object gets the largest class.',
      ),
    scorecardTable(card),
  ];
}

/** A model is kept apart from its training table, so without `opensObjects` the counts are plain numbers. */
export function scorecardTable({ decision, rows }: ListedScorecard, opensObjects = true): Blocks {
  const heaviest = rows.reduce((most, { rule }) => Math.max(most, rule.weight!), 0);
  const [support, confidence] = MEASURES;
  const objects = ({ rule, number }: ScorecardRow, side: 'support' | 'contradict', size: number): Phrase => {
    if (number === null) return muted(size);
    const title = `Objects that ${side} “${sentenceOf(rule, decision)}”`;
    return opensObjects ? count(size, title, { kind: 'rule', rule, side }) : size;
  };

  return table<ScorecardRow>({
    key: 'scorecard',
    caption: `Scorecard for ${decision}`,
    heading: 'Scorecard',
    rows,
    shownAtFirst: ROWS_AT_FIRST,
    groupOf: ({ rule }) => `For ${decision} = ${rule.conclusion[0]}`,
    columns: [
      [
        'Rule',
        ({ number, rule }) => (number === null ? muted('Base, for every object') : numbered(number, rule.premise)),
      ],
      [{ text: 'Weight', tip: 'What it adds to the score of its class' }, ({ rule }) => ({ value: rule.weight! })],
      shareBars('Relative size', ({ rule, concluded }) => ({
        share: rule.weight! / (heaviest || 1),
        colour: dataColour(concluded),
      })),
      [{ text: support.name, tip: support.meaning }, (row) => objects(row, 'support', row.rule.support)],
      [
        { text: 'Against', tip: 'The objects that meet the premise but are in another class' },
        (row) => objects(row, 'contradict', row.rule.matches - row.rule.support),
      ],
      [
        { text: confidence.name, tip: confidence.meaning },
        ({ number, rule }) => (number === null ? muted : runsOf)(ratio(rule.support, rule.matches)),
      ],
    ],
    note: [
      words`For each class, add to its base the weights of the rules that an object meets. The greatest sum wins. The
        weights are fitted together, so a rule counts for what it adds to the others, whatever its own confidence.`,
    ],
  });
}

/** "3. age ≤ 28.5 and mass > 30". */
export function numbered(number: number, premise: readonly Descriptor[]): Run[] {
  const conditions = conditionTexts(premise).map((text) => ({ text, isUnbroken: text.length <= UNBROKEN_LENGTH }));
  return words`${muted(`${number}.`)} ${joined(conditions, ' and ')}`;
}
