/** Savevalues, logic switches and matrices. */
import { elements, entityValues, getDefinition } from './entities.ts';
import { examineEntity, notifyEntityChange } from './retry-chains.ts';
import { gpssPlan, throwGpssError } from './state.ts';

/** `sign` is 1 to add `value`, -1 to subtract it, and 0 to replace. */
function applySign(previous: number, sign: number, value: number): number {
  return sign === 0 ? value : previous + sign * value;
}

export function writeSavevalue(slot: number, sign: number, value: number): void {
  entityValues[slot] = applySign(entityValues[slot], sign, value);
  notifyEntityChange(slot);
}

export function invertSwitch(slot: number): void {
  writeSavevalue(slot, 0, 1 - entityValues[slot]);
}

/** Indices start at 1, and omitted ones are 1. */
export function getElementIndex(dimensions: ArrayLike<number>, indices: readonly number[]): number {
  let offset = 0;
  for (let i = 0; i < Math.max(dimensions.length, indices.length); i++) {
    const index = Math.floor(indices[i] ?? 1);
    const size = dimensions[i] ?? 1;
    if (!(index >= 1 && index <= size)) throwGpssError('index-out-of-range', { index, size });
    offset = offset * size + index - 1;
  }
  return offset;
}

function locateElement(slot: number, indices: readonly number[]): number {
  const { dimensions, offset } = gpssPlan.matrices[getDefinition(slot)];
  return offset + getElementIndex(dimensions, indices);
}

export function readElement(slot: number, indices: readonly number[]): number {
  return elements[locateElement(examineEntity(slot), indices)];
}

export function writeElement(slot: number, indices: readonly number[], sign: number, value: number): void {
  const index = locateElement(slot, indices);
  elements[index] = applySign(elements[index], sign, value);
  notifyEntityChange(slot);
}

export function fillMatrix(slot: number, value: number): void {
  const { offset, size } = gpssPlan.matrices[getDefinition(slot)];
  elements.fill(value, offset, offset + size);
  notifyEntityChange(slot);
}
