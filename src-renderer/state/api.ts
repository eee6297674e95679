import type { Api } from '#main/api/contract';
import type { Bridge, JsonArgument, Reply } from '#main/app/bridge';
import type { Outline } from '#main/store/outline';
import type { Fault } from '#main/threads/outcome';
import { releaseCalls, whenReleased } from './held-calls';
import { plain } from './plain-data';
import { project } from './project.svelte';

export const bridge = (window as unknown as { discern: Bridge }).discern;

export class ApiError extends Error {
  constructor(readonly fault: Fault) {
    super(fault.message);
  }
}

export function isCancellation(error: unknown): boolean {
  return error instanceof ApiError && error.fault.kind === 'cancelled';
}

/** The calls under way, but for jobs, which may take minutes. */
const unanswered = new Set<Promise<unknown>>();

/** Waits for the calls under way, and for those that their answers lead to. */
export async function callsAnswered(): Promise<void> {
  do {
    releaseCalls();
    await Promise.allSettled(unanswered);
    await new Promise((resume) => setTimeout(resume));
  } while (unanswered.size > 0);
}

/** These read nothing that a held call could change: a query brings its own settings. */
const NEVER_HELD: (keyof Api)[] = ['queryAnalysis', 'cancelJob', 'stopJob', 'forgetPartial'];
/** Nothing on screen waits for these. Any other call ends the hold, or the next edit might be made before its answer. */
const UNHURRIED: (keyof Api)[] = ['saveSettings', 'endStep'];

/** Settings go with every key, and lose nothing as JSON, since they are stored so. */
function sendable(argument: unknown): unknown {
  if (!('settings' in Object(argument))) return plain(argument);
  return { asJson: JSON.stringify(argument) } satisfies JsonArgument;
}

async function call(name: keyof Api, argument: unknown): Promise<unknown> {
  const named = project.opening;
  if (!NEVER_HELD.includes(name) && !UNHURRIED.includes(name)) releaseCalls();
  const send = (sent: unknown): Promise<Reply> => bridge.call(name, sendable(sent), named);
  const reply = NEVER_HELD.includes(name) ? send(argument) : whenReleased(send, plain(argument));
  if (!('jobId' in Object(argument))) unanswered.add(reply);
  const { outcome, opening, outline } = await reply.finally(() => unanswered.delete(reply));
  project.enter(opening);
  if (outline !== undefined) project.take(JSON.parse(outline) as Outline | null);
  if ('fault' in outcome) throw new ApiError(outcome.fault);
  return outcome.value;
}

/** By the time a call settles, `project` shows what it changed. To change the project, wrap the call in `act`. */
export const api = new Proxy({}, { get: (_, name: keyof Api) => (argument: unknown) => call(name, argument) }) as Api;
