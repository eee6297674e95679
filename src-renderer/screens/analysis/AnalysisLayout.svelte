<!-- What every analysis looks like: its controls on the left, its live result on the right, and the objects behind a count below. -->
<script lang="ts" generics="Kind extends AnalysisKind">
  import { onDestroy, type Snippet } from 'svelte';
  import type { AnalysisKind, ResultOf } from '#core/analyses/index';
  import Button from '../../components/Button.svelte';
  import Notice from '../../components/Notice.svelte';
  import LiveProblem from '../../document/LiveProblem.svelte';
  import Progress from '../../components/Progress.svelte';
  import { forgetPartialResults, partialResults } from '../../state/jobs.svelte';
  import type { OpenAnalysis, Shown } from '../../state/open-analysis.svelte';
  import AnalysisHeading from './AnalysisHeading.svelte';
  import ObjectsPanel from './ObjectsPanel.svelte';

  interface Props {
    analysis: OpenAnalysis<Kind>;
    controls: Snippet;
    /** The gist of a result whose editors fill the page. It stays in view under the controls, which then stand on the right. */
    summary?: Snippet;
    /** A few figures, beside the analysis's name. */
    headline?: Snippet;
    /** Editors too wide for the panel. They stand above the result and stay usable while it is outdated. */
    editors?: Snippet;
    /** Left out while the editors show a view that has no use for the result, or for its problem. */
    results?: Snippet<[Shown<ResultOf<Kind>>]>;
    /** A button that removes the result's problem. */
    remedy?: Snippet;
    /** Which of several views is on show. Each starts at its top. */
    view?: string;
  }
  let { analysis, controls, summary, headline, editors, results, remedy, view }: Props = $props();

  const { live } = $derived(analysis);

  // A report states the time limits, and so must not print a search that was cut short by hand.
  onDestroy(forgetPartialResults);

  function startAtTop(scroller: HTMLElement): void {
    if (view) scroller.scrollTop = 0;
  }
</script>

<div class={['layout', { summarised: summary }]}>
  {#if !summary}<aside aria-label="Settings">{@render controls()}</aside>{/if}
  <div class="main">
    <section class="scroller" aria-label="Results" {@attach startAtTop}>
      <div class="sheet">
        <div class="top">
          <div class="name"><AnalysisHeading analysis={analysis.stored} /></div>
          {@render headline?.()}
        </div>
        {#if partialResults.size > 0}
          <Notice>
            You cancelled the calculation, and what it had found is kept while this analysis is open.
            {#snippet actions()}<Button label="Run again" onclick={forgetPartialResults} />{/snippet}
          </Notice>
        {/if}
        {#if editors}<div class="stack">{@render editors()}</div>{/if}
        {#if results && live.problem}
          <LiveProblem {live} {remedy}>
            {#if live.value}The result below is outdated.{/if}
          </LiveProblem>
        {/if}
        {#if results && live.value}
          <div
            class={['stack', { outdated: live.isOutdated }]}
            aria-busy={live.job !== undefined}
            inert={!!live.problem}
          >
            {@render results(live.value)}
          </div>
        {/if}
      </div>
    </section>
    <div class="progress">
      {#if live.job}
        <Progress
          label={live.value ? 'Outdated. Recalculating…' : 'Calculating…'}
          share={live.job.progress}
          oncancel={() => live.job?.stop()}
        />
      {/if}
    </div>
    {#if analysis.revealed}<ObjectsPanel {analysis} revealed={analysis.revealed} />{/if}
  </div>
  {#if summary}
    <div class="beside">
      <aside aria-label="Settings">{@render controls()}</aside>
      <!-- An item of a grid is always laid out with its siblings, so the summary has a plain box around it. -->
      <div><section aria-label="Combined result">{@render summary()}</section></div>
    </div>
  {/if}
</div>

<style>
  .layout {
    display: grid;
    flex: 1;
    grid-template-columns: clamp(200px, 26%, 300px) minmax(0, 1fr);
    min-height: 0;
  }
  aside,
  .sheet,
  .stack {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-6);
    align-content: start;
  }
  aside {
    position: relative;
    gap: var(--space-4);
    /* Or each change to the result would measure all its controls again. */
    contain: size;
    padding: var(--space-4);
    overflow: auto;
    border-right: 1px solid var(--rule);
    background: var(--panel);
  }
  .summarised {
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(200px, 27%, 360px);
  }
  .beside {
    display: grid;
    grid-template: fit-content(40%) minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
    border-left: 1px solid var(--rule);
    background: var(--panel);
  }
  .beside aside {
    /* Here its height is that of its controls. */
    contain: none;
    border-right: 0;
    border-bottom: 1px solid var(--rule);
  }
  .beside section {
    position: relative;
    height: 100%;
    padding: var(--space-4);
    overflow: auto;
  }
  /* A key here brings a new result within a frame or two, which must not lay out or paint the whole page again. */
  .summarised,
  .summarised :is(.main, .scroller, .beside section) {
    contain: strict;
  }
  .summarised .stack[aria-busy] {
    background: var(--page);
    will-change: opacity;
  }
  .main {
    position: relative;
    display: flex;
    flex-direction: column;
    min-height: 0;
  }
  .scroller {
    position: relative;
    flex: 1;
    overflow: auto;
    scrollbar-gutter: stable;
    container-type: inline-size;
  }
  .sheet {
    max-width: 1040px;
    padding: var(--space-4) var(--space-6) var(--space-8);
  }
  .top {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-4) var(--space-6);
  }
  .name {
    flex: 1 1 200px;
    min-width: 0;
  }
  .progress {
    position: absolute;
    top: 12px;
    right: 24px;
  }
</style>
