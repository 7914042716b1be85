/**
 * The numeric values of a model, numbered in emission order. A value is inlined unless it is known to vary between
 * scenarios; it is then read from a table, so that those scenarios compile to the same source.
 */
import type { Table } from '../kernel/config.ts';
import type { Code } from './code.ts';
import { allocateTable } from './tables.ts';

export type LiteralType = 'int32' | 'float64';

/** The type of the table that holds each varying literal, by literal index. */
export type VaryingLiterals = ReadonlyMap<number, LiteralType>;

export function getLiteralType(value: number): LiteralType {
  return Object.is(value | 0, value) ? 'int32' : 'float64';
}

export class LiteralPool {
  readonly values: number[] = [];
  readonly #tables = new Map<LiteralType, { table: Table; code: Code; length: number }>();

  /** `addConstant` adds a table to the constant pool and returns the code that reads it. */
  constructor(
    private readonly varying: VaryingLiterals,
    private readonly addConstant: (table: Table) => Code,
  ) {}

  /** Returns the table element that holds `value`, or null if `value` is to be inlined. */
  add(value: number): { readonly table: Code; readonly index: number } | null {
    const type = this.varying.get(this.values.push(value) - 1);
    if (!type || (type === 'int32' && getLiteralType(value) !== type)) return null;
    const entry = this.#tables.getOrInsertComputed(type, () => {
      const table = allocateTable(type === 'int32' ? Int32Array : Float64Array, this.varying.size);
      return { table, code: this.addConstant(table), length: 0 };
    });
    entry.table[entry.length] = value;
    return { table: entry.code, index: entry.length++ };
  }
}
