<script lang="ts">
  import Count from '../../components/Count.svelte';
  import ResultTable from '../../components/ResultTable.svelte';
  import { formatCounted } from '../../format';
  import type { ResultProps } from '../../state/open-analysis.svelte';
  import { conditionOf, labelOf, revealingCell } from './groups';
  import HeatCell from '../../components/HeatCell.svelte';

  let { result, onreveal }: ResultProps<'comparison'> = $props();

  const { first, second, cells } = $derived(result);
  // Sums of “others” would outshine every real cell, so they stay unshaded.
  const isShaded = (row: number, column: number): boolean =>
    first.groups[row].label !== null && second.groups[column].label !== null;
  const largest = $derived(
    Math.max(...cells.flatMap((counts, row) => counts.filter((_, column) => isShaded(row, column)))),
  );
  const isWordy = $derived(second.groups.some((group) => labelOf(group).length > 8));
</script>

<div
  class={['heat-map', { roomy: second.groups.length < 5, dense: second.groups.length > 7, wordy: isWordy }]}
  style:--columns={second.groups.length}
>
  <ResultTable part="contingency" caption="Contingency table">
    {#snippet head()}
      <tr>
        <td></td>
        <th scope="colgroup" colspan={second.groups.length} class="across">{second.name}</th>
        <td></td>
      </tr>
      <tr>
        <th scope="col" class="corner">{first.name}</th>
        {#each second.groups as group, column (column)}
          <th scope="col" class={['across', { muted: group.label === null }]}><span>{labelOf(group)}</span></th>
        {/each}
        <th scope="col">Total</th>
      </tr>
    {/snippet}
    {#each first.groups as group, row (row)}
      <tr>
        <th scope="row" class={{ muted: group.label === null }}><div>{labelOf(group)}</div></th>
        {#each cells[row] as count, column (column)}
          <HeatCell
            {count}
            largest={isShaded(row, column) ? largest : null}
            title="{conditionOf(first, row)} and {conditionOf(second, column)}"
            onreveal={revealingCell(onreveal, row, column)}
          />
        {/each}
        <td>
          <Count count={group.size} title={conditionOf(first, row)} onreveal={revealingCell(onreveal, row, null)} />
        </td>
      </tr>
    {/each}
    <tr>
      <th scope="row"><b>Total</b></th>
      {#each second.groups as { size }, column (column)}
        <td class="total">
          <Count count={size} title={conditionOf(second, column)} onreveal={revealingCell(onreveal, null, column)} />
        </td>
      {/each}
      <td><Count count={result.objects} title="All compared" onreveal={revealingCell(onreveal, null, null)} /></td>
    </tr>
    {#snippet note()}
      Objects by their cluster in the first clustering (rows, {formatCounted(first.clusterCount, 'cluster')}) and in the
      second (columns, {formatCounted(second.clusterCount, 'cluster')}), ordered so that matching clusters line up. The
      stronger the colour, the more objects.
      {#if result.overview}The clusters that do not fit are summed as “others”; every index counts each of them apart.{/if}
    {/snippet}
  </ResultTable>
</div>

<style>
  .heat-map {
    max-width: max(520px, 200px + var(--columns) * 96px);
  }
  .heat-map th.across {
    width: calc(76% / var(--columns));
    text-align: center;
    white-space: normal;
    overflow-wrap: break-word;
  }
  .roomy:not(.wordy) th div {
    width: max-content;
    max-width: 200px;
  }
  .heat-map td.total {
    text-align: center;
  }
  .dense.dense :global(:is(th, td)) {
    padding-inline: 4px;
    font-size: 12px;
  }
  :global(.document) .heat-map {
    break-inside: avoid;
  }
  .heat-map:not(.dense) .corner,
  :global(.document) .corner {
    min-width: 120px;
  }
  /* Paper cannot scroll, so long labels stand upright. */
  :global(.document) .dense.wordy th[scope='col'] {
    vertical-align: bottom;
  }
  :global(.document) .dense.wordy th.across {
    width: auto;
    min-width: 28px;
  }
  :global(.document) .dense.wordy span {
    display: inline-block;
    inline-size: max-content;
    max-inline-size: 130px;
    rotate: 180deg;
    text-align: left;
    writing-mode: vertical-rl;
  }
  :global(.document) .dense.dense :global(:is(th, td)) {
    padding-inline: 3px;
    font-size: 10px;
  }
</style>
