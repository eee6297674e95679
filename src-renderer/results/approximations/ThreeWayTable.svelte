<script lang="ts">
  import type { ThreeWaySummary } from '#core/analyses/approximations/model-summary';
  import Count from '../../components/Count.svelte';
  import Notice from '../../components/Notice.svelte';
  import ResultTable from '../../components/ResultTable.svelte';
  import { formatCount, formatDecimal, formatFraction } from '../../format';
  import type { ResultProps } from '../../state/open-analysis.svelte';
  import { revealing } from '../reveal';

  interface Props extends ResultProps<'approximations'> {
    threeWay: ThreeWaySummary;
  }
  let { result, threeWay, onreveal }: Props = $props();

  const { target } = $derived(result.model);
  const { cost } = $derived(threeWay);
  const exactly = (cutOff: ThreeWaySummary['alpha']): string =>
    'numerator' in cutOff && cutOff.denominator > 1 ? formatFraction(cutOff) : formatDecimal(cutOff.value);
  const alpha = $derived(exactly(threeWay.alpha));
  const beta = $derived(exactly(threeWay.beta));
  const gamma = $derived(threeWay.gamma && exactly(threeWay.gamma));

  const regions = $derived([
    {
      name: 'Positive',
      action: 'Accept',
      part: 'lower',
      cost: cost?.positive,
      when: gamma ? `μ ≥ ${gamma}` : `μ ≥ α = ${alpha}`,
    },
    { name: 'Boundary', action: 'Defer', part: 'boundary', cost: cost?.boundary, when: gamma ? 'Never' : 'β < μ < α' },
    {
      name: 'Negative',
      action: 'Reject',
      part: 'outside',
      cost: cost?.negative,
      when: gamma ? `μ < ${gamma}` : `μ ≤ β = ${beta}`,
    },
  ] as const);
</script>

{#if gamma}
  <Notice>
    With these losses α = {alpha} is not above β = {beta}, so deferring never pays and the boundary is empty.
  </Notice>
{/if}
<ResultTable part="threeWay" caption="Three-way decisions on {target.name}">
  {#snippet head()}
    <tr>
      <th scope="col">Region</th>
      <th scope="col" class="text">Action</th>
      <th scope="col" class="text">When</th>
      <th scope="col">Objects</th>
      {#if cost}<th scope="col">Expected cost</th>{/if}
    </tr>
  {/snippet}
  {#each regions as region (region.name)}
    <tr>
      <th scope="row">{region.name}</th>
      <td class="text">{region.action}</td>
      <td class="text">{region.when}</td>
      <td>
        <Count
          count={target[region.part]}
          title="{region.name} region of {target.name}"
          onreveal={revealing(onreveal, { region: 'target', part: region.part })}
        />
      </td>
      {#if region.cost !== undefined}<td data-value={region.cost}>{formatDecimal(region.cost)}</td>{/if}
    </tr>
  {/each}
  {#if cost}
    <tr>
      <th scope="row" colspan="3">All objects</th>
      <td>{formatCount(result.objects)}</td>
      <td data-value={cost.total}>{formatDecimal(cost.total)}</td>
    </tr>
  {/if}
  {#snippet note()}
    The membership μ is the share of an object’s {result.areGranules ? 'granule' : 'neighbourhood'} that lies in the target.
    {#if cost}Each object takes the action of least expected cost (Yao 2010), on average {formatDecimal(
        cost.perObject,
      )}.{/if}
  {/snippet}
</ResultTable>
