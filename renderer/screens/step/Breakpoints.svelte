<script lang="ts">
  import { readTypedNumber, findAmbiguousComma } from '../../../engine/base/i18n/typed-number.ts';
  import type { Breakpoint } from '../../../engine/debugger/navigation/goals.ts';
  import { extractTypeName, validateActorPattern } from '../../../engine/debugger/names.ts';
  import Dialog from '../../controls/Dialog.svelte';
  import { t } from '../../platform/locale.svelte.ts';
  import AddField from './AddField.svelte';
  import { describeBreakpoint } from './breakpoint-text.ts';
  import { findExpressionError } from './expression-error.ts';
  import { probes } from './probes.svelte.ts';
  import RemovableList from './RemovableList.svelte';
  import type { Stepping } from './stepping.svelte.ts';

  let { stepping, onclose }: { stepping: Stepping; onclose: () => void } = $props();
  const { subject, about } = $derived(stepping);

  function addBreakpoint(breakpoint: Breakpoint): null {
    if (!probes.has(breakpoint)) probes.toggle(breakpoint);
    return null;
  }

  const addCondition = async (expression: string) =>
    (await findExpressionError(subject, expression, 'bool')) ?? addBreakpoint({ kind: 'condition', expression });

  function addProcess(name: string) {
    const error = validateActorPattern(name, about);
    if (!error) return addBreakpoint({ kind: 'process', name });
    if (error !== 'unknown-name') return t(`stepping:pattern.${error}`, { type: extractTypeName(name) });
    return t('step:breakpoints.unknown', { known: about.actors.slice(0, 12).join(', ') });
  }

  const createIntervalHandler = (kind: 'time' | 'firings') => (text: string) => {
    const ambiguousComma = findAmbiguousComma(text);
    if (ambiguousComma) return t('diagnostics:unclear-comma', ambiguousComma);
    const every = readTypedNumber(text);
    if (kind === 'firings' && !Number.isInteger(every)) return t('step:breakpoints.integer');
    return every > 0 && every < Infinity ? addBreakpoint({ kind, every }) : t('step:breakpoints.positive');
  };
</script>

<Dialog title={t('step:breakpoints.title')} {onclose}>
  <AddField
    label={t('step:breakpoints.add.condition')}
    placeholder={subject.language === 'gpss' ? 'Q$LINE > 3' : 'Server.queue > 3'}
    onadd={addCondition}
  />
  <AddField label={t('step:breakpoints.add.process')} placeholder={about.actors[0]} onadd={addProcess} />
  <AddField label={t('step:breakpoints.add.time')} onadd={createIntervalHandler('time')} />
  {#if stepping.displayed?.view.net}<AddField
      label={t('step:breakpoints.add.firings')}
      onadd={createIntervalHandler('firings')}
    />{/if}
  <p class="muted">{t('step:breakpoints.add.step')}</p>
  <RemovableList
    items={probes.breakpoints.map((breakpoint) => describeBreakpoint(breakpoint, subject.text))}
    onremove={(index) => probes.toggle(probes.breakpoints[index])}
  />
</Dialog>
