<script lang="ts">
  import type { Ranking } from '#core/analyses/comparison/many';
  import ResultTable from '../../../components/ResultTable.svelte';
  import { formatCount } from '../../../format';
  import IndexNumber from '../../inclusion/IndexNumber.svelte';

  interface Props {
    ranking: Ranking;
  }
  let { ranking }: Props = $props();

  const { reference, keys, rows } = $derived(ranking);
</script>

<ResultTable part="ranking" caption="Ranking against “{reference}”">
  {#snippet head()}
    <tr>
      <th scope="col">Clustering</th>
      {#each ['Rank', 'Clusters', 'Objects', ...keys] as heading (heading)}<th scope="col">{heading}</th>{/each}
    </tr>
  {/snippet}
  {#each rows as { id, name, rank, clusterCount, objects, measures } (id)}
    <tr>
      <th scope="row">{name}</th>
      <td>{rank ?? '–'}</td>
      <td>{formatCount(clusterCount)}</td>
      <td>{formatCount(objects)}</td>
      {#each measures as measure, place (place)}
        <td class={{ ranked: place === 0 }}><IndexNumber {measure} /></td>
      {/each}
    </tr>
  {/each}
  {#snippet note()}
    Ranked by {keys[0]}, closest first. The reference is the second clustering of each pair. VI is a distance, in nats.
  {/snippet}
</ResultTable>

<style>
  .ranked {
    font-weight: 600;
  }
</style>
