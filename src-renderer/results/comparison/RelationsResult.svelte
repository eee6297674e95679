<script lang="ts">
  import type { RelationComparison, RelationSummary } from '#core/analyses/comparison/relations';
  import KeyFigure from '../../components/KeyFigure.svelte';
  import KeyFigures from '../../components/KeyFigures.svelte';
  import Notice from '../../components/Notice.svelte';
  import Value from '../../components/Value.svelte';
  import { formatCounted, formatList } from '../../format';
  import IndexTable from '../inclusion/IndexTable.svelte';
  import PairSets from './PairSets.svelte';

  interface Props {
    answer: RelationComparison | null;
    isPrinted?: boolean;
  }
  let { answer, isPrinted = true }: Props = $props();

  const MEANINGS = {
    a: 'Related by both',
    b: 'Related by the first only',
    c: 'Related by the second only',
    d: 'Related by neither',
  };

  function describe({ attributes, wording }: RelationSummary): string {
    return attributes.length === 0 ? 'no attribute, so every pair is related' : `${formatList(attributes)}: ${wording}`;
  }
</script>

{#if answer}
  {const { first, second, objects, areOrdered, pairs, degrees, indices, ARI } = $derived(answer)}
  {const kind = $derived(areOrdered ? 'ordered' : 'unordered')}
  <div>
    <p><b>First relation</b>, on {describe(first)}.</p>
    <p><b>Second relation</b>, on {describe(second)}.</p>
  </div>
  <KeyFigures>
    <KeyFigure label="Adjusted Rand index ARI">
      <Value measure={ARI} />
      {#snippet detail()}{ARI.value === null ? ARI.reason : '1 identical, 0 as by chance, −1 at the least'}{/snippet}
    </KeyFigure>
  </KeyFigures>
  {#if answer.identical}<Notice>The two relations are identical: they relate the same pairs.</Notice>{/if}
  <PairSets {pairs} meanings={{ ...MEANINGS, total: `All ${kind} pairs` }} {degrees}>
    X holds the pairs in the first relation, Y those in the second, and U all {kind} pairs of distinct objects, among
    {formatCounted(objects, 'object')}.
    {#if areOrdered}An absent value makes a relation one-sided, so (x, y) and (y, x) count apart.{/if}
    {#snippet reading()}X lies inside Y when the first relation is at least as strict as the second.{/snippet}
  </PairSets>
  <IndexTable {indices} {isPrinted}>NMI, AMI and VI need partitions, and so are not given for relations.</IndexTable>
{/if}

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
