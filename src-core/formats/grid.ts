import { UserError } from '../errors';
import { checkTableSize, LIMITS } from '../limits';
import { CellsBuilder } from '../table/cells-builder';
import { counted, grouped } from '../wording';
import { hasLineLike, rowOf, type Block } from './block';
import type { Draft } from './draft';
import { findHeader, type Header } from './header';
import { placed, RowLines } from './line-numbers';
import { oddRowsOf } from './odd-rows';
import type { ImportOptions } from './options';
import { checkWidth, extentOf, isFilled, repeatsHeader, type Row } from './row';

/** How many rows are looked at to find the header. */
const HEAD_ROWS = 100;

/** Turns the rows of a grid into columns: finds the header, skips blank rows and refuses ragged ones. */
export class GridReader {
  private readonly skipped: Set<number>;
  private readonly head: Row[] = [];
  private body?: Body;

  constructor(private readonly options: ImportOptions) {
    this.skipped = new Set(options.skipLines);
  }

  add(rows: readonly Row[]): void {
    for (const row of rows) {
      if (this.skipped.has(row.line) || !row.cells.some(isFilled)) continue;
      if (this.body) this.body.add(row);
      else if (row.line >= (this.options.headerRow ?? 0)) this.addToHead(row);
    }
  }

  /** Adds many rows at once, unless one of them needs a closer look. */
  takeBlock(block: Block): boolean {
    return this.body?.takeBlock(block) ?? false;
  }

  finish(): Draft {
    return (this.body ?? this.startBody()).finish();
  }

  private addToHead(row: Row): void {
    checkWidth(row);
    if (this.head.push(row) === HEAD_ROWS) this.body = this.startBody();
  }

  private startBody(): Body {
    const { headerRow } = this.options;
    if (this.head.length === 0 && !headerRow) throw new UserError('It is empty. Choose a file that holds a table.');
    const header = findHeader(this.head, this.options);
    const body = new Body(header, this.skipped);
    for (const row of this.head) if (row.line > (header.row?.line ?? 0)) body.add(row);
    return body;
  }
}

/** The rows below the header. */
class Body {
  private readonly builders: CellsBuilder[];
  private count = 0;
  private readonly lines = new RowLines();
  private readonly first: Row[] = [];
  private last?: Row;
  private readonly repeatedHeaders: number[] = [];

  constructor(
    private readonly header: Header,
    private readonly skipped: ReadonlySet<number>,
  ) {
    checkTableSize(0, header.leastWidth);
    this.builders = header.names.slice(0, LIMITS.columns).map(() => new CellsBuilder());
  }

  add(row: Row): void {
    const { cells } = row;
    const width = this.builders.length;
    if (cells.length !== width && (cells.length < this.header.leastWidth || extentOf(cells) > width)) this.refuse(row);
    if (width === 1) this.addGapsBefore(row);
    if (this.header.row && repeatsHeader(row, this.header.row)) this.repeatedHeaders.push(this.count);
    if (this.first.length < HEAD_ROWS) this.first.push(row);
    this.last = row;
    this.store(row);
  }

  takeBlock(block: Block): boolean {
    if (!this.isRoutine(block)) return false;
    const { width, height } = block;
    this.builders.forEach((builder, column) => builder.pushSpans(block, column, width, height));
    this.lines.note(this.count, block.firstLine);
    this.count += height;
    this.last = rowOf(block, height - 1);
    return true;
  }

  finish(): Draft {
    const { header, first, last, repeatedHeaders } = this;
    if (!last) {
      throw new UserError(`It has a header on line ${grouped(header.row!.line)} but no objects. Add rows below it.`);
    }
    const columns = this.builders.map((builder, index) => ({ name: header.names[index], ...builder.finish() }));
    const { lineOf } = this.lines;
    const odd = oddRowsOf({ columns, first, last, repeatedHeaders });
    return {
      columns,
      lineOf,
      doubtedRows: odd.flatMap(({ rows }) => rows),
      notices: [
        ...header.notices,
        ...odd.map(({ rows, reason }) => ({
          message: `Line ${grouped(lineOf(rows[0]))} ${reason}, but it was read as an object.`,
          fix: {
            label: rows.length > 1 ? `Leave out ${counted(rows.length, 'such row')}` : 'Leave the row out',
            options: { skipLines: [...this.skipped, ...rows.map(lineOf)] },
          },
        })),
      ],
      found: { headerRow: header.row?.line ?? null },
    };
  }

  /** Whether `add` would do nothing with the block's rows but store them. */
  private isRoutine(block: Block): boolean {
    const { width, height, firstLine } = block;
    const count = this.count + height;
    return (
      width === this.builders.length &&
      width > 1 &&
      this.first.length === HEAD_ROWS &&
      count <= LIMITS.objects &&
      count * width <= LIMITS.cells &&
      ![...this.skipped].some((line) => line >= firstLine && line < firstLine + height) &&
      !(this.header.row && hasLineLike(block, this.header.row.cells))
    );
  }

  /** In a table of one column, a blank line between two values is a missing value. */
  private addGapsBefore({ line }: Row): void {
    if (!this.last) return;
    const after = this.last.line + this.last.cells[0].split('\n').length;
    for (let gap = after; gap < line; gap++) if (!this.skipped.has(gap)) this.store({ cells: [], line: gap });
  }

  private store({ cells, line }: Row): void {
    const { builders } = this;
    this.lines.note(this.count, line);
    try {
      checkTableSize(++this.count, builders.length);
      for (let column = 0; column < builders.length; column++) builders[column].push(cells[column] ?? '');
    } catch (error) {
      throw placed(error, line);
    }
  }

  private refuse({ cells, line }: Row): never {
    const { row, leastWidth } = this.header;
    const model = row ? `the header on line ${grouped(row.line)}` : 'the first row';
    const isShort = cells.length < leastWidth;
    const advice = isShort
      ? 'Add the values that it lacks, or remove the line.'
      : 'Put quotes around any value that holds the separator, or check the separator and the header row.';
    const values = counted(isShort ? cells.length : extentOf(cells), 'value');
    throw new UserError(`Line ${grouped(line)} has ${values}, but ${model} has ${grouped(leastWidth)}. ${advice}`);
  }
}
