<script lang="ts">
  import type { Many } from '#core/analyses/comparison/many';
  import ResultTable from '../../../components/ResultTable.svelte';
  import IndexNumber from '../../inclusion/IndexNumber.svelte';

  interface Props {
    many: Many;
    /** The columns to show, from `start` up to `end`. */
    start: number;
    end: number;
    onopen?: (first: number, second: number) => void;
  }
  let { many, start, end, onopen }: Props = $props();

  const { index, clusterings, cells } = $derived(many);
  /** Up to this many columns have room for their names. */
  const MOST_NAMED = 4;
  /** The strongest shade on which text stays legible, as a percentage of the hue. */
  const STRONGEST = 55;
  const columns = $derived([...clusterings.entries()].slice(start, end));
  const isNumbered = $derived(clusterings.length > MOST_NAMED);
</script>

<ResultTable part="indexMatrix" caption="{index.key} of every pair{start > 0 ? ', continued' : ''}">
  {#snippet head()}
    <tr>
      <th scope="col">Clustering</th>
      {#each columns as [place, { id, name }] (id)}
        <th scope="col" class="column" style:width="{70 / columns.length}%" title={name} aria-label={name}>
          {isNumbered ? place + 1 : name}
        </th>
      {/each}
    </tr>
  {/snippet}
  {#each clusterings as first, row (first.id)}
    <tr>
      <th scope="row">{isNumbered ? `${row + 1}. ` : ''}{first.name}</th>
      {#each columns as [column, second] (second.id)}
        {const cell = $derived(cells[row][column])}
        <td class="column" style:--strength="{STRONGEST * (cell?.closeness ?? 0)}%">
          {#if cell && onopen}
            <button type="button" class="fills-cell" title="Open this pair" onclick={() => onopen(first.id, second.id)}>
              <IndexNumber measure={cell.measure} />
              <span class="visually-hidden">{first.name} against {second.name}</span>
            </button>
          {:else if cell}
            <IndexNumber measure={cell.measure} />
          {/if}
        </td>
      {/each}
    </tr>
  {/each}
  {#snippet note()}
    {index.key}: {index.name}. The row is the first clustering and the column the second. The stronger the shade, the
    closer the pair{index.best === 'lowest' ? ', and the lower this distance' : ''}.
    {#if many.leavesOut}Each pair leaves out the objects that lack a label in either of the two.{/if}
    {#if onopen}A cell opens its pair.{/if}
  {/snippet}
</ResultTable>

<style>
  .column.column.column {
    position: relative;
    background: color-mix(in srgb, var(--data-0) var(--strength, 0%), transparent);
    text-align: center;
  }
  th.column.column {
    white-space: normal;
  }
</style>
