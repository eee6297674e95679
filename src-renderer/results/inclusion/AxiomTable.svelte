<script lang="ts">
  import type { AxiomTable } from '#core/inclusion/axioms';
  import Formula from '../../components/Formula.svelte';
  import ResultTable from '../../components/ResultTable.svelte';

  interface Props {
    table: AxiomTable;
  }
  let { table }: Props = $props();
</script>

<ResultTable part="axioms" caption="Axioms of rough inclusion">
  {#snippet head()}
    <tr>
      <th scope="col">Axiom</th>
      <th scope="col" class="text">Statement</th>
      {#each table.functions as name (name)}<th scope="col" class="text">{name}</th>{/each}
    </tr>
  {/snippet}
  {#each table.axioms as { key, statement, counterExamples } (key)}
    <tr>
      <th scope="row">{key}</th>
      <td class="text"><Formula latex={statement} /></td>
      {#each counterExamples as example, place (place)}
        <td class="text">
          {#if example}
            <strong>Fails</strong>
            {#each [example.sets, example.degrees] as equations, line (line)}
              <div class="equations">
                {#each equations as latex, step (step)}<Formula {latex} />{/each}
              </div>
            {/each}
          {:else}
            Holds
          {/if}
        </td>
      {/each}
    </tr>
  {/each}
  {#snippet note()}
    Found by trying all subsets X, Y, Z of every universe of up to {table.largestUniverse} elements: “Holds” means that no
    counter-example is among them. A function that meets rif1 and rif2 is a rough inclusion function.
  {/snippet}
</ResultTable>

<style>
  strong {
    color: var(--danger);
  }
  .equations {
    display: flex;
    flex-wrap: wrap;
    gap: 0 10px;
    margin-bottom: 2px;
    font-size: 11px;
    white-space: nowrap;
  }
</style>
