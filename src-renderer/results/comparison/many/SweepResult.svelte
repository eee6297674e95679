<script lang="ts">
  import type { Sweep } from '#core/analyses/comparison/sweep';
  import type { Method } from '#core/clustering/methods/method';
  import Notice from '../../../components/Notice.svelte';
  import ResultTable from '../../../components/ResultTable.svelte';
  import Swatch from '../../../components/Swatch.svelte';
  import { dataColour } from '../../../format';
  import IndexNumber from '../../inclusion/IndexNumber.svelte';
  import SpaceNote from '../quality/SpaceNote.svelte';
  import SweepChart from './SweepChart.svelte';

  interface Props {
    answer: Sweep;
    /** Adds a method's clustering into so many clusters to the analysis. */
    onadd?: (method: Method) => void;
  }
  let { answer: sweep, onadd }: Props = $props();

  const { counts, methods, scores } = $derived(sweep);
  const names = $derived(methods.map(({ name }) => name));
</script>

{#each sweep.problems as problem, place (place)}<Notice>{problem}</Notice>{/each}
{#if methods.length > 0}
  <ResultTable part="sweep" caption="The best number of clusters, from {counts[0]} to {counts.at(-1)}">
    {#snippet head()}
      <tr>
        <th scope="col">Method</th>
        {#each scores as { name } (name)}<th scope="col" class="score">{name}</th>{/each}
      </tr>
    {/snippet}
    {#each methods as method, place (method.name)}
      <tr>
        <th scope="row"><Swatch colour={dataColour(place)} /> {method.name}</th>
        {#each scores as { name, curves } (name)}
          {const { chosen, measures } = $derived(curves[place])}
          <td>
            {#if !chosen}
              <IndexNumber measure={measures[0]} />
            {:else}
              {#if onadd}
                <button
                  type="button"
                  title="Add this clustering"
                  aria-label="Add {method.name} with {chosen.count} clusters, best by {name}"
                  onclick={() => onadd({ ...method.method, k: chosen.count })}
                >
                  {chosen.count}
                </button>
              {:else}
                <strong>{chosen.count}</strong>
              {/if}
              <span class="muted">(<IndexNumber measure={chosen} />)</span>
            {/if}
          </td>
        {/each}
      </tr>
    {/each}
    {#snippet note()}
      The score is in brackets, and is ringed in the charts. {#if onadd}A number adds that clustering to the list.{/if}
      <SpaceNote space={sweep.space} sample={sweep.sample} />
    {/snippet}
  </ResultTable>
  <div class="charts">
    {#each scores as score (score.name)}<SweepChart {score} {counts} methods={names} />{/each}
  </div>
{/if}

<style>
  .charts {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(260px, 40%), 1fr));
    gap: 20px 24px;
  }
  th.score.score {
    white-space: normal;
  }
  button {
    padding: 0 4px;
    border-radius: 4px;
    color: var(--accent);
    font-weight: 600;
  }
  button:hover {
    background: var(--tint);
    text-decoration: underline;
  }
</style>
