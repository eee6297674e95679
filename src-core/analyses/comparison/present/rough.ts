// Two clusterings of which one or both are rough.
import { AMOUNT_COLOUR } from '../../../catalogue/colours';
import { counted, formatCount } from '../../../catalogue/wording';
import { aside, beside, keyFigures, notice, type Blocks } from '../../../document/blocks';
import { bold, formula, words } from '../../../document/runs';
import { table, type Column } from '../../../document/table';
import { ratio } from '../../../numbers/measure';
import { beliefBars } from '../../bars';
import { formulaTables } from '../../overlap/formulas';
import type { RoughClusters, RoughTwoWay } from '../rough';
import { count } from './drawings';

const MOST_LISTED = 50;
const VERDICTS = ['Same', 'Unsure', 'Apart'];
const REGIONS = [
  { region: 'lower', heading: 'Lower', title: 'Lower approximation' },
  { region: 'boundary', heading: 'Boundary', title: 'Boundary' },
  { region: 'upper', heading: 'Upper', title: 'Upper approximation' },
] as const;

export function roughAgreement({ randInterval: [lowest, highest], lower, upper }: RoughTwoWay): Blocks {
  return keyFigures(
    ['Rand interval', words`${lowest} to ${highest}`, 'However the unsure objects are placed'],
    ['ARI of the lower relations', lower.ARI, 'An unsure pair counts as apart'],
    ['ARI of the upper relations', upper.ARI, 'An unsure pair counts as together'],
  );
}

/** How to read the summary, and the approximations of each rough clustering. */
export function roughApproximations({ rough }: RoughTwoWay): Blocks {
  return [
    aside(
      words`Quote both ends of the ${bold('Rand interval')}: a clustering that is unsure of everything reaches 1 at the
        top. The lower and upper relations are two readings, not bounds. NMI, AMI and VI are not defined for a rough
        clustering.`,
    ),
    rough.map(approximationTable),
  ];
}

function approximationTable({ side, name, objects, clusters }: RoughClusters): Blocks {
  type Cluster = RoughClusters['clusters'][number];
  const sizes = REGIONS.map(({ region, heading, title }): Column<Cluster> => ({
    heading,
    cell: (each, cluster) =>
      count(each[region], `${title} of cluster ${each.label}`, { kind: 'region', side, cluster, region }),
  }));
  const empty = clusters.filter(({ lower }) => lower === 0).length;
  const approximations = table({
    key: `roughClusters:${side + 1}`,
    caption: `Approximations of the clusters of “${name}”`,
    heading: 'Approximations of the rough clusters',
    rows: clusters,
    shownAtFirst: MOST_LISTED,
    columns: [
      ['Cluster', ({ label }) => label],
      ...sizes,
      [
        'Accuracy of approximation',
        ({ lower, upper }) => (upper > 0 ? ratio(lower, upper) : { value: null, reason: 'The cluster is empty.' }),
      ],
      ['Bel', ({ lower }) => ratio(lower, objects)],
      ['Pl', ({ upper }) => ratio(upper, objects)],
      beliefBars('Lower and upper', ({ lower, upper }: Cluster) => ({
        belief: lower / objects,
        plausibility: upper / objects,
        colour: AMOUNT_COLOUR,
        label: `Lower approximation ${formatCount(lower)}, upper ${formatCount(upper)}`,
      })),
    ],
    note: [
      words`The lower approximation (solid) holds the objects of this cluster alone, and the boundary (hatched) those that
        may be in another too. Belief Bel and plausibility Pl are the lower and the upper approximation as shares of
        the ${counted(objects, 'object')}.`,
    ],
  });
  return [
    empty > 0 &&
      notice(
        `“${name}” has ${counted(empty, 'cluster')} of which no object is sure. Lower the threshold, or ask for fewer.`,
      ),
    approximations,
  ];
}

/** The pairs, and the indices of the lower and of the upper relations. */
export function roughPairBlocks({ first, second, pairCounts, lower, upper }: RoughTwoWay): Blocks {
  const verdicts = table({
    key: 'roughPairs',
    caption: 'Pairs that are the same, unsure or apart',
    rows: VERDICTS,
    columns: [
      [first.name, (verdict) => verdict],
      ...VERDICTS.map((heading, column): Column<string> => ({
        over: second.name,
        heading,
        cell: (_, row) => BigInt(pairCounts[row][column]),
      })),
    ],
    note: [
      words`A pair is the same if both objects have one and the same cluster, apart if they can share none, and otherwise
        unsure.`,
    ],
  });
  const relations = table({
    key: 'pairs',
    caption: 'Pair counts',
    rows: [
      ['a', 'Both'],
      ['b', 'The first only'],
      ['c', 'The second only'],
      ['d', 'Neither'],
    ] as const,
    columns: [
      ['Count', ([letter]) => formula(letter)],
      { heading: 'Related by', holds: 'words', cell: ([, meaning]) => meaning },
      ['Lower', ([letter]) => BigInt(lower.pairs[letter])],
      ['Upper', ([letter]) => BigInt(upper.pairs[letter])],
    ],
    note: ['A lower relation holds the pairs that are the same, and an upper relation those that are not apart.'],
  });
  return [
    beside(verdicts, relations),
    formulaTables(
      [
        { heading: 'Lower relations', indices: lower.indices },
        { heading: 'Upper relations', indices: upper.indices },
      ],
      `X is the relation of “${first.name}”, Y that of “${second.name}”, and U all pairs. The two values are not bounds.`,
    ),
  ];
}
