import type { ComparisonResult } from '#core/analyses/comparison/index';
import type { Similarity } from '#core/inclusion/similarity';
import type { Measure } from '#core/measure';
import { counted } from '#core/wording';
import { notifySetAside, textTable, valueText, type Printout } from '../output';

const SUMMARIES = ['ARI', 'NMI', 'AMI', 'VI'] as const;

export function comparisonPrintout(result: ComparisonResult): Printout {
  const setAside = result.labels.treatment === 'leave-out' ? result.unlabelled : 0;
  notifySetAside(setAside, 'label');
  return { document: documentOf(result, setAside), paragraphs: () => paragraphsOf(result) };
}

function documentOf(result: ComparisonResult, setAside: number): object {
  const linear = result.indices.filter(({ isLinear }) => isLinear);
  const others = result.indices.filter(({ isLinear }) => !isLinear);
  const { a, b, c, d } = result.pairs;
  return {
    n: result.objects,
    setAside,
    pairs: { a, b, c, d },
    indices: Object.fromEntries(result.indices.map(({ key, measure }) => [key, measure.value])),
    corrected: Object.fromEntries(linear.map(({ key, corrected }) => [key, corrected.measure.value])),
    estimated: Object.fromEntries(
      others.map(({ key, corrected: { measure, estimate } }) => [
        key,
        measure.value === null ? null : { value: measure.value, ...estimate },
      ]),
    ),
    ...Object.fromEntries(SUMMARIES.map((key) => [key, result[key].value])),
  };
}

function paragraphsOf(result: ComparisonResult): string[] {
  const { first, second, pairs, indices } = result;
  const summaries = SUMMARIES.map((key) => ({ key, measure: result[key] }));
  const corrections = indices
    .filter(({ measure }) => measure.value !== null)
    .map(({ key, corrected }) => ({ key: `corrected ${key}`, measure: corrected.measure }));
  const sample = indices.find(({ corrected }) => corrected.estimate)?.corrected.estimate;
  return [
    [
      counted(result.objects, 'object'),
      `First: ${first.name}, ${counted(first.clusterCount, 'cluster')}`,
      `Second: ${second.name}, ${counted(second.clusterCount, 'cluster')}`,
    ].join('\n'),
    textTable(
      ['Pairs', 'Number'],
      [
        ['a  together in both', pairs.a],
        ['b  together in the first only', pairs.b],
        ['c  together in the second only', pairs.c],
        ['d  apart in both', pairs.d],
      ],
    ),
    textTable(
      ['Index', 'Value', 'Corrected for chance'],
      indices.map((index) => [index.key, valueText(index.measure), correctionText(index)]),
    ),
    ...(sample ? [`± gives the standard error over ${counted(sample.draws, 'shuffle')}, seed ${sample.seed}.`] : []),
    textTable(
      ['Measure', 'Value'],
      summaries.map(({ key, measure }) => [key, valueText(measure)]),
    ),
    'NMI and AMI divide by the arithmetic mean of the entropies. VI is in nats.',
    ...reasonsOf([...indices, ...corrections, ...summaries]),
  ];
}

function correctionText({ corrected: { measure, estimate } }: Similarity): string {
  return estimate ? `${valueText(measure)} ± ${estimate.standardError.toPrecision(2)}` : valueText(measure);
}

/** One sentence for each reason why some measures are undefined. */
function reasonsOf(measures: { key: string; measure: Measure }[]): string[] {
  const keysByReason = new Map<string, string[]>();
  for (const { key, measure } of measures) {
    if (measure.value === null) keysByReason.set(measure.reason, [...(keysByReason.get(measure.reason) ?? []), key]);
  }
  return [...keysByReason].map(([reason, keys]) => `Undefined: ${keys.join(', ')}. ${reason}`);
}
