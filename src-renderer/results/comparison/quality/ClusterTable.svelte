<script lang="ts">
  import type { ClusterPart } from '#core/analyses/comparison/judged';
  import type { QualityResult } from '#core/analyses/comparison/quality';
  import type { Ratio } from '#core/measure';
  import Count from '../../../components/Count.svelte';
  import Formula from '../../../components/Formula.svelte';
  import ResultTable from '../../../components/ResultTable.svelte';
  import Value from '../../../components/Value.svelte';
  import { formatCount, formatSet } from '../../../format';
  import type { ResultProps } from '../../../state/open-analysis.svelte';
  import { revealing } from '../../reveal';

  interface Props {
    quality: QualityResult;
    onreveal?: ResultProps<'comparison'>['onreveal'];
  }
  let { quality, onreveal }: Props = $props();

  const { name, clusters, clusterCount, reference, space, granules } = $derived(quality);
</script>

{#snippet objects(count: number, cluster: number, [part, title]: [ClusterPart, string])}
  <Count {count} {title} onreveal={revealing(onreveal, { kind: 'cluster', cluster, part })} />
{/snippet}

{#snippet share(measure: Ratio, cluster: number, parts: [ClusterPart, string][])}
  <td>
    <Value {measure} />
    <span class="fraction muted" data-uncopied>
      {@render objects(measure.numerator, cluster, parts[0])} / {@render objects(
        measure.denominator,
        cluster,
        parts[1],
      )}
    </span>
  </td>
{/snippet}

<ResultTable part="clusters" caption="The clusters of “{name}”" rowCount={clusterCount}>
  {#snippet head()}
    <tr>
      <th scope="col">Cluster <Formula latex="C" /></th>
      <th scope="col">Objects</th>
      {#if space}<th scope="col">Silhouette</th>{/if}
      {#if reference}
        <th scope="col" class="text">Class <Formula latex="D" /></th>
        <th scope="col">Purity<br /><Formula latex="s(C, D)" /></th>
        <th scope="col">Coverage<br /><Formula latex="s(D, C)" /></th>
      {/if}
      <th scope="col">Accuracy<br /><Formula latex="\alpha_B(C)" /></th>
    </tr>
  {/snippet}
  {#each clusters as { cluster, label, size, silhouette, match, accuracy } (cluster)}
    <tr>
      <th scope="row">{label}</th>
      <td>{@render objects(size, cluster, ['all', `Cluster ${label}`])}</td>
      {#if space}<td><Value measure={silhouette} /></td>{/if}
      {#if match}
        {const shared: [ClusterPart, string] = $derived(['shared', `Cluster ${label} and class ${match.label}`])}
        <td class="text">{match.label}</td>
        {@render share(match.purity, cluster, [shared, ['classed', `Cluster ${label}, with a class`]])}
        {@render share(match.coverage, cluster, [shared, ['class', `Class ${match.label}`]])}
      {:else if reference}
        <td class="text muted" colspan="3">None of its objects has a class.</td>
      {/if}
      {@render share(accuracy, cluster, [
        ['lower', `Lower approximation of cluster ${label}`],
        ['upper', `Upper approximation of cluster ${label}`],
      ])}
    </tr>
  {/each}
  {#snippet note()}
    {#if clusters.length < clusterCount}Shown: the {clusters.length} largest of {formatCount(clusterCount)} clusters.{/if}
    {#if reference}
      <Formula latex="D" /> is the class of “{reference.name}” that holds most of the cluster. Purity and coverage are
      the standard rough inclusion <Formula latex="s(X, Y) = |X \cap Y| / |X|" />, one way and the other.
    {/if}
    Accuracy is the cluster’s lower approximation over its upper, by the granules of <Formula latex="B" /> =
    {formatSet(granules.attributes)}.
    {#if granules.areSingletons}These tell every row apart, so any cluster is exact: choose fewer or coarser attributes.{/if}
  {/snippet}
</ResultTable>

<style>
  .fraction {
    display: block;
    font-size: 12px;
  }
</style>
