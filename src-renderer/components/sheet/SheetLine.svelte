<!-- One row of a sheet. Its owner makes every row anew at each key, so it is drawn again only if it reads differently. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { SheetEditing } from './editing.svelte';
  import type { SheetCell, SheetColumn } from './types';

  type DrawnCell = SheetCell & Pick<SheetColumn, 'holdsWords' | 'startsGroup'>;

  interface Props {
    editing: SheetEditing;
    row: number;
    columns: readonly SheetColumn[];
    isMuted: boolean | undefined;
    /** What the first cell says while it is blank. */
    prompt: string | undefined;
    field: Snippet<[cell: SheetCell]>;
    before?: Snippet<[row: number]>;
    after?: Snippet<[row: number]>;
  }
  let { editing, row, columns, isMuted, prompt, field, before, after }: Props = $props();

  /** Cut by their letters, since a clipped box in every cell makes each frame slow. */
  const LONGEST = { numbers: /^(.{13}).{2,}$/su, words: /^(.{31}).{2,}$/su };
  /** Five digits and a decimal mark fit the narrowest column. Six characters need not, as 12.34% shows. */
  const ALWAYS_FITS = /^\d?[.,]?\d{0,4}$/;

  const { cursor } = $derived(editing);
  const spelt = $derived(
    JSON.stringify(
      columns.map(({ holdsWords, startsGroup }, column) => ({
        holdsWords,
        startsGroup,
        ...editing.cellAt(row, column),
      })),
    ),
  );
  /** State, since a derived value would have every cell of every row checked at each key. */
  let cells = $state.raw<DrawnCell[]>([]);
  $effect.pre(() => void (cells = JSON.parse(spelt) as DrawnCell[]));
  const current = $derived(cursor.current.position === row ? cursor.current.column : -1);
  const isSpanned = $derived(cursor.spansRow(row));
  const name = $derived({ placeholder: prompt, ...cells[0] });
</script>

<tr class={{ muted: isMuted }}>
  <th
    scope="row"
    aria-selected={isSpanned && cursor.spansColumn(0)}
    class={['words', { current: current === 0, faulty: name.isFaulty, muted: name.text === '' }]}
  >
    <div>
      {@render before?.(row)}
      <span class="name">
        <span class="text truncated" title={name.text}>{name.text || name.placeholder}</span>
        {#if current === 0}{@render field(name)}{/if}
      </span>
      {@render after?.(row)}
    </div>
  </th>
  {#each cells.slice(1) as cell, offset (offset)}
    {const text = $derived(cell.text || (cell.placeholder ?? ''))}
    <td
      role="gridcell"
      aria-selected={isSpanned && cursor.spansColumn(offset + 1)}
      class={{
        words: cell.holdsWords,
        apart: cell.startsGroup,
        current: current === offset + 1,
        faulty: cell.isFaulty,
        muted: cell.isReadOnly || cell.text === '',
      }}
    >
      <span class={['text', { contained: current >= 0 && ALWAYS_FITS.test(text) }]}>
        {text.replace(LONGEST[cell.holdsWords ? 'words' : 'numbers'], '$1…')}
      </span>
      {#if current === offset + 1}{@render field(cell)}{/if}
    </td>
  {/each}
</tr>
