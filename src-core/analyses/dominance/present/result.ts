import { DIRECTIONS, MISSING_TREATMENTS, thresholdText } from '../../../catalogue/dominance';
import { showsFractionsOver } from '../../../catalogue/number-format';
import { cite } from '../../../catalogue/references';
import { counted, formatCount, formatFraction, formatList, quoted } from '../../../catalogue/wording';
import { aside, keyFigures, notice, slot, warning, type Blocks, type Medium } from '../../../document/blocks';
import { hint, muted, words } from '../../../document/runs';
import { table, type Column } from '../../../document/table';
import { ratio } from '../../../numbers/measure';
import { beliefBars } from '../../bars';
import type { CriterionRow, DominanceResult, MassRow, UnionRow } from '../summary';
import { classRun, count } from './drawings';

const MOST_CRITERIA = 60;
const ROWS_AT_FIRST = 16;

const REGIONS = [
  { region: 'members', heading: 'Size', title: 'Union', sizeOf: ({ size }: UnionRow) => size },
  { region: 'lower', heading: 'Lower', title: 'Lower approximation of', sizeOf: ({ lower }: UnionRow) => lower },
  { region: 'upper', heading: 'Upper', title: 'Upper approximation of', sizeOf: ({ upper }: UnionRow) => upper },
  { region: 'boundary', heading: 'Boundary', title: 'Boundary of', sizeOf: (row: UnionRow) => row.upper - row.lower },
] as const;

const MEASURES = [
  { region: 'mass', field: 'objects', heading: 'Mass m', title: 'Interval' },
  { region: 'belief', field: 'belief', heading: 'Belief Bel', title: 'Intervals within' },
  { region: 'plausibility', field: 'plausibility', heading: 'Plausibility Pl', title: 'Intervals that meet' },
] as const;

export function presentDominance(result: DominanceResult, medium: Medium): Blocks {
  const { setAside, decision, unions } = result;
  return [
    headline(result),
    setAside > 0 && notice(`Set aside: ${counted(setAside, 'object')} with no value of ${quoted(decision)}.`),
    directionNotices(result.criteria),
    medium === 'paper' && criterionTable(result),
    unions.length === 0 ? notice('There is only one class, so nothing can contradict it.') : unionTable(result, medium),
    massTable(result),
  ];
}

function headline({ quality, objects, criteria, consistency }: DominanceResult): Blocks {
  const consistent = count(quality.numerator, 'Consistent objects', { region: 'consistent' });
  const tally = (['gain', 'cost', 'none'] as const).flatMap((direction) => {
    const { length } = criteria.filter((each) => each.direction === direction);
    if (length === 0) return [];
    return direction === 'none' ? `${formatCount(length)} with no direction` : counted(length, direction);
  });
  return keyFigures(
    [
      'Quality γ',
      quality,
      words`${consistent} of ${counted(objects, 'object')} consistent${consistency && ` at ${thresholdText(consistency)}`}`,
    ],
    [
      'Inconsistent',
      count(objects - quality.numerator, 'Inconsistent objects', { region: 'inconsistent' }),
      'in the boundary of a union',
    ],
    ['Criteria', criteria.length, tally.join(', ')],
  );
}

/** An attribute with no direction, or with the wrong one, makes objects incomparable, and so flatters the quality. */
function directionNotices(criteria: CriterionRow[]): Blocks {
  const namesOf = (passes: (row: CriterionRow) => boolean): string[] =>
    criteria.filter(passes).map(({ name }) => quoted(name));
  const unordered = namesOf(({ hasOrder }) => !hasOrder);
  const undirected = namesOf(({ hasOrder, direction }) => hasOrder && direction === 'none');
  const contrary = namesOf(
    ({ direction, suggestion }) => direction !== 'none' && (suggestion.direction ?? direction) !== direction,
  );
  const effect = 'so only objects that are equal there are compared. That can only raise the quality.';
  const lack = (names: string[], what: string): string =>
    `${formatList(names, 4)} ${names.length === 1 ? 'has' : 'have'} no ${what}, ${effect}`;
  return [
    unordered.length > 0 && { ...notice(lack(unordered, 'order')), remedy: 'orderValues' },
    undirected.length > 0 && { ...notice(lack(undirected, 'direction')), remedy: 'suggestDirections' },
    contrary.length > 0 &&
      warning(
        `The classes clearly run against the direction of ${formatList(contrary, 4)}.`,
        'Check it, and the order of the classes.',
      ),
  ];
}

