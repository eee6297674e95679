import type { ClusteringSummary } from '#core/analyses/comparison/two-way';
import { formatCount } from '../../format';
import type { ResultProps } from '../../state/open-analysis.svelte';
import { revealing } from '../reveal';

export function labelOf({ label, clusters }: ClusteringSummary['groups'][number]): string {
  return label ?? `${formatCount(clusters)} others`;
}

/** What the objects of one row or column have in common. */
export function conditionOf({ name, groups }: ClusteringSummary, place: number): string {
  return `${name} ${groups[place].label === null ? 'in' : '='} ${labelOf(groups[place])}`;
}

/** Opens a cell of the contingency table. Null stands for every row, or every column. */
export function revealingCell(
  onreveal: ResultProps<'comparison'>['onreveal'],
  row: number | null,
  column: number | null,
): ((title: string) => void) | undefined {
  return revealing(onreveal, { kind: 'cell', row, column });
}
