<!-- @component The settings of a run that a GPSS model's text cannot state. -->
<script lang="ts">
  import { LIMITS } from '../../../engine/ir/limits.ts';
  import NumberField from '../../controls/NumberField.svelte';
  import { openModel } from '../../features/document/document.svelte.ts';
  import { t } from '../../platform/locale.svelte.ts';

  const FIELDS = [
    { name: 'replications', min: 1, max: LIMITS.replications },
    { name: 'seed', min: 0, max: Number.MAX_SAFE_INTEGER },
  ] as const;
</script>

<div class="row">
  {#each FIELDS as { name, min, max } (name)}
    <NumberField
      inline
      integer
      optional
      {min}
      {max}
      width="72px"
      placeholder="1"
      label={t(`gpss:settings.${name}`)}
      bind:value={
        () => openModel.overrides[name] ?? null,
        (value) => (openModel.overrides = { ...openModel.overrides, [name]: value ?? undefined })
      }
    />
  {/each}
</div>
