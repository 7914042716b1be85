/** Numeric tables that are constant during a run. */
import type { Table } from '../kernel/config.ts';

/**
 * The table gets its own ArrayBuffer, and so a fixed address that V8 can embed in code; a small typed array is
 * otherwise allocated on the heap.
 */
export function allocateTable(ArrayType: Int32ArrayConstructor | Float64ArrayConstructor, length: number): Table {
  return new ArrayType(new ArrayBuffer(length * ArrayType.BYTES_PER_ELEMENT));
}

export function createConstantTable(values: readonly number[] | Table): Table {
  const ArrayType = values.every((value) => (value | 0) === value) ? Int32Array : Float64Array;
  const table = allocateTable(ArrayType, values.length);
  table.set(values);
  return table;
}

export function createFlagTable(values: readonly boolean[]): Table {
  return createConstantTable(values.map(Number));
}
