<!-- The results of one section of the report, or why there are none. -->
<script lang="ts">
  import Notice from '../../../components/Notice.svelte';
  import { resultComponent } from '../../../results/kinds';
  import type { Section } from '../content';
  import { subheadingsOf } from './headings';
  import NumberedHeading from './NumberedHeading.svelte';
  import OnlyPart from './OnlyPart.svelte';

  interface Props {
    section: Section;
    place: number;
  }
  let { section, place }: Props = $props();

  const headings = $derived(subheadingsOf(section, place));
  const blocks = $derived(
    section.blocks.filter(({ detail, outcome }) => !detail?.isCaveat || (outcome && 'result' in outcome)),
  );
</script>

{#if section.analysis}
  {const Result = $derived(resultComponent(section.analysis.kind))}
  {#each blocks as { query, detail, outcome } (query)}
    {const heading = $derived(headings.get(query))}
    {#if heading}<NumberedHeading {heading} />{/if}
    {#if !outcome}
      <p class="muted">Calculating…</p>
    {:else if 'problem' in outcome}
      <Notice tone="error">{outcome.problem}</Notice>
    {:else}
      {#snippet drawn()}
        {#if detail}<detail.View answer={outcome.result} />{:else}<Result result={outcome.result} />{/if}
      {/snippet}
      {#if section.part}<OnlyPart name={section.part.name}>{@render drawn()}</OnlyPart>{:else}{@render drawn()}{/if}
    {/if}
  {:else}
    <Notice tone="warning">This result belongs to a step or a view that is now switched off.</Notice>
  {/each}
{:else}
  <Notice tone="error">The analysis behind this section was deleted.</Notice>
{/if}
