import { figuresOf } from '../document/blocks';
import { cell, type Column } from '../document/table';

export interface BeliefDrawings {
  beliefBar: { belief: number; plausibility: number; colour?: string; label?: string };
}

const figure = figuresOf<BeliefDrawings>();

/** A column of bars from 0 to 1: solid up to belief, and hatched on to plausibility. */
export function beliefBars<Item>(heading: string, barOf: (item: Item) => BeliefDrawings['beliefBar']): Column<Item> {
  return { heading, holds: 'bars', cell: (item) => cell(null, { inset: figure('beliefBar', barOf(item)) }) };
}
