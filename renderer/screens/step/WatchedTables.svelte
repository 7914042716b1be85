<!-- @component The live tables, with the user's watches among the variables. -->
<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import Button from '../../controls/Button.svelte';
  import { t } from '../../platform/locale.svelte.ts';
  import LiveTables from '../../features/stepping/LiveTables.svelte';
  import Values from '../../features/stepping/Values.svelte';
  import Expressions from './Expressions.svelte';
  import { probes } from './probes.svelte.ts';
  import type { Stepping } from './stepping.svelte.ts';

  let { stepping }: { stepping: Stepping } = $props();
  const { displayed, previous, selectedProcess, toggleProcess, setPage, subject } = $derived(stepping);
  let isEditing = $state(false);

  function setWatches(expressions: string[]) {
    probes.watches = expressions;
    return stepping.refresh();
  }
</script>

{#if displayed}
  <LiveTables view={displayed.view} before={previous?.view} {selectedProcess} {toggleProcess} {setPage}>
    {#snippet stateActions()}
      <Button small variant="quiet" icon={Eye} onclick={() => (isEditing = true)}>{t('step:watches')}</Button>
    {/snippet}
    <Values label={t('step:watches')} values={displayed.watches} before={previous?.watches} />
  </LiveTables>
{/if}

{#if isEditing}
  <Expressions
    title={t('step:watches')}
    {subject}
    expressions={probes.watches}
    onchange={setWatches}
    onclose={() => (isEditing = false)}
  />
{/if}
