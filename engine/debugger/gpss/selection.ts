/** Explains the order of the current events chain. */
import type { Message } from '../../base/i18n/message.ts';
import { READY_CAUSES } from '../../kernel/gpss/codes.ts';
import type { GpssKernelView } from '../../kernel/inspection.ts';

const CAUSE_NAMES = Object.keys(READY_CAUSES);

/** Explains why `first` precedes `second`. The parameter `cause` is why `first` is on the chain. */
export function explainTransactionOrder(kernel: GpssKernelView, first: number, second: number | undefined): Message {
  const { readyCauses, getRowName, getProcessPriority } = kernel;
  const params = { first: getRowName(first), cause: CAUSE_NAMES[readyCauses[first]] };
  if (second === undefined) return { code: 'gpss-only', params };
  const pair = { ...params, second: getRowName(second) };
  const [priority, against] = [getProcessPriority(first), getProcessPriority(second)];
  if (priority !== against) return { code: 'priority', params: { ...pair, priority, against } };
  if (readyCauses[first] === READY_CAUSES.yielded) return { code: 'gpss-ahead', params: pair };
  const isDrawn = readyCauses[first] === READY_CAUSES.drawn && readyCauses[second] === READY_CAUSES.drawn;
  return { code: isDrawn ? 'gpss-tie-draw' : 'gpss-joined-earlier', params: pair };
}
