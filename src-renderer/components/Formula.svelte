<!-- Typeset mathematics. The LaTeX is the program's own: never pass it a user's text. -->
<script lang="ts">
  import katex from 'katex';
  import 'katex/dist/katex.min.css';

  interface Props {
    latex: string;
    /** Sets fractions and sums at full size, for a formula that stands apart from the text. */
    display?: boolean;
  }
  let { latex, display = false }: Props = $props();

  // Unlike KaTeX's display mode, \displaystyle lets a long formula wrap.
  const source = $derived(display ? String.raw`\displaystyle ${latex}` : latex);

  /**
   * A screen may have dozens of formulas, so each takes a task of its own. In the draft of a PDF, which `PrintPage`
   * marks, nobody waits to click, and a frame between two tasks would lay out every page again.
   */
  function typeset(element: HTMLElement): void {
    const text = source;
    const render = (): void => katex.render(text, element);
    if (element.closest('[data-draft]')) render();
    else void scheduler.postTask(render, { priority: 'user-blocking' });
  }
</script>

<span {@attach typeset}></span>

<style>
  span :global(.katex) {
    font-size: 1.12em;
  }
</style>
