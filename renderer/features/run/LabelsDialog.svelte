<script lang="ts">
  import { untrack } from 'svelte';
  import type { RunRecord } from '../../../main/store/record.ts';
  import { runsApi } from '../../platform/api/services.ts';

  import Dialog from '../../controls/Dialog.svelte';
  import Field from '../../controls/Field.svelte';
  import Notice from '../../controls/Notice.svelte';
  import TextField from '../../controls/TextField.svelte';
  import { formatErrorMessage, t } from '../../platform/locale.svelte.ts';
  import { running } from './running.svelte.ts';

  let { record, onclose }: { record: RunRecord; onclose: () => void } = $props();

  const form = $state(untrack(() => ({ name: record.name, notes: record.notes, tags: record.tags.join(', ') })));
  let error = $state('');

  async function saveLabels() {
    try {
      const saved = await runsApi.label({ ...form, id: record.id, tags: form.tags.split(/[,;]/) });
      if (running.displayed?.record?.id === saved.id) running.displayed = { ...running.displayed, record: saved };
      onclose();
    } catch (cause) {
      error = formatErrorMessage(cause);
    }
  }
</script>

<Dialog
  title={t('runs:number', { id: record.id })}
  {onclose}
  onsubmit={saveLabels}
  submitLabel={t('files:command.save')}
>
  <TextField label={t('runs:column.name')} placeholder={record.title} bind:value={form.name} />
  <TextField label={t('runs:column.tags')} hint={t('runs:tagsHint')} bind:value={form.tags} />
  <Field label={t('runs:column.notes')}>
    {#snippet children(control)}<textarea rows="4" bind:value={form.notes} {...control}></textarea>{/snippet}
  </Field>
  {#if error}<Notice tone="danger">{error}</Notice>{/if}
</Dialog>
