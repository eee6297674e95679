import { figuresOf } from '../../../document/blocks';
import type { SizeCurve } from './size-curve';

export interface CompactDrawings {
  sizeCurve: Pick<SizeCurve, 'points' | 'price'>;
}

export const figure = figuresOf<CompactDrawings>();
