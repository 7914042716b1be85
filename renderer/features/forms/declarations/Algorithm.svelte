<!-- @component The steps of a process type, procedure or source. A simple source shows its arrivals field instead. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { createArrivalsField } from '../../../../engine/frontends/plab/edits/flows.ts';
  import { hasSyntaxError } from '../../../../engine/frontends/plab/edits/nodes.ts';
  import type { DeclarationOf } from '../../../../engine/frontends/plab/syntax/tree.ts';
  import Button from '../../../controls/Button.svelte';
  import { openModel } from '../../document/document.svelte.ts';
  import { t } from '../../../platform/locale.svelte.ts';
  import { editing } from '../editing.svelte.ts';
  import Fields from '../fields/Fields.svelte';
  import { filterDiagnosticsStartingIn } from '../diagnostics.ts';
  import StepList from '../steps/StepList.svelte';

  let { owner, startsOpen }: { owner: DeclarationOf<'process' | 'procedure' | 'source'>; startsOpen: boolean } =
    $props();
  let expandedOverride = $state<boolean>();
  let asSteps = $state(false);
  const open = $derived(
    editing.isCursorIn(owner.body) || (expandedOverride ?? (startsOpen || editing.isCursorIn(owner))),
  );
  const isUnreadable = $derived(hasSyntaxError(openModel.syntax, owner));
  const arrivals = $derived(
    owner.kind === 'source' && !isUnreadable ? createArrivalsField(openModel.syntax, owner) : null,
  );
  const diagnostics = $derived(filterDiagnosticsStartingIn(openModel.displayedDiagnostics, owner.body));
  const title = $derived(t(owner.kind === 'source' ? 'forms:field.arrivals' : 'forms:algorithm'));

  function toggleExpanded() {
    expandedOverride = !open;
    editing.cursor = null;
  }
</script>

<div class="row">
  <Button variant="quiet" small icon={open ? ChevronDown : ChevronRight} aria-expanded={open} onclick={toggleExpanded}>
    {title}
  </Button>
  {#if !open}
    <span class="muted">{t('forms:steps', { count: owner.body.items.length })}</span>
    {#if diagnostics.length > 0}<span class="faulty">{t('forms:mistakes', { count: diagnostics.length })}</span>{/if}
  {:else if isUnreadable}
    <span class="muted">{t('forms:locked')}</span>
  {:else if arrivals}
    <Button variant="quiet" small aria-pressed={asSteps} onclick={() => (asSteps = !asSteps)}>
      <span class="muted">{t('forms:asSteps')}</span>
    </Button>
  {/if}
</div>
{#if open && arrivals && !asSteps}
  <div class="arrivals"><Fields fields={[arrivals]} {diagnostics} /></div>
{:else if open}
  <div onfocusin={() => (asSteps = expandedOverride = true)}>
    <StepList body={owner.body} label="{title}: {owner.name.text}" />
  </div>
{/if}

<style>
  .row {
    margin: 6px 0 0 calc(-1 * var(--space-2));
    font-size: var(--text-s);
  }

  .faulty {
    color: var(--danger);
  }

  .arrivals {
    padding-left: var(--space-5);
  }
</style>
