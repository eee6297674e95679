<script lang="ts">
  import BeliefBar from '../../components/BeliefBar.svelte';
  import Count from '../../components/Count.svelte';
  import Notice from '../../components/Notice.svelte';
  import ResultTable from '../../components/ResultTable.svelte';
  import Value from '../../components/Value.svelte';
  import { dataColour, formatCount, formatFraction, formatSet } from '../../format';
  import type { ResultProps } from '../../state/open-analysis.svelte';
  import { revealing } from '../reveal';

  let { result, onreveal }: ResultProps<'approximations'> = $props();

  const MEASURES = [
    { field: 'mass', region: 'mass', header: 'Mass m', title: 'Generalized decision' },
    { field: 'belief', region: 'lower', header: 'Belief Bel', title: 'Lower approximation of' },
    { field: 'plausibility', region: 'upper', header: 'Plausibility Pl', title: 'Upper approximation of' },
  ] as const;

  // A long denominator is said once, in the note.
  const showsFractions = $derived(result.objects < 1000);
  const { hasBeliefFunction } = $derived(result.model);
</script>

{#if !hasBeliefFunction}
  <Notice>
    This model yields no belief function, so there is no m, Bel or Pl: the masses behind its lower and upper shares
    could be negative. The classical model with singleton approximations always yields one.
  </Notice>
{/if}
<ResultTable
  part="decisions"
  caption={hasBeliefFunction ? 'Generalized decisions as evidence' : 'Generalized decisions'}
  rowCount={result.generalizedDecisionCount}
>
  {#snippet head()}
    <tr>
      <th scope="col">Classes</th>
      {#if hasBeliefFunction}
        {#each MEASURES as { header } (header)}<th scope="colgroup" colspan="2">{header}</th>{/each}
        <th scope="col" class="chart">Bel to Pl</th>
      {:else}<th scope="col">Objects</th>{/if}
    </tr>
  {/snippet}
  {#each result.generalizedDecisions as row, place (place)}
    {const set = $derived(formatSet(row.classes.map(({ name }) => name)))}
    {const classes = $derived(row.classes.map(({ number }) => number))}
    <tr>
      <th scope="row">{set}</th>
      {#if row.belief && row.plausibility}
        {#each MEASURES as { field, region, title } (field)}
          {const measure = $derived(row[field]!)}
          <td class="count" data-value={measure.numerator}>
            <Count
              count={measure.numerator}
              text={showsFractions ? formatFraction(measure) : undefined}
              title="{title} {set}"
              onreveal={revealing(onreveal, { region, classes })}
            />
          </td>
          <td class="share"><Value {measure} /></td>
        {/each}
        <td class="chart">
          <BeliefBar
            belief={row.belief.value}
            plausibility={row.plausibility.value}
            colour={classes.length === 1 ? dataColour(classes[0]) : 'var(--muted)'}
          />
        </td>
      {:else}
        <td>
          <Count
            count={row.objects}
            title="Generalized decision {set}"
            onreveal={revealing(onreveal, { region: 'mass', classes })}
          />
        </td>
      {/if}
    </tr>
  {/each}
  {#snippet note()}
    An object’s generalized decision is the set of classes in its {result.areGranules ? 'granule' : 'neighbourhood'}.
    {#if hasBeliefFunction}
      Its mass m is the share of the {formatCount(result.objects)} objects that have it. Bel and Pl are the shares in the
      lower and upper approximation of those classes’ union (Skowron and Grzymała-Busse 1994).
    {/if}
    {#if result.generalizedDecisionCount > result.generalizedDecisions.length}
      Listed: the {result.generalizedDecisions.length} largest of {formatCount(result.generalizedDecisionCount)}.
    {/if}
  {/snippet}
</ResultTable>

<style>
  td.count.count {
    padding-right: 4px;
  }
  td.share.share {
    width: 1%;
    padding-left: 4px;
  }
</style>
