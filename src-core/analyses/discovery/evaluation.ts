import { z } from 'zod';
import { cached } from '../../cached';
import type { Context } from '../../context';
import { selectAnswered } from '../../evaluation/answers';
import { evaluate, type Evaluation } from '../../evaluation/evaluate';
import { summaryOf, type EvaluationSummary } from '../../evaluation/summary';
import type { Selection } from '../../granules/selection';
import { Recent } from '../../recent';
import type { Table } from '../../table/table';
import { inputTable, type Inputs } from '../analysis';
import { query } from '../query';
import type { DiscoverySettings } from './settings';

/** Holds the answers, so that opening a cell tests nothing again. */
export const EVALUATION_THREAD = 'evaluation';

/** Step 7. */
export interface EvaluationResult extends EvaluationSummary {
  classifier: DiscoverySettings['classifier']['method'];
  testTable: string | null;
}

/** The objects of some true classes that got one of some answers. Null is any. */
export const answeredSchema = z.object({
  kind: z.literal('answered'),
  actual: z.array(z.int()).nullable(),
  predicted: z.array(z.int()).nullable(),
});

/** Evaluations for each pair of a table learned from and a table tested: as many as the host keeps results. */
const KEPT = 32;

export const evaluation = query(
  z.null(),
  (inputs, settings: DiscoverySettings, _, context): EvaluationResult => {
    const summary = summaryOf(evaluationOf(inputs, settings, context), settings.evaluation);
    return {
      ...summary,
      warnings: [...summary.warnings, ...hindsightWarnings(settings)],
      classifier: settings.classifier.method,
      testTable: testTableOf(inputs, settings)?.name ?? null,
    };
  },
  { keepsThread: EVALUATION_THREAD },
);

export function selectEvaluated(
  inputs: Inputs,
  settings: DiscoverySettings,
  { actual, predicted }: z.infer<typeof answeredSchema>,
  context: Context,
): Selection {
  const [rows, columns] = [actual, predicted].map((numbers) => numbers && new Set(numbers));
  return selectAnswered(
    evaluationOf(inputs, settings, context),
    (answer) => (rows?.has(answer.actual) ?? true) && (columns?.has(answer.predicted) ?? true),
  );
}

export function testTableIds({ evaluation: { method, testTableId } }: DiscoverySettings): number[] {
  return method === 'test-table' && testTableId !== null ? [testTableId] : [];
}

function evaluationOf(inputs: Inputs, settings: DiscoverySettings, context: Context): Evaluation {
  const { tableId, preparation, rules, classifier, evaluation } = settings;
  const trial = { preparation, rules, classifier, evaluation };
  const table = inputTable(inputs, tableId);
  const testTable = testTableOf(inputs, settings);
  const recent = cached(table, 'evaluations', '', () => new Recent<Table, Evaluation>(KEPT));
  return recent.get(testTable ?? table, JSON.stringify(trial), () => evaluate(table, trial, context, { testTable }));
}

function testTableOf(inputs: Inputs, settings: DiscoverySettings): Table | undefined {
  return testTableIds(settings).map((id) => inputTable(inputs, id))[0];
}

/** What no fold can unlearn: choices that were made with the test objects in view. */
function hindsightWarnings({ tableId, preparation, evaluation }: DiscoverySettings): string[] {
  if (evaluation.method === 'test-table') {
    return evaluation.testTableId === tableId ? ['The rules were learned from this table, so it flatters them.'] : [];
  }
  const { kept, discretisation, skipped } = preparation;
  const hasOwnCuts = !skipped.includes('discretisation') && discretisation.manual.some(({ cuts }) => cuts?.length);
  const chosen = [
    ...(hasOwnCuts ? ['cuts'] : []),
    ...(!skipped.includes('reduction') && Array.isArray(kept) ? ['attributes'] : []),
  ];
  if (chosen.length === 0) return [];
  return [
    `The ${chosen.join(' and ')} that you chose are the same in every fold. If the whole table guided your choice, ` +
      'the estimate may be too high.',
  ];
}
