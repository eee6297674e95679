<!-- One source's intervals from belief to plausibility, as part of a drawing. -->
<script lang="ts">
  import type { IntervalPanel } from '#core/analyses/evidence/intervals';
  import { dataColour } from '#core/catalogue/colours';
  import { formatShortSet } from '#core/catalogue/evidence-wording';
  import { spellMass } from '#core/catalogue/mass-text';
  import { formatInterval } from '#core/catalogue/wording';
  import { hatching } from '../charts/drawing';
  import { shorten, textWidth } from '../charts/text';

  interface Props {
    panel: IntervalPanel & { name: string; reliability?: number };
    positions: readonly number[];
    frame: readonly string[];
    width: number;
    height: number;
  }
  let { panel, positions, frame, width, height }: Props = $props();

  const PADDING = 10;
  const HEADING = 28;
  const FOOT = 26;

  const { name, intervals, core, reliability } = $derived(panel);
  const inner = $derived(width - 2 * PADDING);
  const step = $derived((height - HEADING - FOOT) / intervals.length);
  const discount = $derived(
    reliability !== undefined && reliability < 1 ? `at reliability ${spellMass(reliability)}` : '',
  );
</script>

<!-- `size` is that of the type, since `shorten` measures 11 px. -->
{#snippet label(text: string, y: number, room: number, size = 12)}
  <text {y} font-size={size}><title>{text}</title>{shorten(text, (room * 11) / size)}</text>
{/snippet}

<rect
  x="0.5"
  y="0.5"
  width={width - 1}
  height={height - 1}
  rx="6"
  fill="none"
  stroke={reliability === undefined ? 'var(--text)' : 'var(--rule)'}
/>
<g transform="translate({PADDING})" fill="var(--text)" font-size="11">
  <g font-weight="600">{@render label(name, 21, inner - textWidth(discount), 13)}</g>
  <text x={inner} y="21" text-anchor="end" fill="var(--muted)">{discount}</text>
  <g role="list" aria-label="Intervals of {name}">
    {#each intervals as { bel, pl }, place (place)}
      {const range = $derived(formatInterval(bel, pl))}
      {const colour = $derived(dataColour(positions[place]))}
      {const bar = $derived({ x: 0, y: 20, width: inner * pl, height: 12 })}
      <g role="listitem" transform="translate(0 {HEADING + place * step})">
        {@render label(frame[positions[place]], 15, inner - textWidth(range) - 4)}
        <text x={inner} y="15" text-anchor="end" fill="var(--muted)">{range}</text>
        <rect {...bar} width={inner} fill="var(--panel)" />
        <path d={hatching(bar)} stroke={colour} stroke-width="1.5" />
        <rect {...bar} width={inner * bel} fill={colour} />
        <rect {...bar} fill="none" stroke={colour} />
      </g>
    {/each}
  </g>
  <g fill="var(--muted)">{@render label(`Allows ${formatShortSet(core, frame)}`, height - 10, inner, 11)}</g>
</g>
