<!-- Blocks one after another. On a screen they stand in a `ViewBlocks`, and without one they are as on paper. -->
<script lang="ts">
  import { getAbortSignal, untrack } from 'svelte';
  import { termOf } from '#core/catalogue/glossary/index';
  import type { Block } from '#core/document/blocks';
  import KeyFigure from '../components/KeyFigure.svelte';
  import KeyFigures from '../components/KeyFigures.svelte';
  import Notice from '../components/Notice.svelte';
  import { afterFrame } from '../state/frames';
  import Blocks from './Blocks.svelte';
  import Chart from './Chart.svelte';
  import Inset from './Inset.svelte';
  import { instalmentEnd } from './instalments';
  import { partOf } from './pick';
  import Runs from './Runs.svelte';
  import { getStage } from './stage';
  import Table from './Table.svelte';

  interface Props {
    blocks: readonly Block[];
  }
  let { blocks }: Props = $props();

  const stage = getStage();

  /** How many blocks are built. A screen's first result comes from the top down, and later ones change it in place. */
  let built = $state(untrack(() => (stage() ? instalmentEnd(blocks, 0) : Infinity)));
  $effect(() => {
    if (built === Infinity) return;
    const signal = getAbortSignal();
    void afterFrame().then(() => signal.aborted || (built = instalmentEnd(blocks, built)));
  });

  /** A block keeps its component, and with it the focus, when others come and go above it. */
  const keyed = $derived.by(() => {
    const seen: Record<string, number> = {};
    return blocks.map((block) => {
      const name = `${block.type} ${partOf(block)?.key ?? ('name' in block ? block.name : '')}`;
      return { block, key: `${name} ${(seen[name] = (seen[name] ?? 0) + 1)}` };
    });
  });
</script>

{#each keyed.slice(0, built) as { block, key } (key)}
  {#if 'runs' in block && !stage() && block.runs.every(({ isHint }) => isHint)}
    <!-- Help for the screen is not printed. -->
  {:else if block.type === 'heading'}
    <h3>{block.text}</h3>
  {:else if block.type === 'paragraph'}
    <p class={{ aside: block.isAside }}><Runs runs={block.runs} /></p>
  {:else if block.type === 'notice'}
    {const remedy = $derived(stage()?.slots?.[block.remedy ?? ''])}
    {#snippet actions()}{@render remedy?.(undefined as never)}{/snippet}
    <Notice tone={block.tone} actions={remedy && actions}><Runs runs={block.runs} /></Notice>
  {:else if block.type === 'keyFigures'}
    <KeyFigures>
      {#each block.figures as figure, place (place)}
        {#snippet detail()}<Runs runs={figure.detail} />{/snippet}
        {const term = $derived(stage() ? termOf(figure.label, stage()!.kind) : null)}
        <KeyFigure label={figure.label} {term} detail={figure.detail.length > 0 ? detail : undefined}>
          <Runs runs={figure.value} />
        </KeyFigure>
      {/each}
    </KeyFigures>
  {:else if block.type === 'table'}
    <Table table={block} />
  {:else if block.type === 'figure' && block.part}
    <Chart {block} part={block.part} />
  {:else if block.type !== 'group'}
    <Inset {block} />
  {:else if block.layout === 'tab'}
    <Blocks blocks={block.blocks} />
  {:else}
    <div class={block.layout} role={block.name && 'region'} aria-label={block.name}>
      <Blocks blocks={block.blocks} />
    </div>
  {/if}
{/each}

<style>
  p,
  h3 {
    overflow-wrap: anywhere;
  }
  .aside {
    color: var(--muted);
    font-size: var(--type-note);
  }
  .together {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }
  .together:not(:has(:global(figure))) {
    break-inside: avoid;
  }
  .beside {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(280px, 40%), 1fr));
    gap: var(--space-5) var(--space-6);
  }
</style>
