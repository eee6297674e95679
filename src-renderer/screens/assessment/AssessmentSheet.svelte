<!-- The alternatives by the criteria, with a tab for each expert. -->
<script lang="ts">
  import { flushSync, type Snippet } from 'svelte';
  import type { SheetPlace } from '#core/assessment/exchange/paste';
  import type { Fault, Field } from '#core/assessment/faults';
  import { leavesOf, withEdits } from '#core/catalogue/assessment-sheet';
  import { quoted } from '#core/catalogue/wording';
  import type { Place } from '../../components/grid/types';
  import type { MenuEntry } from '../../components/menu';
  import Pager from '../../components/Pager.svelte';
  import EditableSheet from '../../components/sheet/EditableSheet.svelte';
  import type { SheetAction, SheetColumn, SheetEdit, SheetRow } from '../../components/sheet/types';
  import Tabs from '../../components/Tabs.svelte';
  import { act, tell } from '../../state/actions.svelte';
  import { api } from '../../state/api';
  import type { OpenAnalysis } from '../../state/open-analysis.svelte';
  import { inTurn } from '../../state/turns';
  import { removeAlternative } from './edits';
  import { columnsOf, keepingUnchanged, pageLength, rowsOf } from './sheet-rows';

  interface Props {
    analysis: OpenAnalysis<'assessment'>;
    faults: ReadonlyMap<string, Fault>;
    onreferences: (criterionId: number) => void;
    /** Buttons beside the tabs. They get the expert whose sheet is on show. */
    actions: Snippet<[expert: number]>;
  }
  let { analysis, faults, onreferences, actions }: Props = $props();

  interface Edited {
    expert: number;
    edits: SheetEdit[];
  }

  /** For each paste that is being read, in their order, the edits that came after it. They go on top of it. */
  const awaitedPastes: Edited[][] = [];
  let sheet: EditableSheet;
  let chosenExpert = $state(0);
  let chosenPage = $state(1);
  let current = $state.raw<Place>({ position: 0, column: 0 });

  const { settings } = $derived(analysis);
  const { grades, experts, alternatives } = $derived(settings);
  const expert = $derived(Math.max(0, Math.min(chosenExpert, experts.length - 1)));
  const leaves = $derived(leavesOf(settings.criteria));
  const [keptColumns, keptRows] = [keepingUnchanged<SheetColumn>(), keepingUnchanged<SheetRow>()];
  const columns = $derived(keptColumns(columnsOf(settings)));
  const length = $derived(pageLength(columns.length));
  /** The blank row that adds an alternative counts as a row. */
  const pages = $derived(Math.ceil((alternatives.length + 1) / length));
  const page = $derived(Math.min(chosenPage, pages));
  const start = $derived((page - 1) * length);
  const { rows: freshRows, messages } = $derived(rowsOf(settings, expert, [start, length], faults));
  const rows = $derived(keptRows(freshRows));

  const currentMessage = $derived(messages[current.position]?.[current.column]);
  const lastMessage = $derived(messages.flat().findLast(Boolean));
  const [best, second] = $derived(grades.map(({ name }) => name).reverse());

  export function show(field: Field): void {
    const isCell = field.part === 'cell';
    if (isCell && field.expert !== null) chosenExpert = field.expert;
    chosenPage = Math.floor(field.place / length) + 1;
    flushSync();
    const column = isCell ? 1 + leaves.findIndex(({ id }) => id === field.criterionId) : 0;
    sheet.focus({ position: field.place - start, column });
  }

  function edit(action: SheetAction, edits: SheetEdit[]): void {
    const placed = edits.map((each) => ({ ...each, row: start + each.row }));
    for (const overtaking of awaitedPastes) overtaking.push({ expert, edits: placed });
    void analysis.update(action === 'Type' ? 'Edit cell' : action, {
      alternatives: withEdits(settings, expert, placed),
    });
  }

  /** A block may bring its own headings, or run past the page. */
  function takesPaste(cells: string[][]): boolean {
    if (cells.length === 1 && cells[0].length === 1) return false;
    const place = { expert, row: start + current.position, column: current.column };
    const overtaking: Edited[] = [];
    awaitedPastes.push(overtaking);
    void act(() => inTurn(() => paste(cells, place, overtaking))).finally(() => awaitedPastes.shift());
    return true;
  }

  /** The answer is a whole study, so it must not replace one that was edited while it was awaited. */
  async function paste(cells: string[][], place: SheetPlace, overtaking: readonly Edited[]): Promise<void> {
    const study = analysis.settings;
    const pasted = await api.pasteIntoStudy({ study, cells, ...place });
    if (study !== analysis.settings) return paste(cells, place, overtaking);
    for (const { expert, edits } of overtaking) pasted.alternatives = withEdits(pasted, expert, edits);
    await analysis.update('Paste', pasted);
  }

  function rowMenu(row: number): MenuEntry[] {
    const remove = (): void => {
      const { name } = alternatives[start + row];
      void analysis.update('Remove alternative', removeAlternative(settings, start + row));
      tell(`${quoted(name)} is removed. Undo brings it back.`);
    };
    return [{ label: 'Remove the alternative', shortcut: 'Ctrl+Delete', onselect: remove }];
  }

  function columnMenu(column: number): MenuEntry[] {
    return column === 0 ? [] : [{ label: 'Reference values…', onselect: () => onreferences(leaves[column - 1].id) }];
  }
