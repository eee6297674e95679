<!-- The labels that did not match, and the objects that have none. -->
<script lang="ts">
  import Count from '../../components/Count.svelte';
  import Notice from '../../components/Notice.svelte';
  import { formatCounted } from '../../format';
  import type { ResultProps } from '../../state/open-analysis.svelte';
  import { revealing } from '../reveal';

  let { result, onreveal }: ResultProps<'comparison'> = $props();

  const isMost = $derived(result.labels.treatment !== 'singletons' && result.unlabelled > result.objects);
</script>

{#each result.labels.warnings as { name, sentences }, place (place)}
  <Notice tone="warning">
    <b>Check the labels of “{name}”.</b>
    {#each sentences as sentence, line (line)}<div>{sentence}</div>{/each}
  </Notice>
{/each}
{#if result.unlabelled > 0}
  <Notice tone={isMost ? 'warning' : 'info'}>
    {result.labels.treatment === 'singletons' ? 'Made singletons' : 'Left out'}:
    <Count
      count={result.unlabelled}
      text={formatCounted(result.unlabelled, 'object')}
      title="Without a label"
      onreveal={revealing(onreveal, { kind: 'unlabelled' })}
    />
    with no label, or a noise label, in one clustering or both.
    {#if isMost}That is most of the table. A computed clustering gives no label to an object with a gap in its
      attributes.{/if}
  </Notice>
{/if}
