<!-- @component The run settings and the model's title and time unit. -->
<script lang="ts">
  import { createRunFields, createTitleFields } from '../../../engine/frontends/plab/edits/settings.ts';
  import type { Field } from '../../../engine/frontends/plab/edits/fields.ts';
  import type { Declaration } from '../../../engine/frontends/plab/syntax/tree.ts';
  import Card from '../../controls/Card.svelte';
  import { openModel } from '../../features/document/document.svelte.ts';
  import Fields from '../../features/forms/fields/Fields.svelte';
  import { getRangeAttributes } from '../../features/forms/focus.ts';
  import DiagnosticList from '../../features/forms/DiagnosticList.svelte';
  import { filterDiagnosticsStartingIn } from '../../features/forms/diagnostics.ts';
  import FixInTextButton from '../../features/forms/FixInTextButton.svelte';
  import { t } from '../../platform/locale.svelte.ts';

  const tree = $derived(openModel.syntax);
  const model = $derived(tree.declarations.find((it) => it.kind === 'model'));
  const run = $derived(tree.declarations.find((it) => it.kind === 'run'));
</script>

{#snippet settings(key: string, line: Declaration | undefined, fields: Field[])}
  {const diagnostics = $derived(line ? filterDiagnosticsStartingIn(openModel.displayedDiagnostics, line) : [])}
  <div>
    <Card title={t(`forms:settings.${key}`)}>
      <div data-line {...getRangeAttributes(line ?? null)}>
        {#if line?.broken}
          <DiagnosticList {diagnostics} />
          <FixInTextButton range={line} />
        {:else}
          <Fields {fields} {diagnostics} />
        {/if}
      </div>
      {#if key === 'run'}<p class="muted">{t('forms:settings.help')}</p>{/if}
    </Card>
  </div>
{/snippet}

{@render settings('run', run, createRunFields(tree, run))}
{@render settings('model', model, createTitleFields(tree, model))}

<style>
  p {
    font-size: var(--text-s);
  }
</style>
