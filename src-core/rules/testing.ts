import { tableOf } from '../table/testing';

/** Its last two objects are alike but for their class. */
export const TABLE_C = tableOf({ a: '00001111', b: '00110011', c: '01010100', d: 'PPPQQQPQ' });

/** A rule as 'a=0 b<=2 → PQ', with its descriptors sorted. */
export function textOf({ premise, conclusion }) {
  const descriptors = premise.map(({ attribute, op, value }) => `${attribute}${op}${value}`);
  return `${descriptors.sort().join(' ')} → ${conclusion.join('')}`;
}