</script>

<div class="assessments">
  <div class="bar">
    {#if experts.length > 0}
      <Tabs
        label="Experts’ sheets"
        tabs={experts.map(({ name }, id) => ({ id, name }))}
        current={expert}
        onchoose={(id) => (chosenExpert = id)}
      />
    {:else}
      <strong>Assessments</strong>
    {/if}
    <div class="actions">{@render actions(expert)}</div>
  </div>
  <EditableSheet
    bind:this={sheet}
    label={experts.length > 0 ? `Assessments by ${experts[expert].name}` : 'Assessments'}
    {columns}
    {rows}
    newRow={page === pages ? 'New alternative' : undefined}
    onedit={edit}
    onmove={(place) => (current = place)}
    {takesPaste}
    {rowMenu}
    {columnMenu}
  />
  {#if lastMessage}
    <p class={['callout', { atCurrent: currentMessage }]} role="tooltip">{currentMessage ?? lastMessage}</p>
  {/if}
  <div class="foot">
    <p class="muted">
      A cell takes a grade, beliefs such as “{best} 0.6, {second} 0.3”, a number if its criterion has reference values, or
      nothing.
    </p>
    {#if pages > 1}<Pager items="alternatives" {page} {pages} onchange={(chosen) => (chosenPage = chosen)} />{/if}
  </div>
</div>

<style>
  .assessments {
    --sheet-height: max(200px, 28vh);
    margin-top: -16px;
  }
  .bar,
  .foot,
  .actions {
    display: flex;
    gap: 0 var(--space-2);
    align-items: center;
  }
  .bar {
    flex-wrap: wrap;
    min-height: 40px;
    font-size: var(--type-table);
  }
  .actions {
    flex-wrap: wrap;
    margin-left: auto;
  }
  .foot {
    margin-top: var(--space-1);
    font-size: var(--type-note);
  }
  .foot p {
    flex: 1;
  }
  /* Of several cells with one anchor's name, the last is the anchor. */
  .assessments :global(tbody .faulty) {
    anchor-name: --fault;
  }
  .assessments :global(tbody .faulty.current) {
    anchor-name: --fault, --current-fault;
  }
  .callout {
    position: fixed;
    z-index: 4;
    max-width: 420px;
    margin-block: 2px;
    padding: 2px var(--space-2);
    border: 1px solid var(--danger);
    border-radius: var(--radius);
    background: var(--page);
    box-shadow: var(--shadow);
    color: var(--danger);
    font-size: var(--type-note);
    pointer-events: none;
    position-anchor: --fault;
    position-area: top span-right;
    position-try-fallbacks: flip-inline;
    position-visibility: anchors-visible;
  }
  .atCurrent {
    position-anchor: --current-fault;
  }
</style>
