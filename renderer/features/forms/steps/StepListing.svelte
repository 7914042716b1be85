<!-- @component A read-only algorithm, with the next step highlighted and optional breakpoints. -->
<script lang="ts">
  import { buildOutline, findRowAt, type StatementBlock } from '../../../../engine/frontends/plab/edits/outline.ts';
  import type { Range, SyntaxTree } from '../../../../engine/frontends/plab/syntax/tree.ts';
  import { t } from '../../../platform/locale.svelte.ts';
  import Rows from './Rows.svelte';
  import StepSummary from './StepSummary.svelte';

  interface Props {
    tree: SyntaxTree;
    body: StatementBlock;
    /** An offset in the step to mark and keep in view. */
    current?: number | null;
    /** The offsets at which the steps with a breakpoint start. */
    breakpoints?: readonly number[];
    ontoggle?: (step: Range) => void;
  }

  let { tree, body, current = null, breakpoints = [], ontoggle }: Props = $props();
  const rows = $derived(buildOutline(body).filter((row) => row.kind !== 'end'));
  const marked = $derived(current !== null && current <= body.to ? findRowAt(rows, current) : undefined);
</script>

<Rows {rows} pinnedOffset={marked?.from ?? null}>
  {#snippet children(row)}
    <div
      class="step"
      aria-current={row === marked ? 'step' : undefined}
      {@attach (element) => void (row === marked && element.scrollIntoView({ block: 'nearest' }))}
    >
      {#if ontoggle && row.kind === 'step'}
        <button
          type="button"
          aria-label={t('forms:breakpoint')}
          title={t('forms:breakpoint')}
          aria-pressed={breakpoints.includes(row.from)}
          onclick={() => ontoggle(row.step)}
        ></button>
      {:else if ontoggle}
        <span class="gutter"></span>
      {/if}
      <StepSummary {tree} {row} />
    </div>
  {/snippet}
</Rows>

<style>
  .step {
    display: flex;
    align-items: center;
    min-height: 26px;
    padding: 1px var(--space-1);
    border-radius: var(--radius);
  }

  [aria-current] {
    background: var(--accent-soft);
    box-shadow: inset 3px 0 var(--accent);
  }

  button,
  .gutter {
    display: grid;
    flex: none;
    place-items: center;
    width: 24px;
    height: 24px;
    padding: 0;
    border: 0;
    background: none;
  }

  button::before {
    content: '';
    width: 11px;
    height: 11px;
    border: 1px solid var(--border-strong);
    border-radius: 50%;
  }

  [aria-pressed='true']::before {
    border-color: var(--danger);
    background: var(--danger);
  }
</style>
