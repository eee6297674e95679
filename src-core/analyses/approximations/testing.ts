import { tableOf } from '../../table/testing';
import { settingsSchema } from './settings';

export const TEN = tableOf({ a: '0000001112', b: '0011110110', c: '0000001111', d: 'PPPPPQQQRR' });

export const settingsOf = (table, change) => settingsSchema.parse({ tableId: table.id, attributeIds: null, ...change });
