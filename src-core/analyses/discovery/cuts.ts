import { z } from 'zod';
import { cutChartOf, type CutChart } from '../../preprocessing/cut-chart';
import type { Cuts } from '../../preprocessing/cuts';
import { numericConditionsOf, type Discretisation } from '../../preprocessing/discretisation';
import { cutsByName, readsNumbers } from '../../preprocessing/preparation';
import { columnById } from '../../table/table';
import { query } from '../query';
import type { DiscoverySettings } from './settings';
import { stagesOf, type Stages } from './stages';

/** What step 2 did. */
export interface CutList extends Pick<Discretisation, 'method' | 'intervals'> {
  /** The numeric conditions. One that keeps its numbers has null for cuts. */
  attributes: { columnId: number; name: string; cuts: Cuts | null; isManual: boolean }[];
  rulesReadNumbers: boolean;
  isPartial: boolean;
}

/** The histograms of the first attributes that have a cut. */
export interface CutCharts {
  charts: CutChart[];
  leftOut: number;
}

const MOST_CHARTS = 9;

export const cutList = query(z.null(), (inputs, settings: DiscoverySettings, _, context) =>
  cutListOf(stagesOf(inputs, settings, context), settings),
);

export const cutChart = query(z.int(), (inputs, settings: DiscoverySettings, columnId, context): CutChart => {
  const stages = stagesOf(inputs, settings, context);
  const table = stages.before('discretisation');
  return cutChartOf(table, columnId, cutsByName(stages.preparation()).get(columnById(table, columnId).name) ?? []);
});

export const cutCharts = query(z.null(), (inputs, settings: DiscoverySettings, _, context): CutCharts => {
  const stages = stagesOf(inputs, settings, context);
  const table = stages.before('discretisation');
  const cut = cutListOf(stages, settings).attributes.flatMap(({ columnId, cuts }) =>
    cuts?.length ? { columnId, cuts } : [],
  );
  const charts = cut
    .slice(0, MOST_CHARTS)
    .map(({ columnId, cuts }) => cutChartOf(table, columnId, cuts))
    .filter(({ bins }) => bins.length > 0);
  return { charts, leftOut: cut.length - charts.length };
});

export function cutListOf(stages: Stages, { preparation, rules }: DiscoverySettings): CutList {
  const { method, intervals, manual } = preparation.discretisation;
  const cutsOf = cutsByName(stages.preparation());
  const byHand = new Set(manual.map(({ columnId }) => columnId));
  return {
    method,
    intervals,
    attributes: numericConditionsOf(stages.before('discretisation')).map(({ id, name }) => ({
      columnId: id,
      name,
      cuts: cutsOf.get(name) ?? null,
      isManual: byHand.has(id),
    })),
    rulesReadNumbers: readsNumbers(preparation, rules),
    isPartial: stages.preparation().cuts.some(({ isPartial }) => isPartial),
  };
}
