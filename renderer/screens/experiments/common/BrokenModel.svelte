<script lang="ts">
  import Button from '../../../controls/Button.svelte';
  import Notice from '../../../controls/Notice.svelte';
  import { t } from '../../../platform/locale.svelte.ts';
  import { navigateToScreen } from '../../../platform/navigation.svelte.ts';
</script>

<Notice tone="danger">
  {t('sweep:broken-model')}
  {#snippet actions()}<Button small onclick={() => navigateToScreen('model')}>{t('sweep:to-model')}</Button>{/snippet}
</Notice>
