<script lang="ts">
  import type { TableOutline } from '#main/store/outline';
  import Select from '../../../components/Select.svelte';
  import type { OpenAnalysis } from '../../../state/open-analysis.svelte';
  import { clusteringOptions } from '../names';

  interface Props {
    analysis: OpenAnalysis<'comparison'>;
    table: TableOutline;
  }
  let { analysis, table }: Props = $props();

  const decision = $derived(table.columns.find(({ role }) => role === 'decision'));
  const options = $derived([
    { value: null, label: decision ? `The decision, ${decision.name}` : 'None' },
    ...clusteringOptions(analysis.settings),
  ]);
</script>

<Select
  label="Reference"
  value={analysis.settings.reference}
  {options}
  onchange={(reference) => analysis.update('Choose reference', { reference })}
/>
