<!-- The report's closing section. -->
<script lang="ts">
  import { methodsOf, type Section } from '../content';
  import { methodsHeading } from './headings';
  import NumberedHeading from './NumberedHeading.svelte';

  interface Props {
    sections: readonly Section[];
  }
  let { sections }: Props = $props();

  const heading = $derived(methodsHeading(sections));
</script>

{#if heading}
  <section>
    <NumberedHeading {heading} />
    <ul>
      {#each methodsOf(sections) as { name, authors, places } (name)}
        <li>
          <b>{name}</b> ({authors}):
          {places.length === 1 ? 'section' : 'sections'}
          {places.map((place) => place + 1).join(', ')}.
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  section {
    break-inside: avoid;
  }
  ul {
    padding-left: 18px;
  }
  li {
    margin-top: 3px;
    break-inside: avoid;
  }
</style>
