// Steps in between the main process and its worker threads.
import type { Discern } from './app';

/** The next thread that is asked to run this function dies instead. */
export function killAt(discern: Discern, name: string) {
  return discern.inMain((_electron, fatal) => {
    const { prototype } = process.getBuiltinModule('node:worker_threads').Worker;
    const { postMessage } = prototype;
    prototype.postMessage = function (message) {
      if (message.a[0] !== fatal) return postMessage.call(this, message);
      prototype.postMessage = postMessage;
      void this.terminate();
    };
  }, name);
}

/** No thread starts on this function until `steps` are done, so they see it under way however quick the machine is. */
export async function whileHeldAt(discern: Discern, name: string, steps: () => Promise<void>) {
  await discern.inMain((_electron, held) => {
    const { prototype } = process.getBuiltinModule('node:worker_threads').Worker;
    const { postMessage } = prototype;
    const waiting: (() => void)[] = [];
    prototype.postMessage = function (message) {
      if (message.a[0] === held) waiting.push(() => postMessage.call(this, message));
      else postMessage.call(this, message);
    };
    globalThis.releaseThreads = () => {
      prototype.postMessage = postMessage;
      for (const send of waiting) send();
    };
  }, name);
  await steps().finally(() => discern.inMain(() => globalThis.releaseThreads()));
}

/** No answer to this query arrives until `steps` are done, so its bar stays at the last share that it reported. */
export async function whileUnanswered(discern: Discern, query: string, steps: () => Promise<void>) {
  await discern.inMain((_electron, held) => {
    const { prototype } = process.getBuiltinModule('node:worker_threads').Worker;
    const { postMessage, emit } = prototype;
    const callIds = new Set<string>();
    const waiting: (() => void)[] = [];
    prototype.postMessage = function (message) {
      if (message.a[0] === 'perform' && message.a[1][0].query?.name === held) callIds.add(message.i);
      postMessage.call(this, message);
    };
    prototype.emit = function (event, ...args) {
      if (event !== 'message' || !callIds.has(args[0].i)) return emit.call(this, event, ...args);
      waiting.push(() => emit.call(this, event, ...args));
      return true;
    };
    globalThis.releaseThreads = () => {
      Object.assign(prototype, { postMessage, emit });
      for (const deliver of waiting) deliver();
    };
  }, query);
  await steps().finally(() => discern.inMain(() => globalThis.releaseThreads()));
}
