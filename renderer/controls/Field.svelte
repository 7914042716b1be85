<!-- @component A label, a control and its hint or error. Spread the snippet's argument on the control. -->
<script lang="ts" module>
  export interface FieldProps {
    label: string;
    /** Keeps the label for screen readers alone, as in a table's cell. */
    hideLabel?: boolean;
    /** Puts the label before the control, as in a toolbar. */
    inline?: boolean;
    hint?: string;
    error?: string | null;
    /** Width of the control, in CSS units. */
    width?: string;
  }
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';

  type Control = { id: string; 'aria-invalid': boolean; 'aria-describedby': string | undefined };

  let { label, hideLabel, inline, hint, error, width, children }: FieldProps & { children: Snippet<[Control]> } =
    $props();
  const id = $props.id();
  const note = $derived(error || hint);
</script>

<div class={['field', { inline }]}>
  <label for={id} class={{ 'visually-hidden': hideLabel }}>{label}</label>
  <div class="control" style:width>
    {@render children({ id, 'aria-invalid': Boolean(error), 'aria-describedby': note ? `${id}-note` : undefined })}
  </div>
  {#if note}<p id="{id}-note" class={{ error }} role={error ? 'alert' : undefined}>{note}</p>{/if}
</div>

<style>
  .field {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 3px;
    min-width: 0;
  }

  .inline {
    flex-flow: row wrap;
    align-items: center;
    column-gap: var(--space-2);
  }

  .control {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    max-width: 100%;
  }

  label,
  p {
    color: var(--muted);
    font-size: var(--text-s);
  }

  label {
    font-weight: 500;
  }

  .error {
    color: var(--danger);
  }
</style>
