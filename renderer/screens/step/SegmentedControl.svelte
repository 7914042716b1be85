<!-- @component A segmented control: a single selection among a few visible options. -->
<script lang="ts" generics="Id extends string">
  interface Props {
    label: string;
    options: readonly { id: Id; label: string; title?: string }[];
    value: Id;
  }

  let { label, options, value = $bindable() }: Props = $props();
</script>

<div role="group" aria-label={label}>
  {#each options as { id, label, title } (id)}
    <button type="button" aria-pressed={id === value} {title} onclick={() => (value = id)}>{label}</button>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex: none;
    padding: 2px;
    border-radius: var(--radius);
    background: var(--hover);
  }

  button {
    height: calc(var(--control-height) - 4px);
    padding: 0 10px;
    border: 0;
    border-radius: calc(var(--radius) - 1px);
    background: none;
    color: var(--muted);
    font-weight: 500;
  }

  [aria-pressed='true'] {
    background: var(--surface);
    box-shadow: 0 0 0 1px var(--border-strong);
    color: var(--text);
  }
</style>
