<!-- One source's own masses, before discounting. -->
<script lang="ts">
  import type { SourceResult } from '#core/analyses/evidence/index';
  import Count from '../../components/Count.svelte';
  import ResultTable from '../../components/ResultTable.svelte';
  import Value from '../../components/Value.svelte';
  import { formatCount, formatCounted, formatDecimal, formatList } from '../../format';
  import type { ResultProps } from '../../state/open-analysis.svelte';
  import { revealing } from '../reveal';
  import { formatFocalSet, namesOf } from './sets';

  interface Props {
    source: Extract<SourceResult, { status: 'ready' }>;
    frame: readonly string[];
    onreveal?: ResultProps<'evidence'>['onreveal'];
  }
  let { source, frame, onreveal }: Props = $props();

  const { origin, reliability } = $derived(source);
  const { focalSets, unlisted } = $derived(source.belief);
</script>

<ResultTable part={`masses:${source.id}`} caption="Masses of “{source.name}”" rowCount={focalSets.length + unlisted}>
  {#snippet head()}
    <tr>
      <th scope="col">Focal set</th>
      {#if origin}<th scope="col">Objects</th>{/if}
      <th scope="col">Mass m</th>
    </tr>
  {/snippet}
  {#each focalSets as { set, mass, objects }, place (place)}
    {const name = $derived(formatFocalSet(set, frame))}
    {const selector = $derived({ sourceId: source.id, classes: namesOf(set, frame) })}
    <tr>
      <th scope="row">{name}</th>
      {#if objects !== undefined}
        <td>
          <Count
            count={objects}
            title={origin?.match ? `Objects like the case, in ${name}` : `Generalized decision ${name}`}
            onreveal={revealing(onreveal, selector)}
          />
        </td>
      {/if}
      <td><Value measure={{ value: mass }} /></td>
    </tr>
  {/each}
  {#snippet note()}
    {#if origin?.match}
      {const { conditions, objects, caution } = $derived(origin.match)}
      The case {formatList(conditions, 60)} matches
      {#if objects === 0}
        no object of the table “{origin.table}”, so the source is vacuous.
      {:else}
        {formatCounted(objects, 'object')} of the table “{origin.table}”. Caution s = {caution}.
      {/if}
    {:else if origin}
      The generalized decisions of {formatCounted(origin.objects, 'object')} in the table “{origin.table}”. Attributes: {formatList(
        origin.attributes,
        60,
      ) || 'none'}.
      {#if origin.setAside > 0}Set aside: {formatCounted(origin.setAside, 'object')} with no decision.{/if}
    {/if}
    {#if source.kind === 'values'}Recovered from the values given, by Möbius inversion.{/if}
    {#if !source.enabled}Switched off, and so not combined.{:else if reliability < 1}Discounted by a reliability of {formatDecimal(
        reliability,
      )} before combining.{/if}
    {#if unlisted > 0}Listed: the {focalSets.length} heaviest of {formatCount(focalSets.length + unlisted)}.{/if}
  {/snippet}
</ResultTable>
