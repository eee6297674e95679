<!-- A small table's approximations, step by step in set notation. -->
<script lang="ts">
  import { MOST_SOLVED_ROWS } from '#core/catalogue/bounds';
  import { counted } from '#core/catalogue/wording';
  import Formula from '../../../components/Formula.svelte';
  import Notice from '../../../components/Notice.svelte';
  import CopySolution from '../../CopySolution.svelte';
  import type { ResultProps } from '../../reveal';
  import { solutionBlocks } from './blocks';
  import Equation from './Equation.svelte';
  import { stepsOf } from './steps';

  let { result, onreveal }: ResultProps<'approximations'> = $props();
</script>

{#if result.solution}
  <article aria-label="Worked solution">
    <header>
      <h2>Worked solution</h2>
      <!-- Only a screen can reveal objects, and paper has no buttons. -->
      {#if onreveal}<CopySolution blocks={solutionBlocks(result)} />{/if}
    </header>
    {#each stepsOf(result, result.solution) as { title, groups } (title)}
      <section>
        <h3>{title}</h3>
        {#each groups as lines, place (place)}
          <div class={{ group: place > 0 }}>
            {#each lines as line, place (place)}
              {#if 'remark' in line}
                <p class="muted">
                  {#each line.remark as part, place (place)}
                    {#if typeof part === 'string'}{part}{:else}<Formula latex={part.latex} />{/if}
                  {/each}
                </p>
              {:else if 'definitions' in line}
                <div class="definitions">
                  {#each line.definitions as latex (latex)}<Formula {latex} />{/each}
                </div>
              {:else}
                <Equation {...line} />
              {/if}
            {/each}
          </div>
        {/each}
      </section>
    {/each}
  </article>
{:else}
  <Notice>
    A worked solution names every object, so it is written for tables of up to {MOST_SOLVED_ROWS}. This one has
    {counted(result.objects, 'object')}. The Objects tab gives the same steps for any one of them.
  </Notice>
{/if}

<style>
  article {
    max-width: 820px;
  }
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    break-after: avoid;
  }
  section {
    margin-top: var(--space-5);
  }
  h2,
  h3 {
    margin-bottom: var(--space-1);
    break-after: avoid;
  }
  p {
    margin: var(--space-1) 0;
    font-size: var(--type-table);
    overflow-wrap: anywhere;
    break-after: avoid;
  }
  .definitions {
    display: flex;
    flex-wrap: wrap;
    gap: 6px var(--space-8);
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--panel);
    break-inside: avoid;
  }
  section:first-of-type,
  .group {
    break-inside: avoid;
  }
  .group {
    margin-top: var(--space-3);
  }
</style>
