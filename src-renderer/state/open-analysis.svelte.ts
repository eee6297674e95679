import { tick } from 'svelte';
import type {
  AnalysisKind,
  AnswerOf,
  ArgumentOf,
  QueryName,
  ResultOf,
  SelectorOf,
  SettingsOf,
  ViewName,
} from '#core/analyses/index';
import type { Presented, Showing } from '#core/analyses/view';
import type { Block } from '#core/document/blocks';
import type { AnalysisOutline } from '#main/store/outline';
import { act } from './actions.svelte';
import { api } from './api';
import { afterFrame } from './frames';
import { holdCallsUntil } from './held-calls';
import { Job, Live } from './jobs.svelte';
import { isSameData } from './plain-data';
import { project } from './project.svelte';

export interface Revealed<Kind extends AnalysisKind> {
  title: string;
  selector: SelectorOf<Kind>;
}

/** A view's answer and its blocks, with what was asked for. */
export interface Shown<Answer> extends Presented<Answer> {
  view: string;
  argument: unknown;
  settings: unknown;
}

export interface QueryRequest<Argument> {
  argument: Argument;
  /** The marked objects, which the query gets among its inputs. */
  selectionId?: number;
}

/** Longer than the time between two keys of a number. */
const HOLD_MS = 300;
/** Of a long table, until more are asked for. Ten thousand would hold up the page for a second as they arrived. */
const ROWS_SENT = 50;

/** A stored analysis on screen: its settings, saved at every change, and its live result. */
export class OpenAnalysis<Kind extends AnalysisKind> {
  readonly live: Live<unknown, Shown<ResultOf<Kind>>>;
  /** The count whose objects are open. A new result closes them, since the count may mean something else in it. */
  revealed = $state.raw<Revealed<Kind>>();
  /** Settings still on their way to the file, which the screen need not wait for. */
  private draft = $state.raw<SettingsOf<Kind>>();
  private last?: SettingsOf<Kind>;
  /** The same object for as long as it says the same, so that the reply to a save draws nothing again. */
  private readonly current = $derived.by(() => {
    const settings = this.draft ?? (this.stored.settings as SettingsOf<Kind>);
    return (this.last = isSameData(settings, this.last) ? this.last! : settings);
  });
  /** What the result on show answers. Details wait for it, and so find the worker's caches warm. */
  private answered = $state.raw<{ settings: SettingsOf<Kind>; version: string }>();
  /** What the last run was asked, even if it failed. */
  private tried = $state.raw<typeof this.answered>();
  /** While the details are held: what they are to follow once they are let go. */
  private held?: { timer: ReturnType<typeof setTimeout>; tried: OpenAnalysis<Kind>['answered'] };
  /** By view: how many rows of its long tables the user has asked to see. */
  private readonly rowsWanted: Record<string, number> = {};

  /** `argument` is that of the view `result`, for a screen that needs less of it than the report prints. */
  constructor(
    private readonly source: () => AnalysisOutline,
    argument: unknown = null,
  ) {
    let latest: object | undefined;
    this.live = new Live(
      () => [this.settings, project.dataVersion],
      async (_, jobId) => {
        const asked = (latest = { settings: this.settings, version: project.dataVersion });
        this.revealed = undefined;
        const isCurrent = (): boolean => asked === latest;
        const shown = await this.present(jobId, 'result', argument, asked.settings).finally(() => {
          if (!isCurrent()) return;
          if (this.held) this.held.tried = asked;
          else this.tried = asked;
        });
        if (isCurrent()) this.answered = asked;
        return shown as Shown<ResultOf<Kind>>;
      },
    );
  }

  get stored(): AnalysisOutline {
    return this.source();
  }

  /** The last good result, which may be outdated. */
  get result(): ResultOf<Kind> | undefined {
    return this.live.value?.answer;
  }

  get settings(): SettingsOf<Kind> {
    return this.current;
  }

  /** `label` names the undo step. Consecutive changes to one `field`, as in typing or dragging, are one step. */
  async update(label: string, change: Partial<SettingsOf<Kind>>, field?: string): Promise<void> {
    const settings = { ...this.settings, ...change };
    this.draft = settings;
    holdCallsUntil(this.resultPainted());
    await act(() => api.saveSettings({ id: this.stored.id, label, settings, field }));
    if (this.draft === settings) this.draft = undefined;
  }

