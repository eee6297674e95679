import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { holdCallsUntil, releaseCalls, whenReleased } from './held-calls';

let sent: unknown[];
const call = (name: string) => void whenReleased(async (argument) => sent.push(argument), name);
const after = async (milliseconds: number) => (await vi.advanceTimersByTimeAsync(milliseconds), sent);
const lasting = (milliseconds: number) => new Promise((end) => setTimeout(end, milliseconds));

beforeEach(() => {
  sent = [];
  vi.useFakeTimers();
});
afterEach(() => vi.useRealTimers());

test('a save waits for its result, and what follows it waits too', async () => {
  call('earlier');
  holdCallsUntil(lasting(30));
  call('save');
  call('end of step');
  expect(await after(29)).toEqual(['earlier']);
  expect(await after(1)).toEqual(['earlier', 'save', 'end of step']);
});

test('a later save does not overtake an earlier one whose result is slower', async () => {
  holdCallsUntil(lasting(100));
  call('first');
  holdCallsUntil(lasting(10));
  call('second');
  expect(await after(50)).toEqual([]);
  expect(await after(50)).toEqual(['first', 'second']);
});

test('a release sends every save at once, before the call that asked for it', async () => {
  for (const save of ['first', 'second']) {
    holdCallsUntil(lasting(100));
    call(save);
  }
  releaseCalls();
  call('undo');
  expect(await after(0)).toEqual(['first', 'second', 'undo']);
});

test('a result that fails holds nothing back', async () => {
  holdCallsUntil(Promise.reject(new Error('cancelled')));
  call('save');
  expect(await after(0)).toEqual(['save']);
});

test('endless results and steady typing delay no save by more than 150 ms', async () => {
  for (const key of ['a', 'b', 'c']) {
    holdCallsUntil(new Promise(() => undefined));
    call(key);
    await after(50);
  }
  expect(sent).toEqual(['a']);
  expect(await after(100)).toEqual(['a', 'b', 'c']);
});
