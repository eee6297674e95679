<!-- It repeats the number beside it, so a screen reader passes it by. -->
<script lang="ts">
  import type { BarDrawings } from '#core/analyses/bars';

  let { share, colour }: BarDrawings['shareBar'] = $props();
</script>

<svg aria-hidden="true" height="12">
  <rect width="{100 * share}%" height="12" fill={colour} />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
  }
</style>
