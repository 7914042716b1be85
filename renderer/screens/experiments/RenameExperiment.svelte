<script lang="ts">
  import { untrack } from 'svelte';
  import type { ExperimentRecord } from '../../../main/store/experiments.ts';
  import Dialog from '../../controls/Dialog.svelte';
  import TextField from '../../controls/TextField.svelte';
  import { experiments } from '../../platform/api/experiments.ts';
  import { formatErrorMessage, t } from '../../platform/locale.svelte.ts';

  let { record, onclose }: { record: ExperimentRecord; onclose: () => void } = $props();

  let name = $state(untrack(() => record.name));
  let error = $state('');

  const saveName = () =>
    experiments.rename({ id: record.id, name }).then(onclose, (cause) => (error = formatErrorMessage(cause)));
</script>

<Dialog
  title={t('experiments:number', { id: record.id })}
  submitLabel={t('files:command.save')}
  onsubmit={saveName}
  {onclose}
>
  <TextField
    label={t('experiments:column.name')}
    {error}
    onfocus={(event) => event.currentTarget.select()}
    bind:value={name}
  />
</Dialog>
