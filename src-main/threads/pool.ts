import { analysisOf, queryOf } from '#core/analyses/index';
import { Recent } from '#core/base/cached';
import type { Presented } from '#core/analyses/view';
import { Cancelled } from '#core/base/errors';
import { manifestOf, batchesOf, type Manifest } from './table-transfer';
import type { TableSnapshot } from './versions';
import { hasStopped, isCancelled, type Signal } from './signal';
import { Thread } from './thread';
import type { JobFunctions, SentTask, Task } from './job-functions';

/** Also on fewer cores, so that a quick job need not wait for long ones. */
const MOST_WORKERS = 4;
/** A new thread takes longer than this to load, so a job first waits so long for a busy one. */
const WAIT_FOR_THREAD_MS = 100;
const CACHED_RESULTS = 32;
/** A cancelled job that has not stopped by itself between two of these checks loses its thread. */
const PATIENCE_MS = 1500;
/** In Electron all threads share 4 GB of heap. A job that took it all could starve the main thread, and end the app. */
const HEAP = { maxOldGenerationSizeMb: 3072 };

class JobWorker {
  readonly thread = new Thread<JobFunctions>(new URL(/* @vite-ignore */ './job-worker.cjs', import.meta.url), HEAP);
  isBusy = false;
  /** The ids of tables that it has yet to release. */
  readonly deleted: number[] = [];
  /** Whether it has cached what a stopped search found. */
  private holdsPartial = false;
  /** By table id: the version that the thread holds. */
  private readonly held = new Map<number, Manifest>();

  async perform(task: SentTask, snapshots: readonly TableSnapshot[], signal: Signal): Promise<unknown> {
    let warned = false;
    const watchdog = setInterval(() => {
      if (warned) void this.thread.end(new Cancelled());
      warned = isCancelled(signal);
    }, PATIENCE_MS);
    try {
      for (const snapshot of snapshots) await this.send(snapshot);
      const tableIds = snapshots.map(({ table }) => table.id);
      return await this.thread.withinMemory(this.thread.call('perform', task, tableIds, signal));
    } catch (error) {
      // Nothing was kept, so another try must not find half a search.
      if (hasStopped(signal)) this.held.clear();
      throw error;
    } finally {
      this.holdsPartial ||= hasStopped(signal);
      clearInterval(watchdog);
    }
  }

  /** What the core caches lives as long as its table, so tables that are sent again come with nothing cached. */
  forgetPartial(): void {
    if (this.holdsPartial) this.held.clear();
    this.holdsPartial = false;
  }

  /** Lets go of the tables that were deleted. It waits until it is idle, because a job's tables are sent before the job. */
  release(): void {
    if (this.isBusy || this.deleted.length === 0) return;
    for (const id of this.deleted) this.held.delete(id);
    // A thread that has died holds nothing.
    this.thread.call('forget', this.deleted.splice(0)).catch(() => undefined);
  }

  private async send(snapshot: TableSnapshot): Promise<void> {
    const held = this.held.get(snapshot.table.id);
    if (held?.version === snapshot.version) return;
    const manifest = manifestOf(snapshot);
    for (const batch of batchesOf(snapshot, held?.columnVersions)) await this.thread.call('receive', batch);
    await this.thread.call('remember', manifest);
    this.held.set(snapshot.table.id, manifest);
  }
}

/** Runs tasks in worker threads, and remembers the latest results by their settings and their inputs' versions. */
export class JobPool {
  private workers = [new JobWorker()];
  /** While the first thread loads, it would not help to start a second. One that fails to load fails its first job. */
  private readonly loaded = this.workers[0].thread.call('wake').catch(() => undefined);
  private readonly waiting: (() => void)[] = [];
  /** For each analysis or query that keeps its thread: the worker that was last given it. */
  private readonly homes = new Map<unknown, JobWorker>();
  private results = new Recent<string, { result: unknown; form: string }>(CACHED_RESULTS);
  private holds = 0;
  private isRetired = false;

