import { dataColour } from '../../../catalogue/colours';
import { formatList, quoted } from '../../../catalogue/wording';
import { warning, type Blocks, type Medium } from '../../../document/blocks';
import { bold, hint, muted, words } from '../../../document/runs';
import { table } from '../../../document/table';
import { beliefBars } from '../../bars';
import { conflictRun } from '../../evidence/present/conflict';
import type { FusedObject, FusedObjects } from '../objects';
import type { Listing } from '../settings';

const DISSENTERS_NAMED = 2;

const ORDERS: Record<Listing['order'], string | false> = {
  table: false,
  mistakes: 'The mistakes come first, from the surest.',
  belief: 'The least belief comes first.',
  conflict: 'The greatest conflict comes first.',
};

export function presentObjects(answer: FusedObjects, medium: Medium): Blocks {
  const { classes, sources, measured, rows, rowCount, page, pages } = answer;
  const of = measured === null ? '' : `(${classes[measured]})`;
  // A source's name may hold commas of its own.
  const named = (source: number): string => (sources[source].includes(', ') ? `{${sources[source]}}` : sources[source]);
  return [
    answer.notices.map((text) => warning(text)),
    table({
      key: 'fusedObjects',
      caption: `Evidence on each object of ${quoted(answer.table)}`,
      heading: 'Evidence on each object',
      rows,
      rowCount,
      columns: [
        [
          'Object',
          ({ row, name }) => ({
            text: name,
            tip: 'Open in the workbench',
            action: { name: 'open', argument: row, label: `Open object ${name} in the workbench` },
          }),
        ],
        answer.hasDecision && {
          heading: 'In the table',
          holds: 'words',
          cell: ({ stated, isMistake }) => (isMistake ? bold(stated) : (stated ?? '?')),
        },
        {
          heading: 'Leading',
          holds: 'words',
          cell: ({ leader, tie }) => [{ text: classes[leader], swatch: dataColour(leader) }, tie && muted(', tie')],
        },
        [`Bel${of}`, ({ bel }) => ({ value: bel })],
        [`Pl${of}`, ({ pl }) => ({ value: pl })],
        beliefBars<FusedObject>('Bel to Pl', ({ bel, pl, leader }) => ({
          belief: bel,
          plausibility: pl,
          colour: dataColour(measured ?? leader),
        })),
        ['Conflict K', ({ conflict }) => conflictRun(conflict)],
        {
          heading: 'Dissenting',
          holds: 'words',
          cell: ({ dissenters }) =>
            dissenters ? formatList(dissenters.map(named), DISSENTERS_NAMED) : muted('All are vacuous'),
        },
      ],
      note: [
        hint('Choose an object to open it in the workbench.'),
        measured === null && 'Bel and Pl are those of the leading class.',
        rows.some(({ isMistake }) => isMistake) && 'A class in bold is not the leading one.',
        'A source dissents if it favours another class.',
        'K is large even where the sources agree, since each spreads its mass over the classes.',
        answer.isTraining && 'These objects are among the counts, so their answers look better than new ones would.',
        medium === 'paper' && ORDERS[answer.order],
        medium === 'paper' &&
          pages > 1 &&
          words`${page === 1 ? 'The first' : 'These are'} ${rows.length} of ${rowCount} rows.`,
      ],
    }),
  ];
}
