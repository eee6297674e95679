import { rewrittenCells } from '../table/cells-builder';
import { textsOf } from '../table/dictionary';
import type { Cells } from '../table/table';
import { quoted } from '../wording';
import { cite, type Draft, type DraftColumn } from './draft';
import type { ImportOptions, Notice } from './options';

/** A column on its way into the table. Each step works on its distinct texts, not on its cells. */
export class ColumnReading {
  readonly notices: Notice[] = [];
  private cells: Cells;
  private entries: string[];

  constructor(
    readonly column: DraftColumn,
    readonly draft: Draft,
    readonly options: ImportOptions,
  ) {
    this.cells = column;
    this.entries = textsOf(column.dictionary);
  }

  get texts(): readonly string[] {
    return this.entries;
  }

  get current(): Cells {
    return { codes: this.cells.codes, dictionary: this.cells.dictionary };
  }

  /** Gives each entry a new text. Equal texts merge, and an empty one makes its cells missing. */
  rewrite(texts: readonly string[]): void {
    if (texts.every((text, entry) => text === this.entries[entry])) return;
    this.cells = rewrittenCells(this.cells, texts);
    this.entries = textsOf(this.cells.dictionary);
  }

  cite(entry: number): string {
    return cite(this.draft, this.cells, entry);
  }

  /** Adds a notice whose message goes on from the column's name. */
  notice(predicate: string, fix?: Notice['fix']): void {
    this.notices.push({ message: `The column ${quoted(this.column.name)} ${predicate}`, fix });
  }

  typeFix(label: string, type: 'nominal' | 'numeric'): Notice['fix'] {
    return { label, options: { types: [...(this.options.types ?? []), { column: this.column.name, type }] } };
  }
}
