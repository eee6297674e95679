// Runs analyses. It keeps the tables and the marks that it was sent, so that what was derived from them stays cached.
import { analysisOf, queryOf, viewsOf, type AnalysisKind } from '#core/analyses/index';
import { presentView, type Showing } from '#core/analyses/view';
import { Recent } from '#core/base/cached';
import { DEFAULT_NUMBER_FORMAT, followNumberFormat, type NumberFormat } from '#core/catalogue/number-format';
import type { Selection } from '#core/granules/selection';
import type { StoredModel } from '#core/models/stored';
import type { Table } from '#core/table/table';
import { collectGarbage } from './garbage';
import { mapOnAllCores } from './parallel/map';
import { unpack, type Manifest, type ColumnBatch } from './table-transfer';
import type { TableSnapshot } from './versions';
import { contextOf, type Signal } from './signal';

/** One of an analysis's queries or, with a selector, the objects behind one of its counts. */
export interface Task {
  kind: AnalysisKind;
  settings: unknown;
  selector?: unknown;
  /** With `showing` it names a view, whose answer comes with its blocks. */
  query?: { name: string; argument: unknown; showing?: Showing };
  /** The marked objects, for a query. Their id stands for them in the cache's key. */
  marked?: { id: number; selection: Selection };
  /** Those that the settings name. A model never changes, so its id in the settings stands for it in the cache's key. */
  models?: readonly StoredModel[];
  /** The project's, in which a view's blocks are worded. */
  numbers?: NumberFormat;
}

/** A task on its way to a thread. */
export interface SentTask extends Omit<Task, 'settings'> {
  /** Settings are stored as JSON, and one text crosses threads faster than their many objects. */
  settingsJson: string;
  /** The view's answer, if it is known and only its blocks are wanted anew. */
  known?: { answer: unknown };
}

const HELD_MODELS = 4;

const snapshots = new Map<number, TableSnapshot>();
const batches: ColumnBatch[] = [];
/** By id. A message brings a new object for a model, of which nothing would be cached. */
const heldModels = new Recent<number, StoredModel>(HELD_MODELS);
let latestMarked: Task['marked'];

export const jobFunctions = {
  /** Answers as soon as the thread has loaded. */
  wake: () => undefined,

  receive: (batch: ColumnBatch) => void batches.push(batch),

  /** Takes in a table's new version, whose new columns have been received. */
  remember(manifest: Manifest): void {
    const { id } = manifest.table;
    snapshots.set(id, unpack(manifest, batches.splice(0), snapshots.get(id)));
  },

  forget(tableIds: number[]): void {
    for (const id of tableIds) snapshots.delete(id);
    collectGarbage();
  },

  perform(task: SentTask, tableIds: number[], signal: Signal): unknown {
    const { kind, selector, query, marked, numbers = DEFAULT_NUMBER_FORMAT, known } = task;
    const settings: unknown = JSON.parse(task.settingsJson);
    followNumberFormat(() => numbers);
    if (marked && marked.id !== latestMarked?.id) latestMarked = marked;
    const tables = tableIds.map((id): Table => snapshots.get(id)!.table);
    const models = task.models?.map((model) => heldModels.find(model.id)?.value ?? heldModels.keep(model.id, model));
    const inputs = { tables, models, selection: marked && latestMarked?.selection };
    const context = { ...contextOf(signal), map: mapOnAllCores };
    if (!query) return analysisOf(kind).select(inputs, settings, selector, context);
    const { name, argument, showing } = query;
    if (!showing) return queryOf(kind, name).answer(inputs, settings, argument, context);
    const view = viewsOf(kind).get(name)!;
    const answering = known ? { ...view, answer: () => known.answer } : view;
    return presentView(answering, [inputs, settings, argument, context], showing);
  },
};

export type JobFunctions = typeof jobFunctions;
