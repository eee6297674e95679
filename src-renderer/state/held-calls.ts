// Saving a large analysis takes as much processor time as its result does, so the result goes first.

/** Longer than a result that follows the keys may take. */
const LONGEST_HOLD_MS = 150;

let released: Promise<unknown> = Promise.resolve();

/** Holds back the calls that are made from now on. They keep their order, so an undo cannot overtake its edit. */
export function holdCallsUntil(done: Promise<unknown>): void {
  const isOver = Promise.race([done.catch(() => undefined), new Promise((end) => setTimeout(end, LONGEST_HOLD_MS))]);
  released = released.then(() => isOver);
}

export function whenReleased<Value>(send: (argument: unknown) => Promise<Value>, argument: unknown): Promise<Value> {
  return released.then(() => send(argument));
}
