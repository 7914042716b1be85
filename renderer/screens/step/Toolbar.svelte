<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import CircleDot from '@lucide/svelte/icons/circle-dot';
  import FastForward from '@lucide/svelte/icons/fast-forward';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import Rewind from '@lucide/svelte/icons/rewind';
  import Tags from '@lucide/svelte/icons/tags';
  import { UNITS } from '../../../engine/debugger/navigation/goals.ts';
  import Button from '../../controls/Button.svelte';
  import Menu from '../../controls/Menu.svelte';
  import Select from '../../controls/Select.svelte';
  import { formatNumber, t } from '../../platform/locale.svelte.ts';
  import {
    listVocabularies,
    selectVocabulary,
    setSteppedLanguage,
    getStepFormatter,
  } from '../../features/stepping/formatter.svelte.ts';
  import Breakpoints from './Breakpoints.svelte';
  import { probes } from './probes.svelte.ts';
  import SegmentedControl from './SegmentedControl.svelte';
  import { SPEEDS, type Stepping, isOver, preferences } from './stepping.svelte.ts';

  let { stepping }: { stepping: Stepping } = $props();
  let showsBreakpoints = $state(false);

  const atStart = $derived(stepping.moment.move === 0);
  const atEnd = $derived(isOver(stepping.moment));
  const isMoving = $derived(stepping.isPlaying || stepping.isSeeking);
  const count = $derived(probes.breakpoints.length);

  const units = $derived(UNITS.map((id) => ({ id, label: t(`step:unit.${id}`), title: t(`step:unitHint.${id}`) })));
  const speeds = $derived(SPEEDS.map((value) => ({ value, label: t('step:speed.value', { n: formatNumber(value) }) })));
  const vocabularies = $derived([
    { heading: t('step:vocabulary.label') },
    ...listVocabularies().map((id) => ({
      label: t(`step:vocabulary.${id}`),
      checked: getStepFormatter().vocabulary === id,
      action: () => selectVocabulary(id),
    })),
  ]);

  $effect.pre(() => {
    setSteppedLanguage(stepping.subject.language);
    return () => setSteppedLanguage();
  });
</script>

<div class="row toolbar">
  <Button
    icon={ChevronLeft}
    title="{t('step:backHint')} (←)"
    disabled={atStart}
    onclick={() => stepping.go({ kind: 'back', by: preferences.by })}
  >
    {t('step:back')}
  </Button>
  <Button
    variant="primary"
    title="{t('step:forwardHint')} (→)"
    disabled={atEnd}
    onclick={() => stepping.go({ kind: 'forward', by: preferences.by })}
  >
    {t('step:forward')}<ChevronRight size={17} />
  </Button>
  <SegmentedControl label={t('step:unit.label')} options={units} bind:value={preferences.by} />
  <span class="gap"></span>
  <Button icon={isMoving ? Pause : Play} onclick={() => (isMoving ? stepping.halt() : stepping.play())}>
    <span class="steady collapsible">{t(isMoving ? 'step:pause' : 'step:play')}</span>
  </Button>
  <Select label={t('step:speed.label')} hideLabel options={speeds} bind:value={preferences.speed} />
  <span class="gap"></span>
  <Button
    icon={Rewind}
    label={t('step:breakpoints.previous')}
    disabled={atStart || count === 0}
    onclick={() => stepping.go({ kind: 'back', by: 'breakpoint' })}
  />
  <Button icon={CircleDot} title={t('step:breakpoints.short')} onclick={() => (showsBreakpoints = true)}>
    <span class="collapsible">{t('step:breakpoints.short')}{count > 0 ? ' · ' : ''}</span>{count || ''}
  </Button>
  <Button
    icon={FastForward}
    label={t('step:breakpoints.next')}
    disabled={atEnd || count === 0}
    onclick={() => stepping.go({ kind: 'forward', by: 'breakpoint' })}
  />
  <Menu variant="quiet" icon={Tags} label={t('step:vocabulary.label')} items={vocabularies} />
</div>

{#if showsBreakpoints}<Breakpoints {stepping} onclose={() => (showsBreakpoints = false)} />{/if}

<style>
  .toolbar {
    gap: 6px;
    font-size: var(--text-m);
  }

  .gap {
    flex: 1;
  }

  .steady {
    min-width: 3em;
  }

  /* Keeps the toolbar on one line; the labels remain the buttons' accessible names. */
  @container stage (width < 1000px) {
    .collapsible {
      position: absolute;
      width: 1px;
      min-width: 0;
      overflow: hidden;
      clip-path: inset(50%);
    }
  }
</style>
