<!-- The result's interval for each hypothesis, one under another. -->
<script lang="ts">
  import type { EvidenceDrawings } from '#core/analyses/evidence/present/drawings';
  import { counted, formatInterval } from '#core/catalogue/wording';
  import BeliefBar from '../charts/BeliefBar.svelte';

  let { bars, unlisted }: EvidenceDrawings['combinedBars'] = $props();
</script>

<div>
  <p class="muted">From belief (solid) to plausibility (hatched)</p>
  <ul aria-label="Combined intervals" class={{ close: bars.length > 6 }}>
    {#each bars as { name, bel, pl, colour }, place (place)}
      <li>
        <span class="truncated" title={name}>{name}</span>
        <span class="range">{formatInterval(bel, pl)}</span>
        <BeliefBar belief={bel} plausibility={pl} {colour} />
      </li>
    {/each}
  </ul>
  {#if unlisted > 0}
    <p class="muted">And {counted(unlisted, 'less probable hypothesis', 'less probable hypotheses')}.</p>
  {/if}
</div>

<style>
  div,
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    margin: 0;
    padding: 0;
  }
  p {
    font-size: var(--type-note);
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 2px var(--space-2);
    align-items: center;
  }
  .range {
    font-variant-numeric: tabular-nums;
    text-align: right;
  }
  li > :global(svg) {
    grid-area: 2 / 1 / 3 / 3;
    background: var(--page);
  }
  /* Many take a line each, so that all stay in view. */
  .close {
    grid-template-columns: fit-content(30%) minmax(0, 1fr) auto;
    gap: var(--space-1) var(--space-2);
    font-size: var(--type-note);
  }
  .close li {
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
  }
  .close li > :global(svg) {
    grid-area: 1 / 2;
  }
  .close .range {
    grid-area: 1 / 3;
  }
</style>
