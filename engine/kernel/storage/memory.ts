/**
 * All run state is allocated through this module, so that a run can be reset, copied and resumed. Arrays never move or
 * grow. The operating system zeroes pages lazily, so unused capacity costs no memory.
 */
import { kernelCapacity } from '../config.ts';

type StateArray = Float64Array | Int32Array | Uint8Array;
type StateArrayConstructor<T extends StateArray> = {
  new (buffer: ArrayBuffer, offset: number): T;
  readonly BYTES_PER_ELEMENT: number;
};
type Scalars = Record<string, number>;

/** Can be restored into any kernel of the same model with at least the same capacity. */
export interface Snapshot {
  readonly arrays: readonly StateArray[];
  readonly registers: readonly Scalars[];
  readonly bytes: number;
}

// In bytes.
const PAGE = 4096;
const STAGGER = 3 * 64;

const areas: { readonly cells: StateArray; readonly extent: () => number }[] = [];
const records: { readonly current: Scalars; readonly initial: Scalars }[] = [];

/**
 * Registers named scalars as run state. They are object fields because a module variable would allocate on each store
 * of a double.
 */
export function allocateScalars<T extends Scalars>(current: T): T {
  records.push({ current, initial: { ...current } });
  return current;
}

/** Allocates a zero-filled array, of which only the first `extent()` elements are in use. */
export function allocateArray<T extends StateArray>(
  Type: StateArrayConstructor<T>,
  length: number,
  extent = (): number => length,
): T {
  // Large arrays are page-aligned, so without an offset the cells of one row would map to the same CPU cache set.
  const stagger = (areas.length * STAGGER) % PAGE;
  // An explicit buffer is needed because a small array constructed by length is on the JavaScript heap, with no fixed
  // address.
  const cells = new Type(new ArrayBuffer(stagger + length * Type.BYTES_PER_ELEMENT), stagger);
  if (length > 0) areas.push({ cells, extent });
  return cells;
}

export const rowCounts = allocateScalars({ used: 1, firstFree: 0, deferredFreeCount: 0 });
let rowBytes = 0;

/** Allocates `prefixLength` elements plus one per row. The column is empty unless `needed`. */
export function allocateColumn<T extends StateArray>(
  Type: StateArrayConstructor<T>,
  needed = true,
  prefixLength = 0,
): T {
  if (needed) rowBytes += Type.BYTES_PER_ELEMENT;
  return allocateArray(Type, needed ? prefixLength + kernelCapacity.rows : 0, () => prefixLength + rowCounts.used);
}

export function getBytesPerRow(): number {
  return rowBytes;
}

export function resetState(): void {
  for (const { cells, extent } of areas) cells.fill(0, 0, extent());
  for (const { current, initial } of records) Object.assign(current, initial);
}

export function getSnapshotBytes(): number {
  return areas.reduce((sum, { cells, extent }) => sum + extent() * cells.BYTES_PER_ELEMENT, 0);
}

/** With `copy: false`, the snapshot is a view that is valid only until the run continues. */
export function createSnapshot({ copy = true } = {}): Snapshot {
  return {
    arrays: areas.map(({ cells, extent }) => cells[copy ? 'slice' : 'subarray'](0, extent())),
    registers: records.map(({ current }) => ({ ...current })),
    bytes: getSnapshotBytes(),
  };
}

export function restoreSnapshot(saved: Snapshot): void {
  resetState();
  areas.forEach(({ cells }, i) => cells.set(saved.arrays[i]));
  records.forEach(({ current }, i) => Object.assign(current, saved.registers[i]));
}
