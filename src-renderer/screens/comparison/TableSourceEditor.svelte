<!-- Which column of another table holds the labels, and how its rows find their objects. -->
<script lang="ts">
  import type { ClusteringSource } from '#core/clustering/source';
  import type { TableOutline } from '#main/store/outline';
  import { optionsOf } from '../../components/options';
  import Select from '../../components/Select.svelte';
  import { project } from '../../state/project.svelte';
  import ColumnSelect from './ColumnSelect.svelte';
  import { likelyKeys, otherTables, tableSource } from './table-source';

  interface Props {
    table: TableOutline;
    source: Extract<ClusteringSource, { kind: 'table' }>;
    onchange: (source: ClusteringSource) => void;
  }
  let { table, source, onchange }: Props = $props();

  const MATCHES = [
    { value: true, label: 'Identifier' },
    { value: false, label: 'Row order' },
  ];

  const { keys } = $derived(source);
  const other = $derived(project.table(source.tableId));
</script>

<Select
  label="From"
  value={source.tableId}
  options={optionsOf(otherTables(table))}
  placeholder="Deleted table"
  onchange={(id) => onchange(tableSource(table, project.table(id)!))}
/>
{#if other}
  <ColumnSelect
    label="Labels"
    table={other}
    value={source.columnId}
    onchange={(columnId) => onchange({ ...source, columnId })}
  />
  <Select
    label="Match by"
    value={keys !== null}
    options={MATCHES}
    onchange={(isKeyed) => {
      const guess = likelyKeys(table, other) ?? { own: table.columns[0].id, other: other.columns[0].id };
      onchange({ ...source, keys: isKeyed ? guess : null });
    }}
  />
  {#if keys}
    <ColumnSelect
      label="Identifier in “{table.name}”"
      {table}
      value={keys.own}
      onchange={(own) => onchange({ ...source, keys: { ...keys, own } })}
    />
    <ColumnSelect
      label="Identifier in “{other.name}”"
      table={other}
      value={keys.other}
      onchange={(id) => onchange({ ...source, keys: { ...keys, other: id } })}
    />
  {/if}
{/if}
