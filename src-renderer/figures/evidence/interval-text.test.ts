import { expect, test } from 'vitest';
import { formatInterval } from './interval-text';

test('an interval has two ends only if they read differently', () => {
  expect(formatInterval(0.58, 0.93)).toBe('0.580 to 0.930');
  expect(formatInterval(0.9971, 0.9972)).toBe('0.997');
});
