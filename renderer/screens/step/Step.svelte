<!-- @component Opens a run for stepping: the open model's, or a saved one. -->
<script lang="ts">
  import Footprints from '@lucide/svelte/icons/footprints';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { openModel } from '../../features/document/document.svelte.ts';
  import { promptForStartCount } from '../../features/run/start-count.svelte.ts';
  import Button from '../../controls/Button.svelte';
  import EmptyState from '../../controls/EmptyState.svelte';
  import Progress from '../../controls/Progress.svelte';
  import { formatErrorMessage, t } from '../../platform/locale.svelte.ts';
  import type { ScreenArguments } from '../../platform/navigation.svelte.ts';
  import IdleModel from '../../features/stepping/IdleModel.svelte';
  import InvalidModel from '../../features/stepping/InvalidModel.svelte';
  import StepLayout from './StepLayout.svelte';
  import { getLastReplication, openSteppingSession } from './stepping.svelte.ts';

  let { request, replication, activations, deadlockTime }: ScreenArguments['step'] = $props();

  const text = $derived(request?.text.replaceAll('\r\n', '\n') ?? openModel.text);
  const language = $derived((request ?? openModel.source).language);
  const overrides = $derived(
    request?.overrides ?? (openModel.overrides.seed === undefined ? {} : { seed: openModel.overrides.seed }),
  );
  const isSaved = $derived(text !== openModel.text || Object.keys(request?.overrides ?? {}).length > 0);

  async function openSession() {
    const stepping = await openSteppingSession({
      text,
      language,
      overrides,
      replication: replication ?? getLastReplication(text),
    });
    if (deadlockTime !== undefined) void stepping.go({ kind: 'deadlock', time: deadlockTime });
    else if (activations === undefined) void stepping.refresh();
    else void stepping.go(activations === 'end' ? { kind: 'end' } : { kind: 'activations', value: activations });
    return stepping;
  }
</script>

<h1 class="visually-hidden">{t('step:title')}</h1>
{#if !request && !openModel.model}
  <InvalidModel />
{:else if !request && openModel.needsStartCount}
  <EmptyState icon={Footprints} title={t('step:noStart.title')} text={t('step:noStart.text')}>
    <Button variant="primary" onclick={promptForStartCount}>{t('step:noStart.action')}</Button>
  </EmptyState>
{:else}
  {#await openSession()}
    <div class="unhurried"><Progress label={t('step:opening')} /></div>
  {:then stepping}
    {#if stepping.about.actors.length > 0}<StepLayout {stepping} {isSaved} />{:else}<IdleModel />{/if}
  {:catch error}
    <EmptyState icon={TriangleAlert} title={t('step:cannotOpen')} text={formatErrorMessage(error)} />
  {/await}
{/if}

<style>
  div {
    width: min(360px, 100%);
    margin: 20vh auto;
  }
</style>
