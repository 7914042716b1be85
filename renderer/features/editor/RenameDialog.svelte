<script lang="ts">
  import { formatDiagnosticMessage, type Diagnostic } from '../../../engine/base/diagnostic.ts';
  import { renameSymbol } from '../../../engine/frontends/plab/rename.ts';
  import type { Occurrence } from '../../../engine/frontends/plab/symbols.ts';
  import Button from '../../controls/Button.svelte';
  import Dialog from '../../controls/Dialog.svelte';
  import TextField from '../../controls/TextField.svelte';
  import type { ModelDocument } from '../document/document.svelte.ts';
  import { t } from '../../platform/locale.svelte.ts';

  let { model, name, onclose }: { model: ModelDocument; name: Occurrence; onclose: () => void } = $props();

  let value = $derived(name.definition.name.text);
  let renameError = $state.raw<Diagnostic | null>(null);

  function submitRename() {
    const result = renameSymbol(model.text, name.from, value.trim());
    renameError = result.refusal;
    if (renameError) return;
    model.apply(result.edits);
    onclose();
  }
</script>

<Dialog title={t('editor:renameTitle', { name: name.definition.name.text })} {onclose} onsubmit={submitRename}>
  <TextField
    label={t('editor:newName')}
    mono
    bind:value
    error={renameError ? formatDiagnosticMessage(renameError, t) : undefined}
    onfocus={(event) => event.currentTarget.select()}
  />
  {#snippet actions()}
    <Button variant="primary" type="submit">{t('editor:rename')}</Button>
  {/snippet}
</Dialog>