  async perform({ settings, ...rest }: Task, snapshots: readonly TableSnapshot[], signal: Signal): Promise<unknown> {
    const task: SentTask = { ...rest, settingsJson: JSON.stringify(settings) };
    const showing = task.query?.showing;
    const query = { ...task.query, showing: showing && { ...showing, rows: undefined } };
    const asked = { ...rest, query, marked: task.marked?.id, models: task.models?.length, numbers: undefined };
    const key = JSON.stringify([asked, snapshots.map(({ version }) => version)]) + task.settingsJson;
    const form = JSON.stringify(showing ? [task.numbers, showing.rows] : null);
    const { results } = this;
    const found = results.find(key)?.value;
    if (found && found.form === form) return found.result;

    // Other decimals or more rows need other blocks, but not another search.
    const known = found && { answer: (found.result as Presented<unknown>).answer };
    const keeper = known ? undefined : keeperOf(task);
    const worker = await this.acquire(keeper);
    if (keeper) this.homes.set(keeper, worker);
    try {
      if (isCancelled(signal)) throw new Cancelled();
      const result = await worker.perform({ ...task, known }, snapshots, signal);
      return results.keep(key, { result, form }).result;
    } finally {
      worker.isBusy = false;
      worker.release();
      for (const resume of this.waiting.splice(0)) resume();
    }
  }

  /** Drops what stopped searches found, so that they run to the end when they are next asked for. */
  forgetPartial(): void {
    // A job that is under way may rest on such a search, and will file its result with the old ones.
    this.results = new Recent(CACHED_RESULTS);
    for (const worker of this.workers) worker.forgetPartial();
  }

  /** Frees the memory of deleted tables, and of all that was derived from them. */
  forgetTables(tableIds: readonly number[]): void {
    for (const worker of this.workers) {
      worker.deleted.push(...tableIds);
      worker.release();
    }
  }

  /** Keeps the pool in service for as long as `work` lasts, even if it is retired meanwhile. */
  async holding<Value>(work: () => Promise<Value>): Promise<Value> {
    this.holds++;
    try {
      return await work();
    } finally {
      this.holds--;
      if (this.isRetired) await this.retire();
    }
  }

  /** Once nothing holds the pool, cancels what is running, and lets go of the threads with their tables. */
  async retire(): Promise<void> {
    this.isRetired = true;
    if (this.holds > 0) return;
    this.results.clear();
    this.homes.clear();
    await Promise.all(this.workers.splice(0).map(({ thread }) => thread.end(new Cancelled())));
  }

  /** Waits for the keeper's home while that lives. Otherwise prefers the earliest worker, whose caches are the warmest. */
  private async acquire(keeper: unknown): Promise<JobWorker> {
    await this.loaded;
    const deadline = performance.now() + WAIT_FOR_THREAD_MS;
    for (;;) {
      if (this.isRetired && this.holds === 0) throw new Cancelled();
      this.workers = this.workers.filter(({ thread }) => thread.isAlive);
      const home = this.homes.get(keeper);
      const isBound = home !== undefined && this.workers.includes(home);
      const open = isBound ? [home] : this.openTo(keeper);
      const hasRoom = !isBound && this.workers.length < MOST_WORKERS;
      const wait = open.length === 0 ? 0 : deadline - performance.now();
      let worker = open.find(({ isBusy }) => !isBusy);
      if (!worker && hasRoom && wait <= 0) this.workers.push((worker = new JobWorker()));
      if (worker) {
        worker.isBusy = true;
        return worker;
      }
      await new Promise<void>((resume) => {
        this.waiting.push(resume);
        if (hasRoom) setTimeout(resume, wait);
      });
    }
  }

  /** Named threads are kept apart where there is room, so that sorting rules never waits for a cross-validation. */
  private openTo(keeper: unknown): JobWorker[] {
    if (typeof keeper !== 'string') return this.workers;
    const named = [...this.homes].flatMap(([other, home]) => (typeof other === 'string' ? home : []));
    const open = this.workers.filter((worker) => !named.includes(worker));
    return open.length > 0 || this.workers.length < MOST_WORKERS ? open : this.workers;
  }
}

/** What a task's thread is kept under: a name, the analysis or the query itself, or undefined if any thread will do. */
function keeperOf({ kind, query, selector }: SentTask): unknown {
  const analysis = analysisOf(kind);
  // The objects behind a result's counts are found where that result is cached.
  const work = query && query.name !== 'result' ? queryOf(kind, query.name) : analysis;
  const name = selector === undefined ? undefined : analysis.threadOf?.(selector);
  return name ?? (work.keepsThread === true ? work : work.keepsThread || undefined);
}
