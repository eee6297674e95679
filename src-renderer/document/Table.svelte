<!-- A table as a journal prints it. -->
<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import Copy from '@lucide/svelte/icons/copy';
  import { listsMeasures, termOf, termOfHeading, type Term } from '#core/catalogue/glossary/index';
  import type { Cell, TableBlock } from '#core/document/table';
  import Button from '../components/Button.svelte';
  import Explained from '../components/Explained.svelte';
  import { act } from '../state/actions.svelte';
  import { afterFrame } from '../state/frames';
  import { tableMenu } from './copy/menus';
  import PartTools from './PartTools.svelte';
  import Runs from './Runs.svelte';
  import { getStage } from './stage';
  import TableRow, { uncovered } from './TableRow.svelte';
  import { UNBROKEN_ROWS, unbrokenRows } from './unbroken-rows';
  import './table.css';

  interface Props {
    table: TableBlock;
  }
  let { table: given }: Props = $props();

  const MORE_ROWS = 500;
  const ROWS_A_FRAME = 25;
  /** A matrix closes up beyond so many columns of heat, and their names stand upright if they are also long. */
  const ROOMY = { columns: 6, letters: 4 };

  const id = $props.id();
  const stage = getStage();
  let more = $state(0);
  /** As given, until more of its rows are fetched. */
  let table = $derived(given);

  const { caption, columns, head, body, note, look } = $derived(table);
  const most = $derived(stage() ? (table.shownAtFirst ?? Infinity) + more : Infinity);
  /** On paper a long table may run on to the next page, where only its head is repeated. */
  const isCaptionInHead = $derived(!stage() && body.length > UNBROKEN_ROWS && look !== 'matrix' && look !== 'triangle');
  const unbroken = $derived(stage() ? undefined : unbrokenRows(body));
  const heated = $derived(head.at(-1)!.filter((_, column) => columns[column].holds === 'heat'));
  const isDense = $derived(heated.length > ROOMY.columns);
  const isUpright = $derived(isDense && heated.some((cell) => textOf(cell).length > ROOMY.letters));

  /** A table that scrolls sideways may hold nothing that takes the focus, and the keyboard must still scroll it. */
  function reachableIfWide(scroller: HTMLElement): () => void {
    const observer = new ResizeObserver(() => {
      if (scroller.scrollWidth > scroller.clientWidth && !scroller.querySelector('button')) scroller.tabIndex = 0;
      else scroller.removeAttribute('tabindex');
    });
    for (const element of [scroller, ...scroller.children]) observer.observe(element);
    return () => observer.disconnect();
  }

  async function showMore(): Promise<void> {
    const asked = given;
    const longer = table.isAbridged ? await act(() => stage()!.lengthened(asked, most + MORE_ROWS)) : table;
    if (!longer) return;
    if (given === asked) table = longer;
    for (let added = 0; added < MORE_ROWS; added += ROWS_A_FRAME) {
      more += ROWS_A_FRAME;
      await afterFrame();
    }
  }

  function termIn(heading: Cell, holdsNumbers: boolean): Term | undefined {
    const screen = stage();
    return screen && termOfHeading(textOf(heading), screen.kind, table.key, holdsNumbers);
  }

  function textOf({ runs }: Cell): string {
    return runs.map(({ text }) => text).join('');
  }
</script>

<figure class={['result-table', look, { dense: isDense, upright: isUpright }]} style:--heated={heated.length}>
  {#if !isCaptionInHead}<figcaption {id}>{caption}</figcaption>{/if}
  <PartTools
    part={table}
    label="Copy or save the table"
    icon={Copy}
    items={tableMenu(async () => (await stage()?.whole(table)) ?? table)}
  />
  <div class="scroller" {@attach stage() && reachableIfWide}>
    <table aria-labelledby={id}>
      <thead>
        {#if isCaptionInHead}<tr class="caption"><td {id} colspan={columns.length}>{caption}</td></tr>{/if}
        {#each head as cells, place (place)}
          {const isLast = $derived(place === head.length - 1)}
          <tr class={{ over: !isLast }}>
            {#each uncovered(cells) as { cell, column } (column)}
              {const { holds, sorted } = $derived(columns[column])}
              {const term = $derived(termIn(cell, isLast && holds === 'numbers'))}
              {#if cell.runs.length === 0}
                <td colspan={cell.span}></td>
              {:else}
                <th
                  scope={(cell.span ?? 1) > 1 ? 'colgroup' : 'col'}
                  colspan={cell.span}
                  class={holds}
                  aria-sort={isLast ? sorted : undefined}
                >
                  <span class={{ 'visually-hidden': holds === 'controls' }}>
                    <Explained {term}>
                      <Runs runs={term ? cell.runs.map((run) => ({ ...run, tip: undefined })) : cell.runs} />
                    </Explained>
                  </span>{#if isLast && sorted && stage()}
                    {const Arrow = $derived(sorted === 'ascending' ? ArrowUp : ArrowDown)}
                    <Arrow size={12} aria-hidden="true" />
                  {/if}
                </th>
              {/if}
            {/each}
          </tr>
        {/each}
      </thead>
      <tbody>
        <!-- Keyed by place, so that the focus stays in the list when a row is deleted. -->
        {#each body.slice(0, most) as row, place (place)}<TableRow
            {row}
            {columns}
            staysWithLast={unbroken?.has(place)}
            term={stage() && listsMeasures(table.key) ? termOf(textOf(row.cells[0])) : undefined}
            display={look === 'formulas'}
          />{/each}
      </tbody>
    </table>
  </div>
  {#if note.length > 0}<div class="note"><Runs runs={note} /></div>{/if}
  {#if body.length > most || table.isAbridged}
    <div class="note"><Button label="Show more rows" onclick={showMore} /></div>
  {/if}
</figure>
