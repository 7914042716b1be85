/** The wait reason of a process in a `batch` or a `take`. */
import type { Message } from '../../base/i18n/message.ts';
import { BATCHING, FOLLOWING } from '../../kernel/codes.ts';
import type { Inspector } from '../inspector.ts';

export function explainGroupWait({ kernel, listNames, name, execution }: Inspector, row: number): Message[] {
  const { phase, requiredCount, time } = kernel;
  if (phase[row] === FOLLOWING) return [{ code: 'following', params: { other: name(kernel.batchLeader[row]) } }];
  const cell = kernel.awaitedList[row];
  const params = { list: listNames[cell], size: kernel.getLevelValue(execution.compiled.plan.levels.list + cell) };
  const listTimeout = (code: string, owner: number): Message[] =>
    kernel.isScheduled(owner) ? [{ code, params: { time: time[owner] } }] : [];
  if (phase[row] === BATCHING) {
    const leader = kernel.lists.first[cell];
    return [
      { code: 'batching', params: { ...params, required: requiredCount[leader] } },
      ...listTimeout('batch-closes', leader),
    ];
  }
  const head = kernel.queueFirst[kernel.TAKER_QUEUES + cell];
  return [
    {
      code: head === row ? 'taking' : 'taking-behind',
      params: { ...params, required: requiredCount[row], other: name(head) },
    },
    ...listTimeout('gives-up', row),
  ];
}
