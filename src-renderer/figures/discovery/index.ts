import type { DiscoveryDrawings } from '#core/analyses/discovery/present/drawings';
import type { Drawers } from '../frame';
import OccurrenceChart from './OccurrenceChart.svelte';
import RuleChart from './RuleChart.svelte';

export const figures: Drawers<DiscoveryDrawings> = {
  occurrences: OccurrenceChart,
  ruleChart: RuleChart,
};
