<!-- Chooses among the views of an analysis, just under its heading. -->
<script lang="ts" generics="Id">
  import Tabs from './Tabs.svelte';

  interface Props {
    views: readonly { id: Id; name: string }[];
    view: Id;
  }
  let { views, view = $bindable() }: Props = $props();
</script>

<div><Tabs label="Views" tabs={views} current={view} onchoose={(id) => (view = id)} /></div>

<style>
  div {
    margin-top: -16px;
    border-bottom: 1px solid var(--rule);
  }
</style>
