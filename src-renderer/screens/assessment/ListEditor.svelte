<!-- Lines of a name and a number, edited in place: the criteria, the experts or the grades. -->
<script lang="ts" module>
  export interface Line {
    name: string;
    number: string;
    /** What a blank number stands for. */
    placeholder: string;
    share?: number | null;
    depth?: number;
  }
</script>

<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import Plus from '@lucide/svelte/icons/plus';
  import type { Snippet } from 'svelte';
  import type { Fault } from '#core/assessment/faults';
  import { asCell } from '#core/catalogue/assessment-sheet';
  import { quoted } from '#core/catalogue/wording';
  import Button from '../../components/Button.svelte';
  import type { MenuEntry } from '../../components/menu';
  import MenuButton from '../../components/MenuButton.svelte';
  import { onFinish } from '../../components/typing';
  import { keyOf } from './faults';

  interface Props {
    list: 'criteria' | 'experts' | 'grades';
    lines: readonly Line[];
    faults: ReadonlyMap<string, Fault>;
    onadd: (name: string) => void;
    onrename: (place: number, name: string) => void;
    onnumber: (place: number, text: string) => void;
    menuOf: (place: number) => MenuEntry[];
    /** Stands under a line. */
    details?: Snippet<[place: number]>;
  }
  let { list, lines, faults, onadd, onrename, onnumber, menuOf, details }: Props = $props();

  const WORDING = {
    criteria: { title: 'Criteria', noun: 'criterion', numbers: 'Weight', aside: '' },
    experts: { title: 'Experts', noun: 'expert', numbers: 'Weight', aside: 'optional' },
    grades: { title: 'Grades', noun: 'grade', numbers: 'Utility', aside: 'the worst first' },
  };

  const id = $props.id();
  const { title, noun, numbers, aside } = $derived(WORDING[list]);
  const hasShares = $derived(list !== 'grades');
  let newName = $state('');
  /** A name that was not taken stays in its field, with the reason. The place past the last is the new line. */
  let refusal = $state<{ place: number; message: string }>();

  function accepts(name: string, place: number): boolean {
    const isTaken = lines.some((line, at) => at !== place && asCell(line.name) === name);
    const message =
      name === '' ? 'It needs a name.' : `Another ${noun} is called ${quoted(name)}. Choose another name.`;
    refusal = name === '' || isTaken ? { place, message } : undefined;
    return !refusal;
  }

  function add(event?: SubmitEvent): void {
    event?.preventDefault();
    if (!accepts(asCell(newName), lines.length)) return;
    onadd(asCell(newName));
    newName = '';
  }

  function rename(place: number, text: string): void {
    if (accepts(asCell(text), place) && asCell(text) !== lines[place].name) onrename(place, asCell(text));
  }
</script>

<div class="list" role="group" aria-label={title}>
  <div class="head">
    <span><strong>{title}</strong> <span class="muted">{aside}</span></span>
    {#if lines.length > 0}<span class={['muted', 'numbers', { hasShares }]}>{numbers}</span>{/if}
  </div>
  {#each lines as { name, number, placeholder, share, depth = 0 }, place (place)}
    {const nameKey = $derived(keyOf({ list, place, part: 'name' }))}
    {const numberKey = $derived(keyOf({ list, place, part: 'number' }))}
    {const nameProblem = $derived(refusal?.place === place ? refusal.message : faults.get(nameKey)?.message)}
    {const fault = $derived(faults.get(numberKey))}
    <div class="entry" style:margin-left="{12 * Math.min(depth, 5)}px">
      <div class="line">
        <input
          type="text"
          class="name"
          aria-label="Name of {noun} {place + 1}"
          aria-invalid={!!nameProblem}
          data-field={nameKey}
          value={name}
          onchange={({ currentTarget }) => rename(place, currentTarget.value)}
        />
        <input
          type="text"
          class="number"
          aria-label="{numbers} of {name}"
          aria-invalid={!!fault}
          aria-describedby={fault && `${id}-${fault.fields.at(-1)!.place}`}
          data-field={numberKey}
          value={number}
          {placeholder}
          oninput={({ currentTarget }) => hasShares && onnumber(place, currentTarget.value)}
          onchange={({ currentTarget }) => !hasShares && onnumber(place, currentTarget.value)}
        />
        {#if hasShares}
          <span class="muted share" title="Its share of the weight">
            {typeof share === 'number' ? `${Math.round(100 * share)}%` : ''}
          </span>
        {/if}
        <MenuButton label="Menu of the {noun} {name}" icon={Ellipsis} iconOnly items={menuOf(place)} />
      </div>
      {#if nameProblem}<p class="problem" role="alert">{nameProblem}</p>{/if}
      {#if fault?.fields.at(-1)?.place === place}<p class="problem" id="{id}-{place}">{fault.message}</p>{/if}
      {@render details?.(place)}
    </div>
  {/each}
  <form class="line" onsubmit={add}>
    <input
      type="text"
      class="name"
      aria-label="New {noun}"
      placeholder="New {noun}"
      bind:value={newName}
      oninput={() => (refusal = undefined)}
      {@attach onFinish(() => newName.trim() !== '' && add())}
    />
    <Button type="submit" label="Add the {noun}" icon={Plus} iconOnly />
  </form>
  {#if refusal?.place === lines.length}<p class="problem" role="alert">{refusal.message}</p>{/if}
</div>

<style>
  .list,
  .entry {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2px;
    font-size: var(--type-table);
  }
  /* Fields out of view would be painted again at each key. The margin is room for a field's focus ring. */
  .entry {
    content-visibility: auto;
    contain-intrinsic-height: auto var(--row);
    overflow-clip-margin: 4px;
  }
  .entry:focus-within {
    z-index: 1;
  }
  .head {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    margin-bottom: 2px;
  }
  .head .muted,
  .share,
  .problem {
    font-size: var(--type-note);
  }
  .numbers {
    margin-right: 36px;
  }
  .hasShares {
    margin-right: 70px;
  }
  .line {
    display: flex;
    gap: 2px;
    align-items: center;
  }
  .name {
    flex: 1;
    width: 0;
    text-overflow: ellipsis;
  }
  input[type='text'].number {
    flex: none;
    width: 52px;
    padding-inline: var(--space-1);
    text-align: right;
  }
  .share {
    flex: none;
    width: 34px;
    font-variant-numeric: tabular-nums;
    text-align: right;
  }
  .problem {
    color: var(--danger);
    overflow-wrap: anywhere;
  }
</style>
