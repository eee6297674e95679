// Saving a large analysis takes as much processor time as its result does, so the result goes first.

/** Longer than a result that follows the keys may take. */
const LONGEST_HOLD_MS = 150;

const holds = new Set<(reason?: unknown) => void>();
let released: Promise<unknown> = Promise.resolve();

/** Holds back the calls that are made from now on. They keep their order, so an undo cannot overtake its edit. */
export function holdCallsUntil(done: Promise<unknown>): void {
  const { promise: isOver, resolve: release } = Promise.withResolvers<unknown>();
  holds.add(release);
  setTimeout(release, LONGEST_HOLD_MS);
  done.then(release, release);
  released = released.then(() => isOver).then(() => holds.delete(release));
}

export function releaseCalls(): void {
  for (const release of holds) release();
}

export function whenReleased<Value>(send: (argument: unknown) => Promise<Value>, argument: unknown): Promise<Value> {
  return released.then(() => send(argument));
}
