<!-- @component Placeholder for a screen that requires the open model to have events. -->
<script lang="ts">
  import Footprints from '@lucide/svelte/icons/footprints';
  import Button from '../../controls/Button.svelte';
  import EmptyState from '../../controls/EmptyState.svelte';
  import { t } from '../../platform/locale.svelte.ts';
  import { navigateToScreen } from '../../platform/navigation.svelte.ts';
</script>

<EmptyState icon={Footprints} title={t('practice:nothing.title')} text={t('practice:nothing.text')}>
  <Button variant="primary" onclick={() => navigateToScreen('start')}>{t('practice:nothing.action')}</Button>
  <Button onclick={() => navigateToScreen('model')}>{t('sweep:to-model')}</Button>
</EmptyState>
