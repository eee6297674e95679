import { attributeOf, MISSING, type Attribute } from '../table/attribute';
import { ATTRIBUTE_CONCEPT, DO_NOT_CARE, GAP_CODES } from '../table/dictionary';
import { decisionOf, type Table } from '../table/table';
import type { RuleSettings } from './settings';

const ONLY_MISSING = [MISSING];

/**
 * For a row with a gap: the ranks of the values in whose blocks it lies, ascending. Under characteristic sets those
 * are none (lost), all (do not care) or the ones known in its class (attribute-concept). Grzymała-Busse (2004).
 */
export function gapValuesOf(
  { column, ranks, valueCount, missingCount }: Attribute,
  table: Table,
  { missing, gapKind }: RuleSettings,
): (row: number) => readonly number[] {
  if (missing === 'value' || missingCount === 0) return () => ONLY_MISSING;

  const decision = attributeOf(decisionOf(table)!);
  const known = Array.from(decision.codeOf, () => new Set<number>());
  ranks.forEach((rank, row) => rank !== MISSING && known[decision.ranks[row]].add(rank));
  const byClass = known.map((values) => [...values].sort((a, b) => a - b));
  const all = Array.from({ length: valueCount }, (_, index) => index + 1);
  return (row) => {
    const code = gapKind ? GAP_CODES[gapKind] : column.codes[row];
    if (code === ATTRIBUTE_CONCEPT) return byClass[decision.ranks[row]];
    return code === DO_NOT_CARE ? all : [];
  };
}
