import type { Breakpoint } from '../../../engine/debugger/navigation/goals.ts';
import { formatNumber, t } from '../../platform/locale.svelte.ts';

/** `text` is the model text. */
export function describeBreakpoint(breakpoint: Breakpoint, text: string): string {
  const key = `step:breakpoints.on.${breakpoint.kind}`;
  if (breakpoint.kind === 'step') return t(key, { line: text.slice(0, breakpoint.from).split('\n').length });
  return t(key, 'every' in breakpoint ? { every: formatNumber(breakpoint.every, 10) } : breakpoint);
}
