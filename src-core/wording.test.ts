import { expect, test } from 'vitest';
import { quoted } from './wording';

test('a quotation ends after sixty letters, and never inside one', () => {
  expect(quoted('two\nlines')).toBe('“two\nlines”');
  expect(quoted('a'.repeat(60))).toBe(`“${'a'.repeat(60)}”`);
  expect(quoted(`a${'𠮷'.repeat(60)}`)).toBe(`“a${'𠮷'.repeat(59)}…”`);
});
