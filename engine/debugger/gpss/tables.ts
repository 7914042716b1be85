/** Reads the transactions, entities and block counts of a GPSS run. */
import type { Message } from '../../base/i18n/message.ts';
import { ENTITY_KINDS, type EntityKind } from '../../ir/gpss/entities.ts';
import type { GpssModel } from '../../ir/gpss/model.ts';
import { NONE } from '../../kernel/codes.ts';
import type { GpssKernelView } from '../../kernel/inspection.ts';
import type { Inspector } from '../inspector.ts';
import { CELL_PAGE, getPage } from '../tables/pagination.ts';
import { getProcessState } from '../tables/processes.ts';
import { type PageSelector, readSchedule } from '../tables/tables.ts';
import type { GpssView, ListRow, ProcessRow, ProcessState, ResourceRow, Tables } from '../view.ts';
import { formatAttribute } from './entities.ts';

const MAX_PARAMETER_COUNT = 40;
const MAX_LOCATED_TRANSACTIONS = 1000;

export class TransactionReader {
  constructor(
    readonly run: Inspector,
    readonly kernel: GpssKernelView,
  ) {}

  #getKind(slot: number): EntityKind {
    return ENTITY_KINDS[this.kernel.entityKinds[slot]];
  }

  #getState(row: number): ProcessState {
    const { clock, phase, currentBlocks } = this.kernel;
    if (row === clock.active) return 'active';
    return currentBlocks[row] === 0 ? 'ready' : getProcessState(phase[row]);
  }

  #explainState(row: number, state: ProcessState): Message {
    const { time, clock, waitQueues, getQueueSlot, getEntityName, getPendingQueue, residualTimes } = this.kernel;
    const slot = getQueueSlot(waitQueues[row]);
    switch (state) {
      case 'ready':
      case 'holding':
        if (time[row] === clock.now) return { code: 'ready', params: {} };
        return { code: state === 'ready' ? 'gpss-generated-at' : 'holding', params: { time: time[row] } };
      case 'queueing': {
        const code = waitQueues[row] === getPendingQueue(slot) ? 'gpss-pending' : 'gpss-delayed';
        return { code, params: { resource: getEntityName(slot) } };
      }
      case 'displaced':
        return { code: 'displaced', params: { remaining: residualTimes[row] } };
      case 'waiting':
        return { code: 'gpss-retry', params: {} };
      case 'passive':
        if (slot === 0) return { code: 'gpss-match', params: {} };
        return { code: 'gpss-linked', params: { list: getEntityName(slot) } };
      default:
        return { code: state, params: {} };
    }
  }

  readonly read = (row: number): ProcessRow => {
    const { priority, parameters } = this.kernel.describeTransaction(row);
    const state = this.#getState(row);
    return {
      name: this.run.name(row),
      priority,
      state,
      why: [this.#explainState(row, state)],
      ...this.run.getSourcePosition(row),
      attributes: parameters
        .slice(0, MAX_PARAMETER_COUNT)
        .map(({ name, value }) => ({ name: formatAttribute('P', name), value })),
    };
  };

  /** A storage does not record who holds its units. */
  #readResource(slot: number): ResourceRow {
    const { entityAttributes: attributes, listChain, getEntityName, ownerNumbers } = this.kernel;
    const isFacility = this.#getKind(slot) === 'facility';
    const busy = isFacility ? attributes.F(slot) : attributes.S(slot);
    const capacity = isFacility ? 1 : busy + attributes.R(slot);
    const owners = isFacility && busy ? [ownerNumbers[slot]] : [];
    const chains = (['pending', 'interrupt', 'delay'] as const).flatMap((chain) => listChain(chain, slot));
    return {
      name: getEntityName(slot),
      capacity,
      busy,
      down: attributes.FV(slot) ? 0 : capacity,
      holders: getPage(owners, CELL_PAGE, (number) => ({ name: `XN#${number}`, units: 1 })),
      queue: getPage(chains, CELL_PAGE, this.run.name),
    };
  }

  /** The size of a queue is its content, which differs from its member count if QUEUE has operand B. */
  #readList(slot: number, transactions: readonly number[]): ListRow {
    const { listChain, findRecord, getEntityName, entityAttributes } = this.kernel;
    const rows =
      this.#getKind(slot) === 'chain'
        ? listChain('user', slot)
        : transactions.filter((row) => findRecord(row, -slot) !== NONE);
    const members = getPage(rows, CELL_PAGE, this.run.name);
    return { name: getEntityName(slot), members: { ...members, total: entityAttributes.Q(slot) } };
  }

  #listTransactionsByNumber(): number[] {
    const { listTransactions, number } = this.kernel;
    return listTransactions().sort((a, b) => number[a] - number[b]);
  }

  readTables(selectPage: PageSelector): Tables {
    const { listEntities, getEntityName, entityAttributes, decodeValue } = this.kernel;
    const transactions = this.#listTransactionsByNumber();
    const valueSlots = [...listEntities('savevalue'), ...listEntities('switch')];
    return {
      ...readSchedule(this.run, selectPage),
      conditions: { rows: [], first: 0, total: 0 },
      processes: getPage(transactions, selectPage('processes'), this.read),
      resources: getPage(listResourceSlots(this.kernel), selectPage('resources'), (slot) => this.#readResource(slot)),
      lists: getPage([...listEntities('queue'), ...listEntities('chain')], selectPage('lists'), (slot) =>
        this.#readList(slot, transactions),
      ),
      variables: getPage(valueSlots, selectPage('variables'), (slot) => ({
        name: formatAttribute(this.#getKind(slot) === 'switch' ? 'LS' : 'X', getEntityName(slot)),
        value: decodeValue(entityAttributes.X(slot)),
      })),
    };
  }

  readBlocks({ blocks }: GpssModel): GpssView {
    const { countBlockContents, blockEntryCounts, currentBlocks } = this.kernel;
    const contents = countBlockContents();
    return {
      blocks: blocks.map(({ span: { from, to } }, i) => ({
        from,
        to,
        entryCount: blockEntryCounts[i + 1],
        currentCount: contents[i + 1],
      })),
      transactions: this.#listTransactionsByNumber()
        .filter((row) => currentBlocks[row] !== 0)
        .slice(0, MAX_LOCATED_TRANSACTIONS)
        .map((row) => ({ name: this.run.name(row), block: currentBlocks[row], state: this.#getState(row) })),
    };
  }
}

/** Returns the slots of the facilities and of the defined storages. */
export function listResourceSlots({ listEntities, entityDefinitions }: GpssKernelView): number[] {
  return [...listEntities('facility'), ...listEntities('storage').filter((slot) => entityDefinitions[slot] !== 0)];
}
