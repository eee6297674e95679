// The approximations of the classes, and the evidence that follows from them.
import { dataColour } from '../../../catalogue/colours';
import { cite } from '../../../catalogue/references';
import { showsFractionsOver } from '../../../catalogue/number-format';
import { formatCount, formatFraction, formatSet } from '../../../catalogue/wording';
import { notice, slot, type Blocks, type Medium } from '../../../document/blocks';
import { words } from '../../../document/runs';
import { cell, table, type Column } from '../../../document/table';
import { beliefBars } from '../../bars';
import type { ApproximationResult } from '../index';
import { count } from './drawings';

type ClassRow = ApproximationResult['classes'][number];
type DecisionRow = ApproximationResult['generalizedDecisions'][number];

const REGIONS = [
  { field: 'size', region: 'members', heading: 'Size', title: 'Class' },
  { field: 'lower', region: 'lower', heading: 'Lower', title: 'Lower approximation of' },
  { field: 'upper', region: 'upper', heading: 'Upper', title: 'Upper approximation of' },
  { field: 'boundary', region: 'boundary', heading: 'Boundary', title: 'Boundary of' },
] as const;

const MEASURES = [
  { field: 'mass', region: 'mass', heading: 'Mass m', title: 'Generalized decision' },
  { field: 'belief', region: 'lower', heading: 'Belief Bel', title: 'Lower approximation of' },
  { field: 'plausibility', region: 'upper', heading: 'Plausibility Pl', title: 'Upper approximation of' },
] as const;

export function classTable({ classes, classCount, objects, model }: ApproximationResult, medium: Medium): Blocks {
  const hasBars = medium === 'screen';
  const [lower, boundary] = hasBars
    ? ['lower approximation (solid)', 'boundary (hatched)']
    : ['lower approximation', 'boundary'];
  return table<ClassRow>({
    key: 'classes',
    caption: 'Approximations of the classes',
    rows: classes,
    rowCount: classCount,
    columns: [
      [
        'Class',
        ({ name, number, size }) =>
          cell({ text: name, swatch: dataColour(number) }, { inset: slot('markedShare', { number, size }) }),
      ],
      ...REGIONS.map(({ field, region, heading, title }) => ({
        heading,
        cell: (row: ClassRow) => count(row[field], `${title} ${row.name}`, { region, classes: [row.number] }),
      })),
      ['Accuracy of approximation', ({ accuracy }) => accuracy],
      ['Quality', ({ quality }) => quality],
      { heading: 'Definability', holds: 'words', cell: ({ definability }) => definability },
      hasBars &&
        beliefBars('Share of all', (row) => ({
          belief: row.lower / objects,
          plausibility: row.upper / objects,
          colour: dataColour(row.number),
          label: `Lower ${formatCount(row.lower)}, upper ${formatCount(row.upper)}`,
        })),
    ],
    note: [
      model.kind === 'classical'
        ? `The ${lower} holds the objects surely in a class; the ${boundary} adds those possibly in it.`
        : words`The ${lower} holds the objects accepted into a class, perhaps with some of another; the ${boundary} adds
            those not ruled out.`,
      words`Accuracy of approximation is lower over upper, and quality lower over size. A class is crisp without a boundary, internally
        undefinable when its lower approximation is empty, externally when its upper one holds every object, and totally
        when both are so (${cite('pawlak1982')}).`,
      classCount > classes.length && words`Listed: the ${classes.length} largest of ${classCount} classes.`,
    ],
  });
}

export function decisionTable(result: ApproximationResult): Blocks {
  const { objects, generalizedDecisions: rows, generalizedDecisionCount: rowCount } = result;
  const { hasBeliefFunction } = result.model;
  const nameOf = ({ classes }: DecisionRow): string => formatSet(classes.map(({ name }) => name));
  const numbersOf = ({ classes }: DecisionRow): number[] => classes.map(({ number }) => number);

  const evidence = MEASURES.flatMap(({ field, region, heading, title }): Column<DecisionRow>[] => [
    {
      heading,
      cell(row) {
        const text = showsFractionsOver(objects) ? formatFraction(row[field]!) : undefined;
        return count(row[field]!.numerator, `${title} ${nameOf(row)}`, { region, classes: numbersOf(row) }, text);
      },
    },
    { heading, continues: true, cell: (row) => row[field] },
  ]);
  const bars = beliefBars('Bel to Pl', ({ belief, plausibility, classes }: DecisionRow) => ({
    belief: belief!.value,
    plausibility: plausibility!.value,
    colour: classes.length === 1 ? dataColour(classes[0].number) : 'var(--muted)',
  }));
  const sizes: Column<DecisionRow> = {
    heading: 'Objects',
    cell: (row) =>
      count(row.objects, `Generalized decision ${nameOf(row)}`, { region: 'mass', classes: numbersOf(row) }),
  };

  return [
    !hasBeliefFunction &&
      notice(words`This model yields no belief function, so there is no m, Bel or Pl: the masses behind its lower and
        upper shares could be negative. The classical model with singleton approximations always yields one.`),
    table({
      key: 'decisions',
      caption: hasBeliefFunction ? 'Generalized decisions as evidence' : 'Generalized decisions',
      heading: 'Generalized decisions',
      rows,
      rowCount,
      columns: [['Classes', nameOf], ...(hasBeliefFunction ? [...evidence, bars] : [sizes])],
      note: [
        `An object’s generalized decision is the set of classes in its ${result.areGranules ? 'granule' : 'neighbourhood'}.`,
        hasBeliefFunction &&
          words`Its mass m is the share of the ${objects} objects that have it. Bel and Pl are the shares in the lower
            and upper approximation of those classes’ union (${cite('skowron1994')}).`,
        rowCount > rows.length && words`Listed: the ${rows.length} largest of ${rowCount}.`,
      ],
    }),
  ];
}
