import type { TableOutline } from '#main/store/outline';
import { formatCount, formatCounted } from '../../../format';
import { act } from '../../../state/actions.svelte';
import { api } from '../../../state/api.svelte';
import type { CellPlace, TableEditor } from '../editor.svelte';

type Direction = 'here' | 'next' | 'previous';
type Request = Pick<Parameters<typeof api.findInView>[0], 'tableId' | 'view' | 'search' | 'columnIds'>;

/** A search of the cells on show, which starts from the grid's current cell. */
export class Finder {
  search = $state({ text: '', matchCase: false, wholeCell: false });
  thisColumn = $state(false);
  replacement = $state('');
  status = $state('');
  /** Each step starts where the one before ended, however quickly keys are pressed. */
  private queue: Promise<unknown> = Promise.resolve();
  /** Where the user was before typing carried the current cell off, and where it has taken it. */
  private drift?: { from: CellPlace; to: CellPlace };

  constructor(
    private readonly editor: TableEditor,
    private readonly show: (cell: CellPlace) => Promise<void>,
  ) {}

  find(direction: Direction): void {
    this.enqueue(() => this.step(direction));
  }

  /** “This column” is the one that the user chose, not the one in which a half-typed text first matched. */
  limitToColumn(isLimited: boolean): void {
    this.thisColumn = isLimited;
    this.enqueue(async () => {
      if (isLimited) await this.show(this.origin);
    });
  }

  /** Replaces in the current cell and moves on. If that is no match, it only moves to the next one. */
  replaceOne(): void {
    this.enqueue(async () => {
      const { position, columnId } = this.current;
      const request = this.request;
      await api.replaceInView({ ...request, columnIds: [columnId], position, replacement: this.replacement });
      // In a sorted or filtered view, the edit may have brought another row here.
      const mayHaveMoved = [...(request.view.sort ?? []), ...(request.view.filter ?? [])].some(
        (part) => part.columnId === columnId,
      );
      const stillMatches = this.replacement.toLowerCase().includes(this.search.text.toLowerCase());
      await this.step(mayHaveMoved && !stillMatches ? 'here' : 'next');
    });
  }

  replaceAll(): void {
    this.enqueue(async () => {
      const count = await api.replaceInView({ ...this.request, replacement: this.replacement });
      this.status = `${formatCounted(count, 'cell')} changed${this.scope}`;
    });
  }

  /** Taking the 0 out of 110 leaves a number, so nothing else would tell the user of it. */
  get cutsNumbers(): boolean {
    const { text, wholeCell } = this.search;
    return !wholeCell && /^-?[\d.]+$/.test(text) && this.columns.some(({ type }) => type === 'numeric');
  }

  private get columns(): TableOutline['columns'] {
    const { table, column } = this.editor;
    return table.columns.filter(({ id, hidden }) => (this.thisColumn ? id === column?.id : !hidden));
  }

  private get current(): CellPlace {
    return { position: this.editor.focus?.position ?? 0, columnId: this.editor.column?.id ?? 0 };
  }

  private get origin(): CellPlace {
    const { drift, current } = this;
    return drift?.to.position === current.position && drift.to.columnId === current.columnId ? drift.from : current;
  }

  private get scope(): string {
    return this.thisColumn && this.editor.column ? ` in “${this.editor.column.name}”` : '';
  }

  private get request(): Request {
    const { table, view } = this.editor;
    return { tableId: table.id, view, search: this.search, columnIds: this.columns.map(({ id }) => id) };
  }

  private enqueue(work: () => Promise<void>): void {
    this.queue = this.queue.then(async () => {
      if (this.search.text === '') this.status = '';
      else await act(work);
    });
  }

  private async step(direction: Direction): Promise<void> {
    const match = await api.findInView({ ...this.request, from: this.current, direction });
    if (match) {
      this.drift = direction === 'here' ? { from: this.origin, to: match.cell } : undefined;
      await this.show(match.cell);
    }
    this.status = (match ? `${formatCount(match.number)} of ${formatCount(match.count)}` : 'No matches') + this.scope;
  }
}
