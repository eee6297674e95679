<script lang="ts">
  import Button from './Button.svelte';

  interface Props {
    label: string;
    /** From 0 to 1. At 0 the bar shows only that work goes on. */
    share: number;
    oncancel: () => void;
  }
  let { label, share, oncancel }: Props = $props();

  /** Quick work never builds a bar, which would cost each key a layout and each result another. */
  const DELAY_MS = 200;

  let isDue = $state(false);
  $effect(() => {
    const timer = setTimeout(() => (isDue = true), DELAY_MS);
    return () => clearTimeout(timer);
  });
</script>

{#if isDue}
  <div class="progress" role="status">
    <span class="truncated">{label}</span>
    {#if share > 0}<progress aria-label={label} value={share}></progress>{:else}<progress aria-label={label}
      ></progress>{/if}
    <Button label="Cancel" onclick={oncancel} />
  </div>
{/if}

<style>
  .progress {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    padding: var(--space-2) var(--space-2) var(--space-2) var(--space-3);
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    background: var(--page);
    box-shadow: var(--shadow);
    font-size: var(--type-table);
  }
</style>
