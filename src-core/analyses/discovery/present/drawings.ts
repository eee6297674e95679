import { figuresOf } from '../../../document/blocks';
import { countsBy } from '../../../document/runs';
import type { RulePoint } from '../../../rules/scatter';
import type { DiscoverySelector } from '../select';

export interface DiscoveryDrawings {
  occurrences: { bars: { attribute: number; name: string; reducts: number; isCore: boolean }[]; total: number };
  ruleChart: { points: RulePoint[] };
}

export const figure = figuresOf<DiscoveryDrawings>();
export const count = countsBy<DiscoverySelector>();
