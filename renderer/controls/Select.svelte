<script lang="ts" generics="Value">
  import Field, { type FieldProps } from './Field.svelte';

  interface Props extends FieldProps {
    value: Value;
    options: readonly { value: Value; label: string }[];
    disabled?: boolean;
    onchange?: (value: Value) => void;
  }

  let { value = $bindable(), options, disabled, onchange, ...field }: Props = $props();

  function selectValue(selected: Value) {
    value = selected;
    onchange?.(selected);
  }
</script>

<Field {...field}>
  {#snippet children(control)}
    <select
      bind:value={() => value, selectValue}
      {disabled}
      title={options.find((option) => option.value === value)?.label}
      {...control}
    >
      {#each options as option, index (index)}
        <option value={option.value}>{option.label}</option>
      {/each}
    </select>
  {/snippet}
</Field>
