<!-- @component A one-line summary of a step, which expands to show its fields. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import {
    listBlockAdditions,
    createRowFields,
    type HeadingRow,
    type StepRow,
  } from '../../../../engine/frontends/plab/edits/outline.ts';
  import { getStatementType } from '../../../../engine/frontends/plab/edits/statement-templates.ts';
  import Button from '../../../controls/Button.svelte';
  import { openModel } from '../../document/document.svelte.ts';
  import { t } from '../../../platform/locale.svelte.ts';
  import { editing } from '../editing.svelte.ts';
  import Fields from '../fields/Fields.svelte';
  import { getRangeAttributes } from '../focus.ts';
  import DiagnosticList from '../DiagnosticList.svelte';
  import { filterDiagnosticsStartingIn } from '../diagnostics.ts';
  import { getEventShortcut } from '../shortcuts.ts';
  import FixInTextButton from '../FixInTextButton.svelte';
  import { listRowCommands, type StepHost } from './commands.ts';
  import StepSummary from './StepSummary.svelte';

  interface Props {
    row: HeadingRow;
    host: StepHost;
    /** Steps cannot be added, moved or removed while the enclosing braces have a syntax error. */
    locked: boolean;
    ondrag: (row: StepRow) => void;
  }

  let { row, host, locked, ondrag }: Props = $props();
  let hovered = $state(false);
  let heading: HTMLElement;
  const open = $derived(editing.expanded && editing.isCursorIn(row));
  const type = $derived(row.kind === 'step' ? getStatementType(row.step) : null);
  const diagnostics = $derived(filterDiagnosticsStartingIn(openModel.displayedDiagnostics, row));
  const commands = $derived(locked ? [] : listRowCommands(row, host));

  function collapseRow() {
    heading.focus();
    editing.expanded = false;
  }

  /** A click on a value focuses its field. */
  function toggleRow({ target }: MouseEvent) {
    const value = target instanceof HTMLElement && target.tagName === 'CODE' ? target.dataset.from : undefined;
    if (open && !value) collapseRow();
    else void editing.focusOffset(Number(value ?? row.from), 'fields');
  }

  function onkeydown(event: KeyboardEvent) {
    const shortcut = getEventShortcut(event);
    const isOnHeading = event.target === heading;
    const isInField = !(event.target instanceof HTMLButtonElement);
    const command = commands.find((it) => it.shortcut === (isOnHeading && shortcut === '+' ? 'Insert' : shortcut));
    if (open && (shortcut === 'Escape' || (shortcut === 'Enter' && isInField))) collapseRow();
    else if (command && (!isInField || /^Alt\+Arrow(Up|Down)|^Control/.test(shortcut))) command.run?.();
    else return;
    event.preventDefault();
  }
</script>

<div
  role="presentation"
  class={['step', { open }]}
  data-line
  {...getRangeAttributes(row)}
  {onkeydown}
  onpointerenter={() => (hovered = true)}
  onpointerleave={() => (hovered = false)}
>
  <div class="top">
    <button
      bind:this={heading}
      type="button"
      class="heading"
      data-heading
      aria-expanded={open}
      draggable={row.kind === 'step' && !locked}
      ondragstart={() => row.kind === 'step' && ondrag(row)}
      onclick={toggleRow}
    >
      <StepSummary tree={openModel.syntax} {row} />
    </button>
    {#if open || hovered}
      <div class="commands">
        {#each commands as { key, icon, shortcut, run } (key)}
          <Button
            variant="quiet"
            small
            {icon}
            label={t(`forms:command.${key}`)}
            title="{t(`forms:command.${key}`)} ({shortcut.replace('Control', 'Ctrl').replace('Arrow', '')})"
            aria-keyshortcuts={shortcut}
            tabindex={-1}
            disabled={!run}
            onclick={run}
          />
        {/each}
      </div>
    {/if}
  </div>
  {#if open}
    <div class="form">
      {#if type}<p class="muted">{t(`forms:help.${type}`)}</p>{/if}
      <Fields fields={createRowFields(openModel.syntax, row)} {diagnostics} />
      {#if type === 'invalid'}
        <FixInTextButton range={row} />
      {:else if row.kind === 'step' && !locked}
        {#each listBlockAdditions(openModel.text, row.step) as { key, edits } (key)}
          <Button variant="quiet" small icon={Plus} onclick={() => editing.apply(edits())}>
            {t(`forms:add.${key}`)}
          </Button>
        {/each}
      {/if}
    </div>
  {:else if diagnostics.length > 0}
    <div class="below"><DiagnosticList diagnostics={diagnostics.filter(({ code }) => code !== 'unfilled')} /></div>
  {/if}
</div>

<style>
  .step {
    border-radius: var(--radius);
    scroll-margin: 32px;
  }

  .step:hover:not(.open) {
    background: var(--hover);
  }

  .open {
    background: var(--page);
    box-shadow: inset 0 0 0 1px var(--accent);
  }

  .top {
    position: relative;
    display: flex;
    align-items: start;
  }

  .heading {
    flex: 1;
    min-width: 0;
    min-height: 28px;
    padding: 3px var(--space-2);
    border: 0;
    border-radius: var(--radius);
    background: none;
    outline-offset: -2px;
  }

  .commands {
    display: flex;
    padding: 1px;
    border-radius: var(--radius);
  }

  /* Overlays the row, so that hovering causes no layout shift. */
  .step:not(.open) .commands {
    position: absolute;
    right: 0;
    background: var(--hover);
  }

  .form {
    padding: 0 var(--space-2) var(--space-2);
  }

  p {
    margin-bottom: var(--space-2);
    font-size: var(--text-s);
  }

  .form > :global(button) {
    margin-top: var(--space-2);
  }

  .below {
    padding: 0 var(--space-2);
  }
</style>
