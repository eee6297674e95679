<script lang="ts">
  import type { Rule } from '#core/evidence/rules/names';
  import type { MurphySettings } from '#core/evidence/settings';
  import Select from '../../components/Select.svelte';
  import { formatDecimal } from '../../format';
  import { RULE_WORDS } from '../../results/evidence/rules';
  import type { OpenAnalysis } from '../../state/open-analysis.svelte';

  interface Props {
    analysis: OpenAnalysis<'evidence'>;
  }
  let { analysis }: Props = $props();

  const RULES = Object.entries(RULE_WORDS).map(([rule, { name }]) => ({ value: rule as Rule, label: name }));
  const WEIGHTINGS: { value: MurphySettings['weighting']; label: string }[] = [
    { value: 'equal', label: 'Equal' },
    { value: 'manual', label: 'By hand' },
    { value: 'distance', label: 'By nearness to the others' },
  ];

  const { rule, murphy, sources } = $derived(analysis.settings);
  const active = $derived(sources.filter(({ enabled }) => enabled));
  const shares = $derived(analysis.live.value?.rules?.shares ?? []);

  const weightOf = (id: number): number => murphy.weights.find(({ sourceId }) => sourceId === id)?.weight ?? 1;

  function weigh(id: number, input: HTMLInputElement): void {
    if (!input.validity.valid) return;
    const others = murphy.weights.filter(({ sourceId }) => sourceId !== id);
    const weights = [...others, { sourceId: id, weight: input.valueAsNumber }];
    void analysis.update('Change weight', { murphy: { ...murphy, weights } }, `${id} weight`);
  }
</script>

<div class="field">
  <Select label="Rule" value={rule} options={RULES} onchange={(rule) => analysis.update('Change rule', { rule })} />
  <p>{RULE_WORDS[rule].effect}</p>
</div>
{#if rule === 'murphy'}
  <div class="field">
    <Select
      label="Weights in the average"
      value={murphy.weighting}
      options={WEIGHTINGS}
      onchange={(weighting) => analysis.update('Change weights', { murphy: { ...murphy, weighting } })}
    />
    {#if murphy.weighting !== 'equal'}
      <ul aria-label="Shares of the average">
        {#each active as { id, name } (id)}
          {const share = $derived(shares.find(({ sourceId }) => sourceId === id)?.share)}
          <li>
            <span class="name truncated" title={name}>{name}</span>
            {#if murphy.weighting === 'manual'}
              <input
                type="number"
                min="0"
                step="any"
                required
                aria-label="Weight of {name}"
                value={weightOf(id)}
                oninput={({ currentTarget }) => weigh(id, currentTarget)}
                onblur={({ currentTarget }) => (currentTarget.valueAsNumber = weightOf(id))}
              />
            {/if}
            <span class="share">{share === undefined ? '–' : formatDecimal(share)}</span>
          </li>
        {/each}
      </ul>
      <p>
        {#if murphy.weighting === 'manual'}
          Any numbers from 0 up. Only their ratios matter.
        {:else}
          A source far from the others in Jousselme’s distance counts for less. Two sources always count equally.
        {/if}
      </p>
    {/if}
  </div>
{/if}

<style>
  .field,
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
  }
  p {
    color: var(--muted);
    font-size: 12px;
  }
  ul {
    margin: 4px 0 0;
    padding: 0;
    font-size: 13px;
  }
  li {
    display: flex;
    gap: 8px;
    align-items: center;
  }
  .name {
    flex: 1;
  }
  input {
    width: 56px;
  }
  input:invalid {
    border-color: var(--danger);
  }
  .share {
    min-width: 5ch;
    font-variant-numeric: tabular-nums;
    text-align: right;
  }
</style>
