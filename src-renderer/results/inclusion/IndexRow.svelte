<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { Similarity } from '#core/inclusion/similarity';
  import Formula from '../../components/Formula.svelte';
  import IndexFormulas from './IndexFormulas.svelte';
  import IndexNumber from './IndexNumber.svelte';
  import RangeMark from './RangeMark.svelte';

  interface Props {
    index: Similarity;
    isPrinted: boolean;
  }
  let { index, isPrinted }: Props = $props();

  let isOpen = $state(false);
  const { key, measure, range, corrected } = $derived(index);
  // Pearson's index shrinks with the number of objects.
  const isScientific = $derived(key === 'P');
  const Chevron = $derived(isOpen ? ChevronDown : ChevronRight);
</script>

<tr class={{ printed: isPrinted }}>
  <th scope="row">
    {#if isPrinted}
      {key}
    {:else}
      <button type="button" aria-expanded={isOpen} title="Show the formulas" onclick={() => (isOpen = !isOpen)}>
        <Chevron size={14} aria-hidden="true" />{key}
      </button>
    {/if}
  </th>
  <td class="text muted authors">{index.authors}</td>
  {#if isPrinted}<td class="text formula"><Formula latex={index.formula.symbols} display /></td>{/if}
  <td><IndexNumber {measure} {isScientific} /></td>
  {#if measure.value === null}
    <td class="text chart muted reason">{measure.reason}</td>
  {:else if range}
    <td class="chart"><RangeMark value={measure.value} {range} /></td>
  {/if}
  <td>
    <IndexNumber measure={corrected.measure} {isScientific} />
    {#if corrected.estimate}
      <span class="muted error">± <IndexNumber measure={{ value: corrected.estimate.standardError }} /></span>
    {/if}
  </td>
</tr>
{#if isOpen}
  <tr data-uncopied>
    <td colspan="5" class="text details"><IndexFormulas {index} /></td>
  </tr>
{/if}

<style>
  button {
    display: flex;
    gap: 4px;
    align-items: center;
    width: 100%;
    margin-left: -4px;
    color: var(--accent);
  }
  button:hover {
    text-decoration: underline;
  }
  td :global(sup) {
    font-size: 10px;
    line-height: 0;
  }
  .error {
    display: block;
    font-size: 11px;
    line-height: 1.1;
  }
  .authors,
  .reason {
    font-size: 12px;
  }
  .details {
    /* Takes the table's width without adding to it, so the columns stay put. */
    max-width: 0;
    background: var(--panel);
  }
  .printed {
    font-size: 11px;
  }
  .printed :is(.error, .authors, .reason, .formula) {
    font-size: 10px;
    line-height: 1.25;
  }
  tr.printed.printed > * {
    padding-inline: 5px;
  }
  .printed td.formula.formula {
    padding-block: 3px;
    white-space: nowrap;
  }
  .printed .authors {
    min-width: 165px;
  }
</style>
