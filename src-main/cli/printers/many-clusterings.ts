import type { Many } from '#core/analyses/comparison/many';
import type { QualityResult } from '#core/analyses/comparison/quality';
import type { RelationComparison } from '#core/analyses/comparison/relations';
import type { Sweep } from '#core/analyses/comparison/sweep';
import type { Measure } from '#core/measure';
import { counted } from '#core/wording';
import { measureText, notify, textTable, valueText, type Printout } from '../output';
import { overlapPrintout } from './overlap';

const valuesOf = (measures: Measure[]): (number | null)[] => measures.map(({ value }) => value);

export function manyPrintout({ index, clusterings, cells, ranking, problems }: Many): Printout {
  problems.forEach(notify);
  const names = clusterings.map(({ name }) => name);
  const matrix = cells.map((row, place) => [names[place], ...row.map((cell) => (cell ? valueText(cell.measure) : ''))]);
  return {
    document: {
      index: index.key,
      clusterings: names,
      matrix: cells.map((row) => row.map((cell) => cell?.measure.value ?? null)),
      ranking: ranking && {
        reference: ranking.reference,
        rows: ranking.rows.map(({ name, rank, clusterCount, objects, measures }) => ({
          name,
          rank,
          clusters: clusterCount,
          objects,
          indices: Object.fromEntries(ranking.keys.map((key, place) => [key, measures[place].value])),
        })),
      },
    },
    paragraphs: () => [textTable([index.key, ...names], matrix), ...(ranking ? [rankingTable(ranking)] : [])],
  };
}

function rankingTable({ reference, keys, rows }: NonNullable<Many['ranking']>): string {
  return textTable(
    [`Against ${reference}`, 'Rank', 'Clusters', ...keys],
    rows.map(({ name, rank, clusterCount, measures }) => [name, rank ?? '', clusterCount, ...measures.map(valueText)]),
  );
}

export function sweepPrintout({ counts, methods, scores, problems }: Sweep): Printout {
  problems.forEach(notify);
  const curvesOf = (place: number): { name: string; measures: Measure[]; best: number | null }[] =>
    scores.map(({ name, curves }) => ({
      name,
      measures: curves[place].measures,
      best: curves[place].chosen?.count ?? null,
    }));
  return {
    document: {
      k: counts,
      methods: methods.map(({ method }, place) => ({
        algorithm: method.algorithm,
        scores: curvesOf(place).map(({ name, measures, best }) => ({ name, values: valuesOf(measures), best })),
      })),
    },
    paragraphs: () =>
      methods.map(({ name }, place) => {
        const curves = curvesOf(place);
        const rows = counts.map((k, step) => [`k = ${k}`, ...curves.map(({ measures }) => valueText(measures[step]))]);
        const bests = ['Best k', ...curves.map(({ best }) => best ?? '')];
        return textTable([name, ...curves.map((curve) => curve.name)], [...rows, bests]);
      }),
  };
}

export function qualityPrintout({ name, clusterCount, leftOut, scores, reference, clusters }: QualityResult): Printout {
  const shortened = clusters.length < clusterCount ? `, of which the ${clusters.length} largest are listed` : '';
  return {
    document: {
      name,
      clusterCount,
      leftOut,
      scores: Object.fromEntries(scores.map(({ name, measure }) => [name, measure.value])),
      purity: reference?.purity.value ?? null,
      clusters: clusters.map(({ label, size, silhouette, accuracy, match }) => ({
        label,
        size,
        silhouette: silhouette.value,
        accuracy: accuracy.value,
        match: match?.label ?? null,
      })),
    },
    paragraphs: () => [
      [
        `${name}: ${counted(clusterCount, 'cluster')}${shortened}`,
        ...scores.map(({ name, measure }) => `${name}: ${valueText(measure)}`),
        ...(reference ? [`Purity against ${reference.name}: ${measureText(reference.purity)}`] : []),
      ].join('\n'),
      textTable(
        ['Cluster', 'Size', 'Silhouette', 'Rough accuracy', 'Best match'],
        clusters.map(({ label, size, silhouette, accuracy, match }) => [
          label,
          size,
          valueText(silhouette),
          measureText(accuracy),
          match?.label ?? '',
        ]),
      ),
    ],
  };
}

export function relationsPrintout({ objects, areOrdered, pairs, ARI, ...overlap }: RelationComparison): Printout {
  const { a, b, c, d } = pairs;
  const { document, paragraphs } = overlapPrintout(overlap);
  return {
    document: { n: objects, areOrdered, pairs: { a, b, c, d }, ARI: ARI.value, ...document },
    paragraphs: () => [
      `${areOrdered ? 'Ordered pairs' : 'Pairs'}: a = ${a}, b = ${b}, c = ${c}, d = ${d}\nARI: ${valueText(ARI)}`,
      ...paragraphs(),
    ],
  };
}