function criterionTable({ criteria }: DominanceResult): Blocks {
  const reason = 'The values have no order, or do not vary.';
  return table<CriterionRow>({
    key: 'criteria',
    caption: 'Directions of the attributes',
    rows: criteria.slice(0, MOST_CRITERIA),
    rowCount: criteria.length,
    columns: [
      ['Attribute', ({ name }) => name],
      { heading: 'Direction', holds: 'words', cell: ({ direction }) => DIRECTIONS[direction].name },
      {
        heading: 'Suggested',
        holds: 'words',
        cell: ({ suggestion: { direction } }) => (direction ? DIRECTIONS[direction].name : muted('No clear direction')),
      },
      ['Spearman’s ρ', ({ suggestion: { rho } }) => (rho === null ? { value: null, reason } : { value: rho })],
    ],
    note: [
      'ρ is the rank correlation with the class. Its sign is suggested where it lies two standard errors from 0.',
      criteria.length > MOST_CRITERIA && words`The first ${MOST_CRITERIA} of ${criteria.length}.`,
    ],
  });
}

function unionTable({ unions, objects, consistency, missing }: DominanceResult, medium: Medium): Blocks {
  const hasExceptions = unions[0].exceptions !== null;
  return table<UnionRow>({
    key: 'unions',
    caption: 'Approximations of the unions of classes',
    rows: unions,
    shownAtFirst: ROWS_AT_FIRST,
    columns: [
      ['Union', ({ name }) => name],
      ...REGIONS.map(({ region, heading, title, sizeOf }) => ({
        heading,
        cell: (row: UnionRow) =>
          count(sizeOf(row), `${title} ${quoted(row.name)}`, {
            region,
            union: { side: row.side, position: row.position },
          }),
      })),
      ['Accuracy of approximation', ({ lower, upper }) => ratio(lower, upper)],
      !consistency && ['Bel', ({ lower }) => ratio(lower, objects)],
      !consistency && ['Pl', ({ upper }) => ratio(upper, objects)],
      hasExceptions && ['Exceptions allowed', ({ exceptions }) => exceptions],
      medium === 'screen' &&
        beliefBars('Share of all', ({ lower, upper }) => ({
          belief: lower / objects,
          plausibility: upper / objects,
          label: `Lower ${formatCount(lower)}, upper ${formatCount(upper)}`,
        })),
    ],
    note: [
      'An object’s cone holds the objects that are at least as good on every criterion, or for “or worse” at most as good.',
      consistency
        ? words`The lower approximation holds the members whose cone keeps to the union with
            ${thresholdText(consistency)} (${cite('blaszczynski2009')}).`
        : `The lower approximation holds the members whose whole cone is in the union (${cite('greco2001')}).`,
      hasExceptions && 'An exception is an object of the cone from outside the union.',
      'Accuracy of approximation is lower over upper.',
      missing && `${MISSING_TREATMENTS[missing].effect.slice(0, -1)} (${missing}).`,
    ],
  });
}

function massTable({ masses, classes, objects }: DominanceResult): Blocks {
  if (!masses) return aside(hint('Masses, belief and plausibility are given when no exception is allowed.'));
  const nameOf = ({ worst, best }: MassRow): string =>
    worst === best ? classes[worst].name : `${classes[worst].name} to ${classes[best].name}`;
  const measures = MEASURES.flatMap(({ region, field, heading, title }): Column<MassRow>[] => [
    {
      heading,
      cell(row) {
        const text = showsFractionsOver(objects) ? formatFraction(ratio(row[field], objects)) : undefined;
        return count(row[field], `${title} ${quoted(nameOf(row))}`, { region, worst: row.worst, best: row.best }, text);
      },
    },
    { heading, continues: true, cell: (row) => ratio(row[field], objects) },
  ]);
  return [
    table<MassRow>({
      key: 'intervals',
      caption: 'Intervals of classes as evidence',
      rows: masses.rows,
      rowCount: masses.count,
      shownAtFirst: ROWS_AT_FIRST,
      columns: [
        ['Classes', (row) => (row.worst === row.best ? classRun(classes[row.worst]) : nameOf(row))],
        ...measures,
        beliefBars('Bel to Pl', ({ worst, best, belief, plausibility }) => ({
          belief: belief / objects,
          plausibility: plausibility / objects,
          colour: worst === best ? classes[worst].colour : 'var(--muted)',
        })),
      ],
      note: [
        words`An object’s interval runs from the worst class of those at least as good to the best class of those at most
          as good. Its mass m is the share of the ${objects} objects that have it. Bel is the share whose interval lies
          within these classes, and Pl the share whose interval meets them.`,
        masses.count > masses.rows.length && words`Listed: the ${masses.rows.length} largest of ${masses.count}.`,
      ],
    }),
    slot('useAsEvidence'),
  ];
}
