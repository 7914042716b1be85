<script lang="ts">
  import { MAX_INTEGER } from '../../../engine/frontends/gpss/checker/commands.ts';
  import Dialog from '../../controls/Dialog.svelte';
  import NumberField from '../../controls/NumberField.svelte';
  import { t } from '../../platform/locale.svelte.ts';

  let { onanswer }: { onanswer: (count: number | null) => void } = $props();
  let count = $state<number | null>(1);
</script>

<Dialog
  title={t('gpss:start.title')}
  onclose={() => onanswer(null)}
  onsubmit={() => onanswer(count)}
  submitLabel={t('gpss:start.submit')}
>
  <p class="muted">{t('gpss:start.text')}</p>
  <div onfocusin={({ target }) => target instanceof HTMLInputElement && target.select()}>
    <NumberField label="START" bind:value={count} integer min={1} max={MAX_INTEGER} width="160px" />
  </div>
</Dialog>
