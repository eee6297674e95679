// A long result is built over several frames, so that the page never stops answering keys and clicks.
import type { Block } from '#core/document/blocks';

/** Work is counted in a table's cells, not timed, so that a result is built alike on every machine. */
const CELLS = { inFrame: 120, perFigure: 100, perFormula: 8 };

/** Where the instalment that starts at this block ends, or Infinity if it is the last. It has one costly block at least. */
export function instalmentEnd(blocks: readonly Block[], start: number): number {
  let spent = 0;
  for (let place = start; place < blocks.length; place++) {
    const cost = costOf(blocks[place]);
    if (spent > 0 && cost > 0 && spent + cost > CELLS.inFrame) return place;
    spent += cost;
  }
  return Infinity;
}

function costOf(block: Block): number {
  if (block.type === 'group') return block.blocks.reduce((sum, inner) => sum + costOf(inner), 0);
  if (block.type !== 'table') return block.type === 'figure' ? CELLS.perFigure : 0;
  const cells = block.body.slice(0, block.shownAtFirst).flatMap((row) => row.cells);
  return cells.length + CELLS.perFormula * cells.filter(({ runs }) => runs.some(({ latex }) => latex)).length;
}
