<!-- How true the target's formula is in the table, and where the attributes can tell that it holds. -->
<script lang="ts">
  import Count from '../../components/Count.svelte';
  import ResultTable from '../../components/ResultTable.svelte';
  import Value from '../../components/Value.svelte';
  import type { ResultProps } from '../../state/open-analysis.svelte';
  import { revealing } from '../reveal';

  let { result, onreveal }: ResultProps<'approximations'> = $props();

  const { truth } = $derived(result);
  const ROWS = [
    { field: 'degree', region: 'members', header: 'In the table: its degree of truth', title: 'Objects that satisfy' },
    { field: 'surely', region: 'lower', header: 'Surely', title: 'Surely' },
    { field: 'possibly', region: 'upper', header: 'Possibly', title: 'Possibly' },
  ] as const;
</script>

{#if truth}
  <ResultTable part="truth" caption="Truth of “{truth.formula}”">
    {#snippet head()}
      <tr>
        <th scope="col">The formula holds</th>
        <th scope="col">Objects</th>
        <th scope="col">Share</th>
      </tr>
    {/snippet}
    {#each ROWS as { field, region, header, title } (field)}
      <tr>
        <th scope="row">{header}</th>
        <td>
          <Count
            count={truth[field].numerator}
            title="{title} “{truth.formula}”"
            onreveal={revealing(onreveal, { region: 'target', part: region })}
          />
        </td>
        <td><Value measure={truth[field]} /></td>
      </tr>
    {/each}
    {#snippet note()}
      A formula holds surely on the lower approximation of the objects that satisfy it, and possibly on the upper one.
      {truth.warnings.slice(0, 5).join(' ')}
    {/snippet}
  </ResultTable>
{/if}
