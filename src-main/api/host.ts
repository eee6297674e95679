import { EventEmitter } from 'node:events';
import { basename } from 'node:path';
import type { BrowserWindow } from 'electron';
import type { Session } from '../app/session';
import { isProjectPath } from '../files/paths';
import type { Task } from '../jobs/worker';
import { cancel, createSignal, progressOf, type Signal } from '../threads/signal';
import { CHANNELS } from './channels';
import type { AppEvent, FileHandle } from './contract';
import { methodsOn } from './method';

const PROGRESS_INTERVAL_MS = 150;

/** One window's side of the API: its project, its jobs, and the files that the user has pointed it to. */
export class Host extends EventEmitter<{ outline: []; rendered: []; error: [unknown] }> {
  private readonly paths: string[] = [];
  private readonly signals = new Map<number, Signal>();

  constructor(
    readonly window: BrowserWindow,
    readonly session: Session,
  ) {
    super();
    const cancelAll = (): void => this.signals.forEach(cancel);
    window.on('closed', cancelAll);
    window.webContents.on('render-process-gone', cancelAll);
  }

  send(event: AppEvent): void {
    if (!this.window.isDestroyed()) this.window.webContents.send(CHANNELS.event, event);
  }

  grant(path: string): FileHandle {
    if (!this.paths.includes(path)) this.paths.push(path);
    return { fileId: this.paths.indexOf(path), name: basename(path), isProject: isProjectPath(path) };
  }

  pathOf(fileId: number): string {
    const path = this.paths[fileId];
    if (!path) throw new Error(`there is no file ${fileId}`);
    return path;
  }

  /** Runs work whose progress the window hears of, and which it can cancel, by the id that it chose. */
  async job<Value>(jobId: number, work: (signal: Signal) => Promise<Value>): Promise<Value> {
    const signal = createSignal();
    const report = (): void => this.send({ type: 'progress', jobId, share: progressOf(signal) });
    const reporter = setInterval(report, PROGRESS_INTERVAL_MS);
    this.signals.set(jobId, signal);
    try {
      return await work(signal);
    } finally {
      clearInterval(reporter);
      // A reloaded page counts its jobs from 1 again.
      if (this.signals.get(jobId) === signal) this.signals.delete(jobId);
    }
  }

  /** Runs an analysis, a query or a selector as a job. */
  perform(jobId: number, task: Task): Promise<unknown> {
    return this.job(jobId, (signal) => this.session.perform(task, signal));
  }

  cancelJob(jobId: number): void {
    const signal = this.signals.get(jobId);
    if (signal) cancel(signal);
  }
}

/** Declares an API method that runs in the main thread. */
export const method = methodsOn<Host>();
