/** Names, and entities. An entity is identified by its kind and number, and gets a slot on first use. */
import { ENTITY_KINDS } from '../../ir/gpss/entities.ts';
import { cells } from '../process-table.ts';
import { getLevelValue } from '../statistics/levels.ts';
import { WAITER_QUEUES } from '../storage/queues.ts';
import { allocateArray } from '../storage/memory.ts';
import { preventInlining } from '../prevent-inlining.ts';
import { type EntityReference, MAX_COMPUTED_ENTITIES } from './codes.ts';
import { gpssPlan, gpssState, truncateOperand, slotCount, throwGpssError } from './state.ts';

const { names, references, measuredCount } = gpssPlan;
const BUCKET_COUNT = 1 << (33 - Math.clz32(slotCount));

export const nameValues = allocateArray(Float64Array, names.length);
export const isNameSet = allocateArray(Uint8Array, names.length);
/** The slot of each reference, or 0 if it is unresolved. */
export const referenceSlots = allocateArray(Int32Array, references.length);
/** An open-addressing hash table of slots. */
export const slotBuckets = allocateArray(Int32Array, BUCKET_COUNT);

export function allocateSlotArray(): Float64Array {
  return allocateArray(Float64Array, slotCount, () => gpssState.usedSlotCount);
}

/** Indexes ENTITY_KINDS. */
export const entityKinds = allocateSlotArray();
/** 0 for an unused slot. */
export const entityNumbers = allocateSlotArray();
/** One more than the index of the entity's definition, or a storage's capacity; 0 if it is undefined. */
export const entityDefinitions = allocateSlotArray();
/** An entry count, or the value of a savevalue or logic switch. */
export const entityValues = cells;
export const entityMaxima = allocateSlotArray();
export const isUnavailable = allocateSlotArray();
/** The frequencies of tables and the elements of matrices. */
export const elements = allocateArray(Float64Array, gpssPlan.elementCount);

/** Each slot has two levels: 2 · slot is its content, and the next one its capacity. */
export function getContent(slot: number): number {
  return getLevelValue(2 * slot);
}

// Each slot has three of the kernel's priority queues, and each block one.
/** The delay chain, or the members of a user chain or group. */
export const getMainQueue = (slot: number): number => WAITER_QUEUES + 3 * slot;
export const getPendingQueue = (slot: number): number => WAITER_QUEUES + 3 * slot + 1;
export const getInterruptQueue = (slot: number): number => WAITER_QUEUES + 3 * slot + 2;
export const getMatchQueue = (block: number): number => WAITER_QUEUES + 3 * slotCount + block;

/** Returns 0 for a match queue. */
export function getQueueSlot(queue: number): number {
  return queue < getMatchQueue(0) ? ((queue - WAITER_QUEUES) / 3) | 0 : 0;
}

export function readName(name: number): number {
  if (!isNameSet[name]) writeName(name, gpssState.nextNameValue++);
  return nameValues[name];
}

export function writeName(name: number, value: number): void {
  isNameSet[name] = 1;
  nameValues[name] = value;
}

/** The EQU command. As in GPSS World, a new name consumes a system number, although it gets `value`. */
export function defineName(name: number, value: number): void {
  if (isNameSet[name]) referenceSlots.fill(0);
  else gpssState.nextNameValue++;
  writeName(name, value);
}

function matchesReference(reference: EntityReference, kind: number, number: number): boolean {
  if (reference.kind !== ENTITY_KINDS[kind]) return false;
  return number === (reference.name < 0 ? reference.number : nameValues[reference.name]);
}

function allocateSlot(kind: number, number: number): number {
  for (let slot = 1; slot <= measuredCount; slot++) {
    if (entityNumbers[slot] === 0 && matchesReference(references[slot - 1], kind, number)) return slot;
  }
  if (gpssState.usedSlotCount === slotCount) throwGpssError('gpss-too-many-entities', { limit: MAX_COMPUTED_ENTITIES });
  return gpssState.usedSlotCount++;
}

/** Returns the slot of entity `value` of `kind`, creating it if necessary. */
export function findEntity(kind: number, value: number): number {
  const number = truncateOperand(value, 1);
  let bucket = Math.imul(number * ENTITY_KINDS.length + kind, 0x9e3779b1) >>> Math.clz32(BUCKET_COUNT - 1);
  for (; slotBuckets[bucket] !== 0; bucket = (bucket + 1) & (BUCKET_COUNT - 1)) {
    const slot = slotBuckets[bucket];
    if (entityNumbers[slot] === number && entityKinds[slot] === kind) return slot;
  }
  const slot = allocateSlot(kind, number);
  entityKinds[slot] = kind;
  entityNumbers[slot] = number;
  return (slotBuckets[bucket] = slot);
}

export const resolveReference = preventInlining((index: number): number => {
  const { kind, name, number } = references[index];
  return (referenceSlots[index] = findEntity(ENTITY_KINDS.indexOf(kind), name < 0 ? number : readName(name)));
});

/** Returns the name that the system has numbered `number`, or else the number. */
export function formatNumberedName(number: number): string {
  return (number >= 10_000 && names[nameValues.indexOf(number)]) || String(number);
}

export function getEntityName(slot: number): string {
  const isNamed = (reference: EntityReference | undefined): boolean =>
    !!reference && reference.name >= 0 && matchesReference(reference, entityKinds[slot], entityNumbers[slot]);
  const reference = isNamed(references[slot - 1]) ? references[slot - 1] : references.find(isNamed);
  return reference ? names[reference.name] : formatNumberedName(entityNumbers[slot]);
}

function throwUndefinedEntity(slot: number): never {
  const command = ENTITY_KINDS[entityKinds[slot]].toUpperCase();
  return throwGpssError('gpss-undefined-entity', { name: getEntityName(slot), command });
}

/** Returns the index of the entity's definition. */
export function getDefinition(slot: number): number {
  return (entityDefinitions[slot] || throwUndefinedEntity(slot)) - 1;
}

export function setDefinition(slot: number, index: number): void {
  entityDefinitions[slot] = index + 1;
}
