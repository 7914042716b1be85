<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import Field, { type FieldProps } from './Field.svelte';

  type Props = FieldProps & Omit<HTMLInputAttributes, 'value' | 'width'> & { value?: string; mono?: boolean };

  let { label, hideLabel, inline, hint, error, width, value = $bindable(''), mono = false, ...rest }: Props = $props();
</script>

<Field {label} {hideLabel} {inline} {hint} {error} {width}>
  {#snippet children(control)}
    <input class={{ mono }} autocomplete="off" spellcheck="false" bind:value {...control} {...rest} />
  {/snippet}
</Field>
