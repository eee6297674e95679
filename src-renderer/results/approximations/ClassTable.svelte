<script lang="ts">
  import BeliefBar from '../../components/BeliefBar.svelte';
  import Count from '../../components/Count.svelte';
  import ResultTable from '../../components/ResultTable.svelte';
  import Swatch from '../../components/Swatch.svelte';
  import Value from '../../components/Value.svelte';
  import { dataColour, formatCount } from '../../format';
  import { revealing } from '../reveal';
  import MarkedShare from './charts/MarkedShare.svelte';
  import type { MarkedResultProps } from './charts/props';

  let { result, onreveal, marks }: MarkedResultProps = $props();

  const COUNTS = [
    { field: 'size', region: 'members', header: 'Size', title: 'Class' },
    { field: 'lower', region: 'lower', header: 'Lower', title: 'Lower approximation of' },
    { field: 'upper', region: 'upper', header: 'Upper', title: 'Upper approximation of' },
    { field: 'boundary', region: 'boundary', header: 'Boundary', title: 'Boundary of' },
  ] as const;
</script>

<ResultTable part="classes" caption="Approximations of the classes" rowCount={result.classCount}>
  {#snippet head()}
    <tr>
      <th scope="col">Class</th>
      {#each COUNTS as { header } (header)}<th scope="col">{header}</th>{/each}
      <th scope="col">Accuracy</th>
      <th scope="col">Quality</th>
      <th scope="col" class="text">Definability</th>
      <th scope="col" class="chart share">Share of all</th>
    </tr>
  {/snippet}
  {#each result.classes as row (row.number)}
    <tr>
      <th scope="row">
        <div class="name"><Swatch colour={dataColour(row.number)} />{row.name}</div>
        {#if marks}<MarkedShare marked={marks.classes[row.number]} objects={row.size} />{/if}
      </th>
      {#each COUNTS as { field, region, title } (field)}
        <td>
          <Count
            count={row[field]}
            title="{title} {row.name}"
            onreveal={revealing(onreveal, { region, classes: [row.number] })}
          />
        </td>
      {/each}
      <td><Value measure={row.accuracy} /></td>
      <td><Value measure={row.quality} /></td>
      <td class="text">{row.definability}</td>
      <td class="chart share">
        <BeliefBar
          belief={row.lower / result.objects}
          plausibility={row.upper / result.objects}
          colour={dataColour(row.number)}
          label="Lower {formatCount(row.lower)}, upper {formatCount(row.upper)}"
        />
      </td>
    </tr>
  {/each}
  {#snippet note()}
    {#if result.model.kind === 'classical'}
      The lower approximation <span class="share">(solid)</span> holds the objects surely in a class; the boundary
      <span class="share">(hatched)</span> adds those possibly in it.
    {:else}
      The lower approximation <span class="share">(solid)</span> holds the objects accepted into a class, perhaps with
      some of another; the boundary <span class="share">(hatched)</span> adds those not ruled out.
    {/if}
    Accuracy is lower over upper, quality lower over size. A class is crisp without a boundary, internally undefinable when
    its lower approximation is empty, externally when its upper one holds every object, and totally when both are so (Pawlak
    1982).
    {#if result.classCount > result.classes.length}
      Listed: the {result.classes.length} largest of {formatCount(result.classCount)} classes.
    {/if}
  {/snippet}
</ResultTable>

<style>
  .name {
    display: inline-flex;
    align-items: baseline;
    margin-right: 8px;
  }
  .chart.share.share {
    width: 18%;
    min-width: 72px;
  }
  :global(.document) .share {
    display: none;
  }
  @container (width < 780px) {
    .share {
      display: none;
    }
  }
</style>
