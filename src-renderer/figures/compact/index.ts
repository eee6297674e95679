import type { CompactDrawings } from '#core/analyses/discovery/compact/drawings';
import type { Drawers } from '../frame';
import SizeCurve from './SizeCurve.svelte';

export const figures: Drawers<CompactDrawings> = { sizeCurve: SizeCurve };
