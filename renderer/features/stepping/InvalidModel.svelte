<!-- @component Placeholder for a screen that requires the open model to have no errors. -->
<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import Button from '../../controls/Button.svelte';
  import EmptyState from '../../controls/EmptyState.svelte';
  import { openModel } from '../document/document.svelte.ts';
  import { formatFormDiagnostic } from '../forms/diagnostics.ts';
  import { revealFirstError } from '../run/running.svelte.ts';
  import { t } from '../../platform/locale.svelte.ts';

  const firstError = $derived(openModel.diagnostics.find(({ severity }) => severity === 'error'));
</script>

<EmptyState icon={TriangleAlert} title={t('step:wrongModel')} text={firstError && formatFormDiagnostic(firstError)}>
  <Button variant="primary" onclick={revealFirstError}>{t('step:showMistake')}</Button>
</EmptyState>
