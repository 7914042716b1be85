<script lang="ts">
  import type { CheckedModel } from '../../../../engine/ir/model.ts';
  import NumberField from '../../../controls/NumberField.svelte';
  import { t } from '../../../platform/locale.svelte.ts';
  import { getDefaultReplications } from './base-request.ts';

  let { model, min, value = $bindable() }: { model: CheckedModel; min: number; value: number | null } = $props();
</script>

<NumberField
  label={t('sweep:form.replications')}
  width="90px"
  integer
  optional
  {min}
  placeholder={String(getDefaultReplications(model))}
  bind:value
/>