  /** Keeps the views that `show` gives from following for a moment, so that their work does not delay the next key. */
  holdDetails(): void {
    clearTimeout(this.held?.timer);
    const release = (): void => void ([this.tried, this.held] = [this.held!.tried, undefined]);
    this.held = { timer: setTimeout(release, HOLD_MS), tried: this.held?.tried ?? this.tried };
  }

  /** Asks for one detail, once. */
  ask<Name extends QueryName<Kind>>(
    name: Name,
    argument: ArgumentOf<Kind, Name>,
    selectionId?: number,
  ): Promise<AnswerOf<Kind, Name>> {
    return new Job((jobId) => this.query(jobId, name, { argument, selectionId })).done;
  }

  /**
   * A detail that follows the current result and its request. Without a request, nothing is asked. One that
   * `standsAlone` follows the settings even while they give no result.
   */
  watch<Name extends QueryName<Kind>>(
    name: Name,
    request: () => QueryRequest<ArgumentOf<Kind, Name>> | undefined,
    { standsAlone = false } = {},
  ): Live<unknown, AnswerOf<Kind, Name>> {
    const basis = (): typeof this.answered => (standsAlone ? this.tried : this.answered);
    return new Live(
      () => basis() && request() && [request(), basis()],
      (_, jobId) => this.query(jobId, name, request()!, basis()?.settings),
    );
  }

  /** A view that follows the settings that it reads, even while they give no result. An undefined argument asks nothing. */
  show<Name extends ViewName<Kind>>(
    name: Name,
    argument: () => ArgumentOf<Kind, Name> | null | undefined = () => null,
  ): Live<unknown, Shown<AnswerOf<Kind, Name>>> {
    const request = (): unknown => {
      const { tried } = this;
      return tried && argument() !== undefined
        ? [argument(), this.readBy(name, tried.settings), tried.version]
        : undefined;
    };
    return new Live(request, (_, jobId) => this.present(jobId, name, argument(), this.tried!.settings));
  }

  /** A view's blocks with all their rows, and those of every page. */
  wholeOf(shown: Shown<unknown>): Promise<Block[]> {
    // Unless it has pages, this is the question whose answer the pool has cached.
    return this.blocksOf(shown, { medium: 'screen', isWhole: shown.isPaged || undefined });
  }

  /** A view's blocks with up to so many rows in a table. Its later results keep that length. */
  lengthened(shown: Shown<unknown>, rows: number): Promise<Block[]> {
    this.rowsWanted[shown.view] = Math.max(rows, this.rowsWanted[shown.view] ?? ROWS_SENT);
    return this.blocksOf(shown);
  }

  /** Adds the columns or the table that a query gives to the project, and answers with the table's id. */
  keep<Name extends QueryName<Kind>>(
    label: string,
    name: Name,
    argument: ArgumentOf<Kind, Name>,
  ): Promise<number | undefined> {
    const task = { kind: this.stored.kind, settings: this.settings, query: { name, argument } };
    return act(() => new Job((jobId) => api.keepAnswer({ jobId, label, ...task })).done);
  }

  protected query<Name extends QueryName<Kind>>(
    jobId: number,
    name: Name,
    { argument, selectionId }: QueryRequest<unknown>,
    settings = this.settings,
  ): Promise<AnswerOf<Kind, Name>> {
    const task = { jobId, kind: this.stored.kind, settings, query: { name, argument }, selectionId };
    return api.queryAnalysis(task) as Promise<AnswerOf<Kind, Name>>;
  }

  protected readBy(view: string, settings: SettingsOf<Kind>): unknown[] {
    const { reads } = this.stored.views.find(({ name }) => name === view)!;
    return reads.map((path) => path.split('.').reduce<unknown>((part, key) => Reflect.get(part!, key), settings));
  }

  protected async present<Answer>(
    jobId: number,
    view: string,
    argument: unknown,
    settings: unknown,
    showing: Showing = { medium: 'screen', rows: this.rowsWanted[view] ?? ROWS_SENT },
  ): Promise<Shown<Answer>> {
    const task = { jobId, kind: this.stored.kind, settings, query: { name: view, argument, showing } };
    return { ...((await api.queryAnalysis(task)) as Presented<Answer>), view, argument, settings };
  }

  private async resultPainted(): Promise<void> {
    await tick();
    await this.live.job?.done.then(afterFrame);
  }

  private async blocksOf({ view, argument, settings }: Shown<unknown>, showing?: Showing): Promise<Block[]> {
    return (await new Job((jobId) => this.present(jobId, view, argument, settings, showing)).done).blocks;
  }

  readonly reveal = (title: string, selector: SelectorOf<Kind>): void => {
    this.revealed = { title, selector };
  };
}
