<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import CircleAlert from '@lucide/svelte/icons/circle-exclamation-point';
  import Highlighter from '@lucide/svelte/icons/highlighter';
  import Redo from '@lucide/svelte/icons/redo-2';
  import Undo from '@lucide/svelte/icons/undo-2';
  import X from '@lucide/svelte/icons/x';
  import type { TableOutline } from '#main/store/outline';
  import Button from '../components/Button.svelte';
  import { counted } from '#core/catalogue/wording';
  import { activity } from '../state/actions.svelte';
  import { api } from '../state/api';
  import { run, saveElsewhere } from '../state/commands';
  import { runningJobs } from '../state/jobs.svelte';
  import { marked } from '../state/marked.svelte';
  import { navigation } from '../state/navigation.svelte';
  import { project } from '../state/project.svelte';
  import NumbersMenu from './NumbersMenu.svelte';

  const analysis = $derived(navigation.analysis(navigation.screen));
  const tables = $derived(
    (analysis?.analysedTableIds ?? [navigation.table?.id]).flatMap((id) => project.table(id) ?? []),
  );
  const undo = $derived(project.outline?.history.undo);
  const redo = $derived(project.outline?.history.redo);
  const fileFault = $derived(project.outline?.fileFault);

  function sizeOf({ name, objects, rows, columns }: TableOutline): string {
    const weighted = objects === rows ? '' : ` in ${counted(rows, 'weighted row')}`;
    const conditions = columns.filter(({ role }) => role === 'condition').length;
    return `${name}: ${counted(objects, 'object')}${weighted}, ${counted(conditions, 'condition attribute')}`;
  }
</script>

<!-- The file may have been moved or deleted while the user was in another window. -->
<svelte:window onfocus={() => api.checkFile().catch(() => undefined)} />

<footer>
  <div>
    <span class="truncated table">{tables.map(sizeOf).join('; ')}</span>
    {#if marked.current}
      {const { tableId, count, title } = $derived(marked.current)}
      <Highlighter size={14} aria-hidden="true" />
      <button
        type="button"
        class="truncated mark"
        title="Show in the table"
        onclick={() => navigation.showTable(tableId)}
      >
        {counted(count, 'object')} marked: {title}
      </button>
      <Button label="Clear the mark" icon={X} iconOnly onclick={() => marked.clear()} />
    {/if}
    {#if runningJobs.size > 0}<span>{counted(runningJobs.size, 'job')} running</span>{/if}
    <NumbersMenu />
    <Button label={undo ? `Undo: ${undo}` : 'Undo'} icon={Undo} iconOnly disabled={!undo} onclick={() => run('undo')} />
    <Button label={redo ? `Redo: ${redo}` : 'Redo'} icon={Redo} iconOnly disabled={!redo} onclick={() => run('redo')} />
    {#if fileFault}
      <strong title={fileFault}><CircleAlert size={14} aria-hidden="true" />Not saved</strong>
      <Button label="Save elsewhere…" look="primary" onclick={saveElsewhere} />
    {:else}
      <span class="saved" title={project.outline?.path}>
        {#if activity.pending > 0}Working…{:else}<Check size={14} aria-hidden="true" />Saved{/if}
      </span>
    {/if}
  </div>
</footer>

<style>
  div,
  strong,
  .saved {
    display: flex;
    gap: var(--space-1);
    align-items: center;
  }
  footer {
    grid-column: 1 / -1;
    padding: 0 var(--space-3);
    border-top: 1px solid var(--rule);
    background: var(--panel);
    color: var(--muted);
    font-size: var(--type-note);
  }
  /* It changes at each key, which must lay out nothing else. */
  div {
    height: var(--row);
    contain: size layout;
  }
  .table {
    flex: 1;
  }
  .mark {
    max-width: 40%;
    color: var(--text);
  }
  strong {
    margin: 0 6px;
    color: var(--danger);
    white-space: nowrap;
  }
  .saved {
    justify-content: end;
    width: 64px;
  }
</style>
