<script lang="ts" module>
  import type { Cell, ColumnStyle, Row } from '#core/document/table';

  /** The cells that no other covers, each with its column. */
  export function uncovered(cells: readonly Cell[]): { cell: Cell; column: number }[] {
    const shown = [];
    for (let column = 0; column < cells.length; column += cells[column].span ?? 1) {
      shown.push({ cell: cells[column], column });
    }
    return shown;
  }
</script>

<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { Term } from '#core/catalogue/glossary/index';
  import Explained from '../components/Explained.svelte';
  import Inset from './Inset.svelte';
  import Runs from './Runs.svelte';
  import { getStage } from './stage';

  interface Props {
    row: Row;
    columns: readonly ColumnStyle[];
    /** Formulas are set at full size. */
    display: boolean;
    /** The measure that the row gives. */
    term?: Term;
    /** No page ends before it. */
    staysWithLast?: boolean;
  }
  let { row, columns, display, term, staysWithLast }: Props = $props();

  /** The strongest shade on which text stays legible, as a percentage of the hue. */
  const STRONGEST = 60;

  const stage = getStage();
  let isOpen = $state(false);
  const Chevron = $derived(isOpen ? ChevronDown : ChevronRight);

  function backgroundOf({ shade }: Cell): string | undefined {
    return shade && `color-mix(in srgb, ${shade.colour} ${STRONGEST * shade.strength}%, transparent)`;
  }
</script>

{#snippet extras({ inset, below }: Cell)}
  {#if inset}<Inset block={inset} />{/if}
  {#if below}<small><Runs runs={below} /></small>{/if}
{/snippet}

<tr
  class={{ heading: row.isHeading, staysWithLast, current: row.isCurrent && stage() }}
  aria-current={stage() && row.isCurrent}
>
  {#each uncovered(row.cells) as { cell, column } (column)}
    {const { runs, span = 1, shade } = $derived(cell)}
    {const colspan = $derived(span > 1 ? span : undefined)}
    {const look = $derived([span > 1 ? 'words' : columns[column].holds, { continues: columns[column].continues }])}
    {#if column === 0 && !row.isHeading}
      <th scope="row" {colspan} class={look} style:background={backgroundOf(cell)}>
        {#if row.details && stage()}
          <button type="button" class="unfold" aria-expanded={isOpen} onclick={() => (isOpen = !isOpen)}>
            <Chevron size={14} aria-hidden="true" /><Runs {runs} />
          </button>
        {:else if term}
          <Explained {term}><Runs {runs} /></Explained>
        {:else}
          <Runs {runs} fillsCell={!!shade} />
        {/if}
        {@render extras(cell)}
      </th>
    {:else}
      <td {colspan} class={look} style:background={backgroundOf(cell)}>
        <Runs {runs} fillsCell={!!shade} {display} />
        {@render extras(cell)}
      </td>
    {/if}
  {/each}
</tr>
{#if isOpen && row.details}
  <tr><td colspan={columns.length} class="words details"><Inset block={row.details} /></td></tr>
{/if}
