<!-- Cuts a result down to one of its tables or charts, which is thus drawn exactly as it is among the others. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Notice from '../../../components/Notice.svelte';
  import { setPickedPart } from '../../../results/parts';

  interface Props {
    name: string;
    children: Snippet;
  }
  let { name, children }: Props = $props();

  setPickedPart(() => name);
</script>

<div class="only">{@render children()}</div>
<div class="absent">
  <Notice tone="warning">With its present data and settings, the analysis does not give this result.</Notice>
</div>

<style>
  /* The tool strip of the picked figure carries the mark. A warning, as of a search cut short, holds for the part too. */
  .only
    :global(:not(:has([data-picked], .notice.warning), :has(> [data-picked]) *, .notice.warning, .notice.warning *)),
  .only:has(:global([data-picked])) + .absent {
    display: none !important;
  }
  .only :global(:has(figure > [data-picked])) {
    display: block !important;
  }
  .only :global(:is(figure, .notice.warning)) {
    margin-bottom: 12px;
  }
</style>
