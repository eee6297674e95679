<script lang="ts">
  import Count from '../../components/Count.svelte';
  import KeyFigure from '../../components/KeyFigure.svelte';
  import KeyFigures from '../../components/KeyFigures.svelte';
  import Value from '../../components/Value.svelte';
  import { formatCounted } from '../../format';
  import type { ResultProps } from '../../state/open-analysis.svelte';
  import { revealing } from '../reveal';

  let { result, onreveal }: ResultProps<'approximations'> = $props();

  const { target, threshold } = $derived(result.model);

  const COUNTS = [
    { field: 'size', part: 'members', label: 'Size', title: 'Target' },
    { field: 'lower', part: 'lower', label: 'Lower', title: 'Lower approximation of the target' },
    { field: 'boundary', part: 'boundary', label: 'Boundary', title: 'Boundary of the target' },
    { field: 'upper', part: 'upper', label: 'Upper', title: 'Upper approximation of the target' },
    { field: 'outside', part: 'outside', label: 'Outside', title: 'Outside the target' },
  ] as const;
</script>

<section aria-label="Regions of the target">
  <p class="name">The target {target.name} is {target.definability}</p>
  <KeyFigures>
    {#each COUNTS as { field, part, label, title } (field)}
      <KeyFigure {label}>
        <Count
          count={target[field]}
          title="{title} {target.name}"
          onreveal={revealing(onreveal, { region: 'target', part })}
        />
      </KeyFigure>
    {/each}
  </KeyFigures>
  <p class="muted note">
    Accuracy <Value measure={target.accuracy} />, quality <Value measure={target.quality} />.
    {#if threshold && threshold.exceptions !== null}
      The threshold allows {formatCounted(threshold.exceptions, 'exception')} in a neighbourhood, whatever its size.
    {/if}
  </p>
</section>

<style>
  section {
    display: grid;
    gap: 8px;
    break-inside: avoid;
  }
  .name {
    font-weight: 600;
    overflow-wrap: anywhere;
  }
  .note {
    font-size: 12px;
  }
</style>
