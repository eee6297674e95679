<script lang="ts">
  import Field from './Field.svelte';

  interface Props {
    label: string;
    value: number;
    min: number;
    max?: number;
    onchange: (value: number) => void;
  }
  let { label, value, min, max = 2 ** 31 - 1, onchange }: Props = $props();

  function commit({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    if (input.reportValidity()) onchange(input.valueAsNumber);
    else input.value = String(value);
  }
</script>

<Field {label}><input type="number" required {min} {max} {value} onchange={commit} /></Field>
