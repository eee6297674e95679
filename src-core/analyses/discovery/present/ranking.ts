import { AMOUNT_COLOUR } from '../../../catalogue/colours';
import { counted } from '../../../catalogue/wording';
import { paragraph, slot, type Blocks, type Medium } from '../../../document/blocks';
import { hint, muted, words } from '../../../document/runs';
import { cell, table } from '../../../document/table';
import { shareBars } from '../../bars';
import { PRINTED_PAGE } from '../paging';
import type { Ranking } from '../ranking';

const ATTRIBUTES_AT_FIRST = 50;

export function presentRanking({ decision, entropy, attributes }: Ranking, medium: Medium): Blocks {
  if (attributes.length === 0) return paragraph('The table has no condition attribute.');
  const longest = attributes[0].beyondChance;
  const rows = medium === 'paper' ? attributes.slice(0, PRINTED_PAGE.length) : attributes;
  return table({
    key: 'ranking',
    caption: `What each attribute alone tells of ${decision}`,
    heading: 'Ranking of the attributes',
    rows,
    rowCount: attributes.length,
    shownAtFirst: ATTRIBUTES_AT_FIRST,
    columns: [
      [
        'Attribute',
        ({ name, isUsed }, place) => words`${muted(`${place + 1}.`)} ${name}${!isUsed && muted(' (left out)')}`,
      ],
      medium === 'screen' && {
        heading: 'Use',
        holds: 'controls',
        cell: ({ columnId, name }) => cell(null, { inset: slot('useAttribute', { columnId, name }) }),
      },
      ['Values', ({ values, isCut }) => (isCut ? counted(values, 'interval') : values)],
      [{ text: 'Information gain', tip: 'The fall in the decision’s entropy' }, ({ gain }) => ({ value: gain })],
      [
        { text: 'Beyond chance', tip: 'The gain, less what the attribute would gain on shuffled classes' },
        ({ beyondChance }) => ({ value: beyondChance }),
      ],
      longest > 0 &&
        shareBars<Ranking['attributes'][number]>(null, ({ beyondChance, isUsed }) => ({
          share: beyondChance / longest,
          colour: isUsed ? AMOUNT_COLOUR : 'var(--edge)',
        })),
    ],
    note: [
      rows.length < attributes.length && words`The first ${rows.length} of ${attributes.length}.`,
      words`Gains are in bits, of the ${{ value: entropy }} that the decision holds. “Missing” counts as one more value.`,
      'Attributes that tell little alone may still tell much together.',
      hint(
        'If you choose by this ranking, the tested accuracy may be too high, since the ranking has seen every object.',
      ),
    ],
  });
}
