<script lang="ts">
  interface Props {
    label: string;
    hideLabel?: boolean;
    checked?: boolean;
    disabled?: boolean;
    onchange?: (checked: boolean) => void;
  }

  let { label, hideLabel, checked = $bindable(false), disabled, onchange }: Props = $props();
</script>

<label>
  <input type="checkbox" bind:checked {disabled} onchange={(event) => onchange?.(event.currentTarget.checked)} />
  <span class={{ 'visually-hidden': hideLabel }}>{label}</span>
</label>

<style>
  label {
    position: relative;
    display: inline-flex;
    align-items: center;
    gap: var(--space-2);
    min-height: 24px;
    vertical-align: middle;
  }

  input {
    flex: none;
    width: 16px;
    height: 16px;
    margin: 0;
  }
</style>
