<script lang="ts">
  import { untrack } from 'svelte';
  import type { Cuts } from '#core/preprocessing/cuts';
  import type { Discretisation } from '#core/preprocessing/discretisation';
  import Button from '../../components/Button.svelte';
  import FromQuery from '../../components/FromQuery.svelte';
  import Notice from '../../components/Notice.svelte';
  import Select from '../../components/Select.svelte';
  import { formatCounted } from '../../format';
  import { METHODS } from '../../results/discovery/cuts/wording';
  import DiscretisationResult from '../../results/discovery/DiscretisationResult.svelte';
  import CutEditor from './cuts/CutEditor.svelte';
  import MethodControls from './cuts/MethodControls.svelte';
  import type { StepProps } from './discovery.svelte';
  import Step from './Step.svelte';

  let { analysis }: StepProps = $props();

  let chosenId = $state<number>();
  let editing = $state<HTMLElement>();

  const { discretisation } = $derived(analysis.settings.preparation);
  const list = $derived(analysis.live.value?.cuts);
  const attributes = $derived(list?.attributes ?? []);
  const chosen = $derived(attributes.find(({ columnId }) => columnId === chosenId) ?? attributes.at(0));
  const chart = untrack(() =>
    analysis.watch('cutChart', () =>
      analysis.step === 'discretisation' && chosen ? { argument: chosen.columnId } : undefined,
    ),
  );

  const summary = $derived.by(() => {
    if (!list) return undefined;
    if (attributes.length === 0) return 'No numeric attribute';
    const count = attributes.reduce((sum, { cuts }) => sum + (cuts?.length ?? 0), 0);
    return `${METHODS[list.method].name}: ${formatCounted(count, 'cut')}`;
  });

  function change(label: string, changed: Partial<Discretisation>): void {
    void analysis.prepare(label, { discretisation: { ...discretisation, ...changed } });
  }

  function setCuts(columnId: number, label: string, cuts: Cuts | null | undefined): void {
    const others = discretisation.manual.filter((entry) => entry.columnId !== columnId);
    change(label, { manual: cuts === undefined ? others : [...others, { columnId, cuts: cuts && [...cuts] }] });
  }

  function choose(columnId: number): void {
    chosenId = columnId;
    editing?.scrollIntoView({ block: 'nearest' });
  }
</script>

{#snippet editor()}
  {const drawn = $derived(attributes.find(({ columnId }) => columnId === chart.value?.columnId))}
  {const own = $derived(discretisation.manual.find(({ columnId }) => columnId === drawn?.columnId))}
  <div bind:this={editing}>
    <Select
      label="Attribute"
      layout="beside"
      value={chosen?.columnId}
      options={attributes.map(({ columnId, name }) => ({ value: columnId, label: name }))}
      onchange={(columnId) => (chosenId = columnId)}
    />
    {#if chart.problem}<Notice tone="error">{chart.problem}</Notice>{/if}
    {#if chart.value && drawn}
      {#key drawn.columnId}
        <FromQuery query="cutChart" argument={drawn.columnId}>
          <CutEditor
            chart={chart.value}
            cuts={(own ?? drawn).cuts}
            isManual={own !== undefined}
            onchange={(label, cuts) => setCuts(drawn.columnId, label, cuts)}
          />
        </FromQuery>
      {/key}
    {/if}
  </div>
{/snippet}

{#snippet remedy()}
  <Button label="Use maximal discernibility" onclick={() => change('Choose method', { method: 'discernibility' })} />
{/snippet}

<Step {analysis} id="discretisation" {summary}>
  {#snippet controls()}<MethodControls settings={discretisation} onchange={change} />{/snippet}
  {#if list}
    <DiscretisationResult
      answer={list}
      chosenId={chosen?.columnId}
      onchoose={choose}
      {editor}
      remedy={list.method === 'mdl' ? remedy : undefined}
    />
  {/if}
</Step>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
  }
  div > :global(:first-child) {
    justify-self: start;
  }
</style>
