<!-- Chooses the two clusterings to compare. Choosing a column that is not yet a clustering makes it one. -->
<script lang="ts">
  import ArrowUpDown from '@lucide/svelte/icons/arrow-up-down';
  import type { ComparisonSettings } from '#core/analyses/comparison/settings';
  import type { TableOutline } from '#main/store/outline';
  import Button from '../../components/Button.svelte';
  import Select from '../../components/Select.svelte';
  import type { OpenAnalysis } from '../../state/open-analysis.svelte';
  import { unlistedColumns, withAdded, type Side } from './clusterings';
  import { clusteringOptions } from './names';

  interface Props {
    analysis: OpenAnalysis<'comparison'>;
    table: TableOutline;
  }
  let { analysis, table }: Props = $props();

  const SIDES = [
    { side: 'first', label: 'First clustering' },
    { side: 'second', label: 'Second clustering' },
  ] as const;

  /** A clustering's id, or a column. */
  type Choice = number | { columnId: number } | null;

  const { settings } = $derived(analysis);
  const options = $derived<{ value: Choice; label: string }[]>([
    ...clusteringOptions(settings),
    ...unlistedColumns(settings, table).map(({ id, name }) => ({ value: { columnId: id }, label: name })),
  ]);

  function changeFor(side: Side, choice: Choice): Partial<ComparisonSettings> {
    if (choice === null || typeof choice === 'number') return { [side]: choice };
    return withAdded(settings, { kind: 'column', ...choice }, side);
  }
</script>

{#each SIDES as { side, label } (side)}
  <Select
    {label}
    value={settings[side]}
    {options}
    onchange={(choice) => analysis.update('Choose clustering', changeFor(side, choice))}
  />
{/each}
<Button
  label="Swap the two"
  icon={ArrowUpDown}
  onclick={() => analysis.update('Swap clusterings', { first: settings.second, second: settings.first })}
/>
