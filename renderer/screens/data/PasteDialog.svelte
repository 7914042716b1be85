<script lang="ts">
  import Dialog from '../../controls/Dialog.svelte';
  import Field from '../../controls/Field.svelte';
  import { t } from '../../platform/locale.svelte.ts';
  import { measuredData } from './measured.svelte.ts';

  let { onclose }: { onclose: () => void } = $props();
  let text = $state(measuredData.from && 'text' in measuredData.from ? measuredData.from.text : '');

  function onsubmit() {
    void measuredData.open({ text });
    onclose();
  }
</script>

<Dialog title={t('data:pasted')} {onclose} {onsubmit} submitLabel={t('data:read')} canSubmit={text.trim() !== ''}>
  <Field label={t('data:paste-label')}>
    {#snippet children(control)}
      <textarea class="mono" rows="14" spellcheck="false" bind:value={text} {...control}></textarea>
    {/snippet}
  </Field>
</Dialog>
