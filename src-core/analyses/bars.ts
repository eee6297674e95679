import { figuresOf } from '../document/blocks';
import { cell, type Column } from '../document/table';

export interface BarDrawings {
  beliefBar: { belief: number; plausibility: number; colour?: string; label?: string };
  /** `share` is of the column's width. */
  shareBar: { share: number; colour: string };
}

const figure = figuresOf<BarDrawings>();

/** A column of bars from 0 to 1: solid up to belief, and hatched on to plausibility. */
export function beliefBars<Item>(heading: string, barOf: (item: Item) => BarDrawings['beliefBar']): Column<Item> {
  return { heading, holds: 'bars', cell: (item) => cell(null, { inset: figure('beliefBar', barOf(item)) }) };
}

/** A column of bars, which pictures the column of numbers before it. */
export function shareBars<Item>(
  heading: Column<Item>['heading'],
  barOf: (item: Item) => BarDrawings['shareBar'] | false | undefined,
): Column<Item> {
  const cellOf: Column<Item>['cell'] = (item) => {
    const bar = barOf(item);
    return bar && cell(null, { inset: figure('shareBar', bar) });
  };
  return { heading, holds: 'bars', cell: cellOf };
}
