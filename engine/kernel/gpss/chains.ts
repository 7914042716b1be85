/** Read-only queries of the entities and chains, for the report and the debugger. */
import { ENTITY_KINDS, type EntityKind } from '../../ir/gpss/entities.ts';
import type { ChainRow } from '../../ir/gpss/report.ts';
import { HOLDING } from '../codes.ts';
import { created, getProcessPriority, number, phase, step } from '../process-table.ts';
import { time } from '../schedule/entries.ts';
import { listScheduledRows } from '../schedule/state-array.ts';
import { members } from '../storage/queues.ts';
import { getLabelBlock } from './codes.ts';
import {
  entityKinds,
  entityNumbers,
  formatNumberedName,
  getInterruptQueue,
  getMainQueue,
  getMatchQueue,
  getPendingQueue,
} from './entities.ts';
import { listParameters, recordOwners } from './records.ts';
import { listRetryChain } from './retry-chains.ts';
import { gpssState } from './state.ts';
import { decodeValue } from './strings.ts';
import { assemblySets, currentBlocks } from './transactions.ts';

/** Returns the slots of the existing entities of `kind`, by entity number. */
export function listEntities(kind: EntityKind): number[] {
  return Array.from({ length: gpssState.usedSlotCount }, (_, slot) => slot)
    .filter((slot) => entityNumbers[slot] !== 0 && ENTITY_KINDS[entityKinds[slot]] === kind)
    .sort((a, b) => entityNumbers[a] - entityNumbers[b]);
}

/** Returns the transactions' rows in chain order. `index` is a slot, or a block number for `match`. */
export function listChain(
  chain: 'delay' | 'user' | 'pending' | 'interrupt' | 'retry' | 'match',
  index: number,
): number[] {
  if (chain === 'retry') return listRetryChain(index);
  if (chain === 'interrupt') return members(getInterruptQueue(index)).map((claim) => recordOwners[claim]);
  return members(
    chain === 'match' ? getMatchQueue(index) : chain === 'pending' ? getPendingQueue(index) : getMainQueue(index),
  );
}

/** The current events chain excludes the active transaction. */
export function listEventChain(chain: 'current' | 'future'): number[] {
  return listScheduledRows().filter((row) => (phase[row] === HOLDING) === (chain === 'future'));
}

export function describeTransaction(row: number): ChainRow {
  return {
    transaction: number[row],
    priority: getProcessPriority(row),
    time: phase[row] === HOLDING || currentBlocks[row] === 0 ? time[row] : created[row],
    assemblySet: assemblySets[row],
    current: currentBlocks[row],
    next: getLabelBlock(step[row]),
    parameters: listParameters(row).map(([key, value]) => ({
      name: formatNumberedName(key),
      value: decodeValue(value),
    })),
  };
}
