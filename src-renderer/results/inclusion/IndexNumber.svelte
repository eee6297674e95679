<!-- An index to three decimals, or in scientific notation. -->
<script lang="ts">
  import type { Measure } from '#core/measure';
  import Value from '../../components/Value.svelte';
  import { isTiny, scientificParts } from './notation';

  interface Props {
    measure: Measure;
    /** By default, for a value so small that decimals would show only zeros. */
    isScientific?: boolean;
  }
  let { measure, isScientific = isTiny(measure.value ?? 0) }: Props = $props();
</script>

{#if isScientific && measure.value}
  {const [mantissa, exponent] = $derived(scientificParts(measure.value).map((part) => part.replace('-', '−')))}
  <span data-value={measure.value} title={String(measure.value)}>{mantissa} × 10<sup>{exponent}</sup></span>
{:else}
  <Value {measure} />
{/if}
