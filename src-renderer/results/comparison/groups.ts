import type { ClusteringSummary } from '#core/analyses/comparison/two-way';
import { formatCount } from '../../format';

export function labelOf({ label, clusters }: ClusteringSummary['groups'][number]): string {
  return label ?? `${formatCount(clusters)} others`;
}

/** What the objects of one row or column have in common. */
export function conditionOf({ name, groups }: ClusteringSummary, place: number): string {
  return `${name} ${groups[place].label === null ? 'in' : '='} ${labelOf(groups[place])}`;
}
