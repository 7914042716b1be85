<!-- @component A label, a control and its diagnostics. Spread the snippet's argument on the control. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Diagnostic } from '../../../../engine/base/diagnostic.ts';
  import type { FormKind } from '../../../../engine/frontends/plab/edits/declarations.ts';
  import DiagnosticList from '../DiagnosticList.svelte';
  import { isDisplayedAsError } from '../diagnostics.ts';

  interface Props {
    label: string;
    diagnostics: readonly Diagnostic[];
    declarable?: readonly FormKind[];
    children: Snippet<[{ id: string; 'aria-invalid': boolean; 'aria-describedby': string; 'data-model-field': true }]>;
  }

  let { label, diagnostics, declarable, children }: Props = $props();
  const id = $props.id();

  /** Extends `messages` below the fields to its right, up to the next message, so that no field is shifted. */
  function fitMessageWidth(messages: HTMLElement) {
    const form = messages.closest('.fields');
    if (diagnostics.length === 0 || !form) return;
    const { left, top } = messages.getBoundingClientRect();
    const others = [...form.querySelectorAll('.messages:has(p)')].map((other) => other.getBoundingClientRect());
    const next = others.find((other) => other.left > left && Math.abs(other.top - top) < 1);
    const right = next ? next.left - 8 : form.getBoundingClientRect().right;
    messages.style.setProperty('--room', `${right - left}px`);
  }
</script>

<div class="labelled">
  <label for={id}>{label}</label>
  {@render children({
    id,
    'aria-invalid': diagnostics.some(isDisplayedAsError),
    'aria-describedby': `${id}-diagnostics`,
    'data-model-field': true,
  })}
  <div class="messages" {@attach fitMessageWidth}>
    <DiagnosticList id="{id}-diagnostics" {diagnostics} {declarable} />
  </div>
</div>

<style>
  .labelled {
    display: flex;
    flex-direction: column;
    align-items: start;
    max-width: 100%;
  }

  .messages {
    width: 0;
    min-width: 100%;
  }

  /* Positioned, so that the fields that it overlaps do not intercept clicks on its buttons. */
  .messages > :global(*) {
    position: relative;
    width: var(--room, auto);
  }

  label {
    height: 21px;
    color: var(--muted);
    font-size: var(--text-s);
    font-weight: 500;
    white-space: nowrap;
  }
</style>
