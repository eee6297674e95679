<!-- The measures that most papers quote, and which to trust when. -->
<script lang="ts">
  import type { TwoWay } from '#core/analyses/comparison/two-way';
  import KeyFigure from '../../components/KeyFigure.svelte';
  import Value from '../../components/Value.svelte';

  interface Props {
    result: TwoWay;
  }
  let { result }: Props = $props();

  const FIGURES = [
    { key: 'ARI', label: 'Adjusted Rand index', scale: '1 identical, 0 as by chance' },
    { key: 'AMI', label: 'Adjusted mutual information', scale: '1 identical, 0 as by chance' },
    { key: 'NMI', label: 'Normalised mutual information', scale: '1 identical, 0 independent' },
    { key: 'VI', label: 'Variation of information', scale: 'A distance in nats: 0 identical' },
  ] as const;

  const { first, second, pairs, identical } = $derived(result);
  /** The finer clustering and the coarser, if one refines the other. */
  const refinement = $derived.by(() => {
    if (identical) return undefined;
    if (pairs.b === '0') return [first, second];
    return pairs.c === '0' ? [second, first] : undefined;
  });
</script>

{#snippet value(key: string)}<Value measure={result.indices.find((index) => index.key === key)!.measure} />{/snippet}

<div>
  <div class="figures">
    {#each FIGURES as { key, label, scale } (key)}
      {const measure = $derived(result[key])}
      <KeyFigure label="{label} {key}">
        <Value {measure} />
        {#snippet detail()}{measure.value === null ? measure.reason : scale}{/snippet}
      </KeyFigure>
    {/each}
  </div>
  <ul aria-label="Which index to use">
    <li>Quote <b>ARI</b> when the clusters are of similar size, and <b>AMI</b> when some are small.</li>
    <li>
      <b>W1</b> ({@render value('W1')}) is 1 when the first clustering refines the second, and
      <b>W2</b> ({@render value('W2')}) when the second refines the first.
      {#if refinement}Here each cluster of “{refinement[0].name}” lies inside one of “{refinement[1].name}”.{/if}
    </li>
    <li>
      The plain Rand index <b>R</b> ({@render value('R')}) flatters many small clusters: most pairs are apart in both.
    </li>
  </ul>
</div>

<style>
  div {
    break-inside: avoid;
  }
  .figures {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 260px));
    gap: 12px 24px;
  }
  @container (width > 940px) {
    .figures {
      grid-template-columns: repeat(4, 1fr);
    }
  }
  ul {
    margin: 12px 0 0;
    padding-left: 18px;
    color: var(--muted);
    font-size: 13px;
    overflow-wrap: anywhere;
  }
  b {
    color: var(--text);
  }
</style>
