import type { EvidenceResult } from '#core/analyses/evidence/index';
import type { ItemTable } from '#core/analyses/evidence/items';
import type { RuleComparison } from '#core/analyses/evidence/rule-comparison';
import { UserError } from '#core/errors';
import { numberText, setText, textTable, type Printout } from '../output';
import { combinationPrintout } from './combination';

export function evidencePrintout({ frame, sources, combination, rules, items }: EvidenceResult): Printout {
  // Among many items, one that cannot be combined is only a row with a problem.
  if (combination.status === 'unavailable' && !items) {
    const faults = sources.flatMap((each) =>
      each.status === 'faulty' && each.enabled ? `${each.name}: ${each.message}` : [],
    );
    throw new UserError(faults.join('\n') || combination.reason);
  }
  const combined = combinationPrintout(combination, frame);
  const [byRule, byItem] = [rules && rulesPrintout(rules, frame), items && itemsPrintout(items, frame)];
  return {
    document: { ...combined.document, rules: byRule?.document ?? null, items: byItem?.document ?? null },
    paragraphs: () => [combined, byRule, byItem].flatMap((printout) => printout?.paragraphs() ?? []),
  };
}

function rulesPrintout({ sets, columns }: RuleComparison, frame: string[]): Printout {
  const named = sets.map((set) => set.map((position) => frame[position]));
  const rows = named.map((set, row) => [setText(set), ...columns.map(({ masses }) => numberText(masses?.[row]))]);
  const rests = columns.map((column) => (column.masses ? column.rest : undefined));
  if (rests.some(Boolean)) rows.push(['Other sets', ...rests.map(numberText)]);
  return {
    document: { sets: named, columns },
    paragraphs: () => [textTable(['Mass by rule', ...columns.map(({ rule }) => rule)], rows)],
  };
}

function itemsPrintout({ rows, measured }: ItemTable, frame: string[]): Printout {
  const items = rows.map(
    ({ name, conflict = null, leaders = [], bel = null, pl = null, score = null, problem = null }) => ({
      name,
      conflict,
      leaders: leaders.map((position) => frame[position]),
      bel,
      pl,
      score,
      problem,
    }),
  );
  const of = measured === null ? '' : ` of ${measured}`;
  return {
    document: items,
    paragraphs: () => [
      textTable(
        ['Item', 'Leader', 'Conflict', `Bel${of}`, `Pl${of}`],
        items.map(({ name, leaders, conflict, bel, pl }) => [
          name,
          leaders.join(', '),
          ...[conflict, bel, pl].map(numberText),
        ]),
      ),
      ...items.flatMap(({ name, problem }) => (problem ? `${name}: ${problem}` : [])),
    ],
  };
}
