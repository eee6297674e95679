<!-- Warns when the attributes tell nearly all objects apart, and offers to coarsen them. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Button from '../../components/Button.svelte';
  import TooFine from '../../results/approximations/TooFine.svelte';
  import { act } from '../../state/actions.svelte';
  import type { OpenAnalysis } from '../../state/open-analysis.svelte';

  interface Props {
    analysis: OpenAnalysis<'approximations'>;
  }
  let { analysis }: Props = $props();

  const INTERVALS = 3;

  const live = untrack(() => analysis.watch('fineness', () => ({ argument: null })));
  let isBusy = $state(false);

  async function remedy(work: () => Promise<void>): Promise<void> {
    isBusy = true;
    await act(work);
    isBusy = false;
  }

  async function tolerate(): Promise<void> {
    await analysis.update('Set tolerance', { relation: await analysis.ask('tolerantRelation', null) });
  }

  async function discretise(): Promise<void> {
    const tableId = await analysis.keep('Discretise', 'discretisedTable', { intervals: INTERVALS });
    if (tableId === undefined) return;
    await analysis.update('Choose table', { tableId, relation: { ...analysis.settings.relation, tolerances: [] } });
  }
</script>

{#snippet remedies()}
  <Button
    label="Allow a tolerance"
    title="Lets close numbers count as equal, with an ε that gives about half of the objects a neighbour"
    disabled={isBusy}
    onclick={() => remedy(tolerate)}
  />
  <Button
    label="Discretise"
    title="Analyses a copy of the table, with the numbers cut by MDL or, if that finds no cut, into {INTERVALS} equally frequent intervals"
    disabled={isBusy}
    onclick={() => remedy(discretise)}
  />
{/snippet}

{#if live.value}<TooFine answer={live.value} {remedies} />{/if}
