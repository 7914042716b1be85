<!-- @component The form of the selected shape, arc or link; with nothing selected, that of the sheet. -->
<script lang="ts">
  import { createPlaceField } from '../../../../engine/frontends/plab/nets/edits/fields.ts';
  import { listReachablePlaces } from '../../../../engine/frontends/plab/nets/sheet.ts';
  import { openModel } from '../../document/document.svelte.ts';
  import Fields from '../../forms/fields/Fields.svelte';
  import { getRangeAttributes } from '../../forms/focus.ts';
  import DiagnosticList from '../../forms/DiagnosticList.svelte';
  import { filterDiagnosticsStartingIn } from '../../forms/diagnostics.ts';
  import FixInTextButton from '../../forms/FixInTextButton.svelte';
  import { t } from '../../../platform/locale.svelte.ts';
  import { page } from './commands.ts';
  import PartForm from './PartForm.svelte';
  import SheetForm from './SheetForm.svelte';
  import TransitionForm from './TransitionForm.svelte';

  /** Unless `listed` is true, the place options are empty. */
  let { listed }: { listed: boolean } = $props();
  const { connection } = $derived(page);
  const link = $derived(connection && 'kind' in connection.syntax ? connection.syntax : null);
  /** An arc is edited in the form of its transition. */
  const node = $derived(
    page.node ?? [connection?.source.node, connection?.target.node].find((end) => end?.part?.kind === 'transition'),
  );
  const line = $derived(link ?? node?.part ?? null);
  const listPlaceOptions = () => (listed ? listReachablePlaces(page.scopes, page.sheet) : []);
</script>

<section
  class="inspector"
  aria-label={t('nets:properties')}
  data-line
  {...getRangeAttributes(line ?? page.copy.scope.segment)}
>
  {#key link ? connection?.id : node?.id}
    {#if line?.broken}
      <DiagnosticList diagnostics={filterDiagnosticsStartingIn(openModel.displayedDiagnostics, line)} />
      <FixInTextButton range={line} />
    {:else if link}
      <Fields
        fields={(['left', 'right'] as const).map((end) =>
          createPlaceField(openModel.text, link[end], listPlaceOptions, t(`nets:field.${end}`)),
        )}
        diagnostics={filterDiagnosticsStartingIn(openModel.displayedDiagnostics, link)}
      />
      <p class="muted">{t('nets:about.link')}</p>
    {:else if node?.part?.kind === 'transition'}
      <TransitionForm transition={node.part} places={listPlaceOptions} />
    {:else if node?.part}
      <PartForm {node} part={node.part} places={listPlaceOptions} />
    {:else if node}
      <p>{t('nets:about.outside', { name: node.name })}</p>
    {:else}
      <SheetForm />
    {/if}
  {/key}
</section>

<style>
  section {
    flex: none;
    height: clamp(170px, 43%, 300px);
    padding: var(--space-2) var(--space-3);
    overflow-y: auto;
    border: 1px solid var(--border);
    border-radius: var(--radius-l);
    background: var(--surface);
  }

  section :global(h2:not(dialog *)) {
    color: var(--muted);
    font-size: var(--text-s);
  }

  section :global(p.muted:not(dialog *)) {
    margin-top: var(--space-1);
    font-size: var(--text-s);
  }
</style>
