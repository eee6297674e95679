import { analysisOf, queryOf } from '#core/analyses/index';
import type { ExampleId } from '../examples/catalogue';
import { JobPool } from '../jobs/pool';
import type { Task } from '../jobs/worker';
import type { Outline } from '../store/outline';
import { unpack, type Parcel } from '../store/parcels';
import type { TableSnapshot } from '../store/versions';
import type { StoreFunctions } from '../store/worker';
import type { Signal } from '../threads/signal';
import { Thread } from '../threads/thread';

function startStore(): Thread<StoreFunctions> {
  return new Thread(new URL(/* @vite-ignore */ './store-worker.js', import.meta.url));
}

/** The main thread's hold on one project at a time: the thread that owns its file, and those that analyse it. */
export class Session {
  /** Null while no project is open. As new as the last call of `changing`. */
  outline: Outline | null = null;
  private readonly jobs = new JobPool();
  private readonly snapshots = new Map<number, Promise<TableSnapshot | undefined>>();
  private storeThread = startStore();
  private isReadOnly = false;
  private hasEnded = false;

  /** A thread that has died is replaced, and opens the file again: every change that was answered is in there. */
  get store(): Thread<StoreFunctions> {
    if (!this.storeThread.isAlive && !this.hasEnded) {
      this.storeThread = startStore();
      // If the file will not open, the next outline says that no project is.
      if (this.outline) this.storeThread.call('open', this.outline.path, this.isReadOnly).catch(() => undefined);
      void this.jobs.clear();
    }
    return this.storeThread;
  }

  open(path: string, readOnly = false): Promise<void> {
    this.isReadOnly = readOnly;
    return this.switchProject(this.store.call('open', path, readOnly));
  }

  create(path: string, example?: ExampleId): Promise<void> {
    return this.switchProject(this.store.call('create', path, example));
  }

  close(): Promise<void> {
    return this.switchProject(this.store.call('close'));
  }

  /** Waits for the changes under way, then ends the threads. */
  async end(): Promise<void> {
    this.hasEnded = true;
    if (this.store.isAlive) await this.close();
    await this.store.end();
  }

  /** Waits for a call that may change the project, and brings the outline up to date. */
  async changing<Value>(call: Promise<Value>): Promise<Value> {
    try {
      return await call;
    } finally {
      // A refused change shows in the outline too.
      const outline = await this.store.call('newOutline');
      if (outline !== undefined) this.outline = outline;
    }
  }

  async perform({ kind, settings, selector, query, marked }: Task, signal: Signal): Promise<unknown> {
    const analysis = analysisOf(kind);
    const task = {
      kind,
      settings: analysis.settings.parse(settings),
      selector: selector === undefined ? undefined : analysis.selector.parse(selector),
      query: query && { ...query, argument: queryOf(kind, query.name).argument.parse(query.argument) },
      marked,
    };
    // A deleted table is left out, for the analysis to say what that means.
    const tableIds = analysis.tableIds(task.settings);
    const tables = this.outline?.tables.filter(({ id }) => tableIds.includes(id)) ?? [];
    const snapshots = await Promise.all(tables.map(({ id }) => this.snapshot(id)));
    return this.jobs.perform(task, snapshots, signal);
  }

  /** A table, as new as the outline. Requests take turns, so that no column is fetched twice. */
  snapshot(tableId: number): Promise<TableSnapshot> {
    const version = this.outline?.tables.find(({ id }) => id === tableId)?.version;
    const last = Promise.resolve(this.snapshots.get(tableId));
    const next = last.then((old) => (old && old.version === version ? old : this.fetchTable(tableId, old)));
    this.snapshots.set(
      tableId,
      next.catch(() => undefined),
    );
    return next;
  }

  private async fetchTable(tableId: number, old: TableSnapshot | undefined): Promise<TableSnapshot> {
    const { store } = this;
    const { manifest, tickets } = await store.call('packTable', tableId, old?.columnVersions);
    const parcels: Parcel[] = [];
    for (const ticket of tickets) parcels.push(await store.call('collectParcel', ticket));
    return unpack(manifest, parcels, old);
  }

  private async switchProject(call: Promise<void>): Promise<void> {
    const hadProject = this.outline !== null;
    await this.changing(call);
    this.snapshots.clear();
    if (hadProject) await this.jobs.clear();
  }
}
