<!-- The report as it is printed. The preview draws it too, inside the app's window, so its styles must stay within `.document`. -->
<script lang="ts">
  import type { ReportContent } from '../content';
  import Contents from './Contents.svelte';
  import { fitToPage } from './fit';
  import { demoteHeadings, headingsOf, sectionHeading } from './headings';
  import MethodsUsed from './MethodsUsed.svelte';
  import NumberedHeading from './NumberedHeading.svelte';
  import SectionBody from './SectionBody.svelte';
  import SectionSettings from './SectionSettings.svelte';
  import TitleBlock from './TitleBlock.svelte';
  import './document.css';

  interface Props {
    report: ReportContent;
    /** The page of each heading, by its anchor. */
    pages?: Record<string, number>;
    /** The fonts are in, and everything fits the page. */
    onlaidout?: () => void;
  }
  let { report, pages, onlaidout }: Props = $props();

  const headings = $derived(headingsOf(report.sections));

  async function layOut(paper: HTMLElement): Promise<void> {
    // This task follows those that typeset the formulas, whose priority is higher.
    await scheduler.postTask(() => undefined);
    // Laying the page out is what makes it ask for its fonts.
    paper.getBoundingClientRect();
    await document.fonts.ready;
    demoteHeadings(paper);
    fitToPage(paper);
    onlaidout?.();
  }
</script>

<article class="document" data-paper={report.paper} {@attach (paper) => void (report && layOut(paper))}>
  <TitleBlock title={report.title} authors={report.authors} />
  {#if headings.length > 1}<Contents {headings} {pages} />{/if}
  {#each report.sections as section, place (section.id)}
    <section data-section={section.id}>
      <NumberedHeading heading={sectionHeading(place, section.title)} />
      {#if section.note}<p class="note">{section.note}</p>{/if}
      <SectionSettings {section} />
      <SectionBody {section} {place} />
    </section>
  {/each}
  <MethodsUsed sections={report.sections} />
</article>

<style>
  .note {
    white-space: pre-wrap;
  }
</style>
