import { rowFault, UserError } from '../../base/errors';
import type { Row } from '../../formats/import/row';
import { formatCount, quoted } from '../../catalogue/wording';
import { scoresOf, scoreOf } from '../expected-score';
import { parseMass } from '../../catalogue/mass-text';
import type { TypedSource } from '../settings';
import type { ImportedBundle } from './bundle';
import { matrixIn } from './matrix-grid';
import { linesOfMatrix } from './matrix-lines';
import { withoutAverages } from './matrix-summaries';
import { columnsOf, resemblesHeader } from './sheet-columns';
import { massDoubts, nameDoubts } from './sheet-doubts';
import { linesOf, type Line } from './sheet-lines';

/** Every item is combined anew at each keystroke. */
const MOST_ITEMS = 2000;

/** Sources from rows under the headings source, set and mass, or else from a matrix of sources by focal sets. */
export function bundleFromRows(rows: readonly Row[]): ImportedBundle {
  const matrix = rows.some(({ cells }) => resemblesHeader(cells)) ? undefined : matrixIn(rows);
  if (matrix) {
    const { lines, doubts } = linesOfMatrix(matrix);
    const kept = withoutAverages(lines);
    return bundleFromLines(kept.lines, [...matrix.doubts, ...doubts, ...kept.doubts]);
  }
  const columns = columnsOf(rows);
  const unread = columns.others.map((heading) => `The column ${quoted(heading)} is not read.`);
  return bundleFromLines(linesOf(rows, columns), unread);
}

function bundleFromLines(lines: readonly Line[], doubts: readonly string[]): ImportedBundle {
  if (lines.length === 0) throw new UserError('It has no masses. Add them below the headings.');
  const frame = frameIn(lines);
  const blanks = new Map(
    groupsOf(lines, ({ source }) => source).map((own, index) => [own[0].source, blankSource(own, index + 1)]),
  );
  const items = groupsOf(lines, ({ item }) => item).map((own) => groupsOf(own, ({ source }) => source));
  if (items.length > MOST_ITEMS) {
    throw new UserError(
      `It has ${formatCount(items.length)} items, and an analysis holds at most ${formatCount(MOST_ITEMS)}. Split it.`,
    );
  }
  items.flat().forEach(checkDistinctSets);

  const sourceOf = (own: Line[]): TypedSource => ({
    ...blanks.get(own[0].source)!,
    entries: own.filter(({ mass }) => parseMass(mass) > 0).map(({ set, mass }) => ({ set, mass })),
  });
  return {
    frame,
    questions: items.map((sources) => ({ name: sources[0][0].item, sources: sources.map(sourceOf) })),
    doubts: [...doubts, ...nameDoubts(lines), ...items.flat().flatMap((own) => massDoubts(own, frame))],
  };
}

function groupsOf(lines: readonly Line[], keyOf: (line: Line) => string | null): Line[][] {
  return [...Map.groupBy(lines, keyOf).values()];
}

/** In the order of first mention, or ascending if all are numbers. */
function frameIn(lines: readonly Line[]): string[] {
  const names = [...new Set(lines.flatMap(({ set }) => (set === 'frame' ? [] : set)))];
  return scoresOf(names) ? names.sort((a, b) => scoreOf(a) - scoreOf(b)) : names;
}

/** What a source has in common over all items. */
function blankSource(lines: readonly Line[], id: number): TypedSource {
  const [reliability, weight] = (['reliability', 'weight'] as const).map((field) => {
    const [first, ...rest] = lines.filter((line) => line[field] !== undefined);
    const other = rest.find((line) => line[field] !== first[field]);
    if (!other) return first?.[field] ?? 1;
    const complaint = `gives ${quoted(other.source)} another ${field} than row ${formatCount(first.row)}.`;
    throw rowFault(other.row, `${complaint} A source has only one.`);
  });
  return { kind: 'typed', id, name: lines[0].source, reliability, weight, enabled: true, entries: [] };
}

function checkDistinctSets(lines: readonly Line[]): void {
  const repeated = groupsOf(lines, ({ set }) => JSON.stringify(set === 'frame' ? set : set.toSorted())).find(
    (same) => same.length > 1,
  );
  if (!repeated) return;
  const [first, { row, source, item }] = repeated;
  const advice = item === null ? 'Keep one or, if they answer different questions, add a column “item”.' : 'Keep one.';
  throw rowFault(row, `gives ${quoted(source)} the same set as row ${formatCount(first.row)}. ${advice}`);
}
