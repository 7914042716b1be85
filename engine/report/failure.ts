import type { Translate } from '../base/i18n/message.ts';
import { printNumber } from '../base/numbers/print.ts';
import type { Failure } from '../simulator/replication.ts';

/** Formats a runtime error with the time, seed and replication that reproduce it. */
export function formatRunFailure({ code, params, time, process, seed, replication }: Failure, t: Translate): string {
  const context = { time: printNumber(time), process: process ?? '', seed, replication };
  return `${t(`runtime:${code}`, params)} ${t(process === null ? 'system:failed-at' : 'system:failed-in', context)}`;
}
