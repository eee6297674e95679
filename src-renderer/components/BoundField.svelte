<!-- A number that may be left blank, where `blank` says what that means. -->
<script lang="ts">
  import Field from './Field.svelte';

  interface Props {
    label: string;
    value: number | null | undefined;
    min: number;
    max?: number;
    whole?: boolean;
    blank: string;
    onchange: (value: number | undefined) => void;
  }
  let { label, value, min, max = 2 ** 31 - 1, whole = false, blank, onchange }: Props = $props();

  function commit({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    if (input.reportValidity()) onchange(input.value === '' ? undefined : input.valueAsNumber);
  }
</script>

<Field {label}>
  <input type="number" {min} {max} step={whole ? 1 : 'any'} placeholder={blank} {value} onchange={commit} />
</Field>

<style>
  input:invalid {
    border-color: var(--danger);
  }
</style>
