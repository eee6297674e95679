import type { BarDrawings } from '#core/analyses/bars';
import type { Drawers } from '../frame';
import BeliefBar from './BeliefBar.svelte';
import ShareBar from './ShareBar.svelte';

export const figures: Drawers<BarDrawings> = { beliefBar: BeliefBar, shareBar: ShareBar };
