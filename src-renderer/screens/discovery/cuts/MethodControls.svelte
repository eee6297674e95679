<script lang="ts">
  import type { Discretisation, MOST_INTERVALS } from '#core/preprocessing/discretisation';
  import BoundField from '../../../components/BoundField.svelte';
  import Button from '../../../components/Button.svelte';
  import Select from '../../../components/Select.svelte';
  import WholeNumberField from '../../../components/WholeNumberField.svelte';
  import { METHODS } from '../../../results/discovery/cuts/wording';

  interface Props {
    settings: Discretisation;
    onchange: (label: string, changed: Partial<Discretisation>) => void;
  }
  let { settings, onchange }: Props = $props();

  const MOST: typeof MOST_INTERVALS = 100;
  const OFFERED = ['mdl', 'discernibility', 'equal-width', 'equal-frequency', 'manual'] as const;
</script>

<div>
  <Select
    label="Method"
    value={settings.method}
    options={OFFERED.map((value) => ({ value, label: METHODS[value].name }))}
    onchange={(method) => onchange('Choose method', { method })}
  />
  <p class="muted">{METHODS[settings.method].hint}</p>
</div>
{#if settings.method.startsWith('equal')}
  <WholeNumberField
    label="Intervals"
    value={settings.intervals}
    min={2}
    max={MOST}
    onchange={(intervals) => onchange('Set intervals', { intervals })}
  />
{:else if settings.method === 'discernibility'}
  <BoundField
    label="Most seconds"
    value={settings.seconds}
    min={0.1}
    blank="no limit"
    onchange={(seconds) => onchange('Set time limit', { seconds: seconds ?? null })}
  />
{/if}
<div>
  <label>
    <input
      type="checkbox"
      checked={settings.bindsModlem}
      onchange={() => onchange('Choose what MODLEM reads', { bindsModlem: !settings.bindsModlem })}
    />
    MODLEM uses these intervals too
  </label>
  <p class="muted">Otherwise its rules find their own thresholds.</p>
</div>
{#if settings.manual.length > 0}
  <Button label="Reset all cuts set by hand" onclick={() => onchange('Reset cuts', { manual: [] })} />
{/if}

<style>
  p {
    margin-top: 4px;
  }
  label {
    display: flex;
    gap: 6px;
    align-items: center;
  }
  input {
    margin: 0;
  }
</style>
