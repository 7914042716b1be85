<!-- @component Diagnostics, each with its quick fixes. -->
<script lang="ts">
  import type { Diagnostic } from '../../../engine/base/diagnostic.ts';
  import { declareUnknownName } from '../../../engine/frontends/plab/edits/callees.ts';
  import type { FormKind } from '../../../engine/frontends/plab/edits/declarations.ts';
  import {
    getMarkedOffset,
    createEmptyRange,
    getSourceText,
    type Edit,
  } from '../../../engine/frontends/plab/edits/edit.ts';
  import { BLANK } from '../../../engine/frontends/plab/edits/slots.ts';
  import { isName } from '../../../engine/ir/names.ts';
  import { openModel } from '../document/document.svelte.ts';
  import { t } from '../../platform/locale.svelte.ts';
  import { describeDestination, navigateToDestination } from './destination-navigation.ts';
  import { findDestination } from './destinations.ts';
  import { editing } from './editing.svelte.ts';
  import { isDisplayedAsError, formatFormDiagnostic } from './diagnostics.ts';
  import { describeFormFix } from './wording.ts';

  interface Props {
    diagnostics: readonly Diagnostic[];
    id?: string;
    /** Declaration kinds offered for an unknown name. */
    declarable?: readonly FormKind[];
  }

  let { diagnostics, id, declarable = [] }: Props = $props();

  /** The declaration kinds that fix each diagnostic about a name. */
  const declarableByCode = $derived<Partial<Record<string, readonly FormKind[]>>>({
    'unknown-name': declarable,
    'misspelt-name': declarable,
    'unknown-process': ['process'],
    'unknown-procedure': ['procedure'],
    'unknown-function': ['function'],
  });

  function getUnknownName({ code, span }: Diagnostic): string | null {
    const name = declarableByCode[code] && span ? getSourceText(openModel.text, span) : '';
    return isName(name) ? name : null;
  }

  /** The button is removed with its diagnostic, so the focus returns to the field. */
  function applyFix(diagnostic: Diagnostic, edits: readonly Edit[]) {
    editing.cursor = diagnostic.span?.from ?? editing.cursor;
    openModel.apply(edits);
    if (editing.cursor !== null) void editing.focusOffset(editing.cursor, 'fields');
  }

  /** A parameter or a function needs a value, so its value field is revealed. */
  function declareName(diagnostic: Diagnostic, kind: FormKind) {
    if (!diagnostic.span) return;
    const edits = declareUnknownName(openModel.syntax, kind, diagnostic.span);
    if (kind !== 'param' && kind !== 'function') return applyFix(diagnostic, edits);
    openModel.apply(edits);
    openModel.reveal(createEmptyRange(openModel.text.indexOf(BLANK, getMarkedOffset(edits) ?? 0)));
  }
</script>

<div {id} class="diagnostics" aria-live="polite">
  {#each diagnostics as diagnostic, index (index)}
    {const name = $derived(getUnknownName(diagnostic))}
    {const destination = $derived(findDestination(`diagnostics:${diagnostic.code}`, diagnostic.params, openModel.text))}
    <p class={{ fault: isDisplayedAsError(diagnostic) }}>
      {formatFormDiagnostic(diagnostic)}
      {#each diagnostic.fixes as fix, index (index)}
        <button type="button" onclick={() => applyFix(diagnostic, fix.edits)}>
          {describeFormFix(diagnostic, fix, t)}
        </button>
      {/each}
      {#each (name && declarableByCode[diagnostic.code]) || [] as kind (kind)}
        <button type="button" onclick={() => declareName(diagnostic, kind)}>
          {t(`forms:declare.${kind as string}`, { name: name ?? '' })}
        </button>
      {/each}
      {#if destination}
        <button type="button" onclick={() => navigateToDestination(destination)}>
          {describeDestination(destination)}
        </button>
      {/if}
    </p>
  {/each}
</div>

<style>
  .diagnostics {
    max-width: 62ch;
  }

  p {
    margin-top: 3px;
    color: var(--warning);
    font-size: var(--text-s);
    overflow-wrap: anywhere;
  }

  .fault {
    color: var(--danger);
  }

  button {
    min-height: 24px;
    margin: 1px var(--space-1) 1px 0;
    padding: 0 var(--space-2);
    border: 0;
    border-radius: var(--radius);
    background: var(--accent-soft);
    color: var(--accent);
  }
</style>
