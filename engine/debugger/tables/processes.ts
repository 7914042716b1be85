/** The rows of the process table, each with its wait reason. */
import type { Message, MessageParams } from '../../base/i18n/message.ts';
import {
  AWAITING,
  BATCHING,
  FOLLOWING,
  TAKING,
  DISPLACED,
  HOLDING,
  PASSIVE,
  QUEUEING,
  READY,
  REPAIR_CLAIM,
} from '../../kernel/codes.ts';
import type { Inspector } from '../inspector.ts';
import type { NamedValue, ProcessRow, ProcessState } from '../view.ts';
import { explainGroupWait } from './group-waits.ts';
import type { ProcessIndex } from './process-index.ts';

const MAX_ATTRIBUTE_COUNT = 40;
/** Of the queues of a request for `any` or `all`, only this many are described. */
const MAX_QUEUE_COUNT = 4;

const STATES: Readonly<Record<number, ProcessState>> = {
  [PASSIVE]: 'passive',
  [READY]: 'ready',
  [HOLDING]: 'holding',
  [DISPLACED]: 'displaced',
  [QUEUEING]: 'queueing',
  [AWAITING]: 'waiting',
  [BATCHING]: 'waiting',
  [FOLLOWING]: 'waiting',
  [TAKING]: 'waiting',
};

export const getProcessState = (phase: number): ProcessState => STATES[phase] ?? 'terminated';

const createMessage = (code: string, params: MessageParams = {}): Message => ({ code, params });

export class ProcessReader {
  /** Cache of the queued processes, by resource. */
  readonly #queues = new Map<number, number[]>();
  #listNameByRow: ReadonlyMap<number, string> | undefined;

  constructor(
    readonly run: Inspector,
    readonly census: ProcessIndex,
  ) {}

  readonly read = (row: number): ProcessRow => {
    const { kernel } = this.run;
    const state = row === kernel.clock.active ? 'active' : getProcessState(kernel.phase[row]);
    return {
      name: this.run.name(row),
      priority: kernel.getProcessPriority(row),
      state,
      why: this.#explainState(row, state),
      ...(state === 'terminated' ? { at: null, next: null } : this.run.getSourcePosition(row)),
      attributes: this.#readAttributes(row),
    };
  };

  #readAttributes(row: number): NamedValue[] {
    const { kernel, model } = this.run;
    return model.processTypes[kernel.type[row]].locals
      .flatMap(({ name, type, attribute }, i) =>
        attribute ? [{ name, value: this.run.decodeValue(kernel.locals[i][row], type) }] : [],
      )
      .slice(0, MAX_ATTRIBUTE_COUNT);
  }

  #explainState(row: number, state: ProcessState): Message[] {
    const { kernel } = this.run;
    const time = kernel.time[row];
    const timeout = kernel.isScheduled(row) ? [createMessage('gives-up', { time })] : [];
    switch (state) {
      case 'ready':
        return [time === kernel.clock.now ? createMessage('ready') : createMessage('ready-at', { time })];
      case 'holding':
        return [time === kernel.clock.now ? createMessage('hold-over') : createMessage('holding', { time })];
      case 'queueing':
        return [...this.#describeRequest(row), ...timeout];
      case 'displaced':
        return [createMessage('displaced', { remaining: kernel.remaining[row] }), this.#describeClaim(row)];
      case 'waiting': {
        if (kernel.phase[row] >= BATCHING) return explainGroupWait(this.run, row);
        const code = this.run.conditionHolds(row) ? 'condition-holds' : 'waiting';
        return [createMessage(code, { condition: this.run.getConditionText(row) }), ...timeout];
      }
      case 'passive': {
        const list = this.#findListName(row);
        return [list === undefined ? createMessage('passive') : createMessage('passive-in', { list })];
      }
      default:
        return [createMessage(state)];
    }
  }

  #describeRequest(row: number): Message[] {
    const { listRequestEntries, resourceByRow, requiresAll } = this.run.kernel;
    const entries = listRequestEntries(row);
    const positions = entries
      .slice(0, MAX_QUEUE_COUNT)
      .map((entry) => this.#describeQueuePosition(row, resourceByRow[entry]));
    if (entries[0] === row) return positions;
    return [createMessage(requiresAll[row] ? 'all-of' : 'any-of', { total: entries.length }), ...positions];
  }

  #describeClaim(row: number): Message {
    const { holdings, isClaim, resourceByRow, linkedRow, time } = this.run.kernel;
    const claim = holdings.members(row).findLast((holding) => isClaim[holding]) ?? row;
    if (isClaim[claim] !== REPAIR_CLAIM) return this.#describeQueuePosition(row, resourceByRow[claim]);
    const unit = linkedRow[claim];
    return createMessage('repair', { resource: this.run.name(unit), time: time[unit] });
  }

  #describeQueuePosition(row: number, cell: number): Message {
    const { kernel, name, resourceNames } = this.run;
    const queue = this.#queues.get(cell) ?? kernel.queueMembers(cell).map(kernel.getRequester);
    this.#queues.set(cell, queue);
    const resource = resourceNames[cell];
    const before = queue.indexOf(row);
    if (before > 0) return createMessage('behind', { resource, other: name(queue[before - 1]), place: before + 1 });
    if (kernel.peakCapacity[cell] > 0 && kernel.capacity[cell] === 0)
      return createMessage('first-off-shift', { resource });
    if (this.run.execution.compiled.plan.features.failures && kernel.getDownUnits(cell) > 0)
      return createMessage('first-failed', { resource });
    const holders = this.census.holders.get(cell);
    const [holder] = holders?.keys() ?? [];
    return holders?.size === 1
      ? createMessage('first-after', { resource, other: name(holder) })
      : createMessage('first', { resource });
  }

  #findListName(row: number): string | undefined {
    const { kernel, listNames } = this.run;
    this.#listNameByRow ??= new Map(
      listNames.flatMap((name, list) => kernel.lists.members(list).map((member) => [member, name] as const)),
    );
    return this.#listNameByRow.get(row);
  }
}
