/**
 * Shares linked programs, and V8's optimised code for them, among the simulators of a thread. Compiled models with the
 * same source and kernel configuration differ only in the contents of their tables, which are copied in before a batch.
 */
import { LruCache } from '../base/lru-cache.ts';
import type { CompiledModel } from '../compiler/compile.ts';
import type { LinkedInstance } from '../compiler/link.ts';
import { allocateTable } from '../compiler/tables.ts';
import { computeInitialCapacity, createInitialInstance } from './capacity.ts';

const MAX_PROGRAM_COUNT = 6;
/** A program with more row storage is freed with its simulators. */
const MAX_CACHED_ROW_BYTES = 64_000_000;
/** A program is not reused for a model whose initial row count exceeds its capacity by more than this factor. */
const MAX_ROW_SHORTFALL = 2;

export interface SharedProgram {
  /** What `instance` is linked from. Its `data` is a private copy, which each user of the program overwrites. */
  readonly linkedModel: CompiledModel;
  instance: LinkedInstance;
  /** The tables that were last copied into `linkedModel.data`. */
  loadedData: CompiledModel['data'];
  isAcquired: boolean;
}

const programs = new LruCache<string, SharedProgram>(MAX_PROGRAM_COUNT);

/** Covers everything that linking reads, except the contents of the tables in `data`. */
function getProgramKey({ functions, program, plan, data, metrics }: CompiledModel): string {
  const shapes = data.map((entry) => (typeof entry === 'string' ? entry : [entry.BYTES_PER_ELEMENT, entry.length]));
  const configuration = JSON.stringify([plan, shapes, metrics.length], (_, value: unknown) =>
    value instanceof Int32Array || value instanceof Float64Array ? value.join() : value,
  );
  return `${configuration}\n${program}\n${functions}`;
}

function copyTables(source: CompiledModel['data'], destination: CompiledModel['data']): void {
  destination.forEach((table, i) => {
    if (typeof table !== 'string') table.set(source[i] as typeof table);
  });
}

function linkProgram(compiled: CompiledModel): SharedProgram {
  const data = compiled.data.map((entry) =>
    typeof entry === 'string'
      ? entry
      : allocateTable(entry instanceof Int32Array ? Int32Array : Float64Array, entry.length),
  );
  copyTables(compiled.data, data);
  const linkedModel = { ...compiled, data: Object.freeze(data) };
  return { linkedModel, instance: createInitialInstance(linkedModel), loadedData: compiled.data, isAcquired: false };
}

/** One simulator's access to a program that runs `compiled`. */
export class ProgramHandle {
  readonly #key: string;
  /** Keeps the program alive if the cache evicts or rejects it. */
  #lastProgram: SharedProgram | undefined;

  constructor(private readonly compiled: CompiledModel) {
    this.#key = getProgramKey(compiled);
  }

  /** Returns a program for exclusive use. Unless it is released, it is never used again. */
  acquire(): SharedProgram {
    const { data } = this.compiled;
    const program = this.#findIdleProgram() ?? linkProgram(this.compiled);
    programs.delete(this.#key);
    if (program.loadedData !== data) copyTables(data, program.linkedModel.data);
    program.loadedData = data;
    program.isAcquired = true;
    return (this.#lastProgram = program);
  }

  release(program: SharedProgram): void {
    const { kernel, capacity } = program.instance;
    kernel.traceState.listener = {};
    program.isAcquired = false;
    if (capacity.rows * kernel.getBytesPerRow() <= MAX_CACHED_ROW_BYTES) programs.set(this.#key, program);
  }

  #findIdleProgram(): SharedProgram | undefined {
    const minRowCount = computeInitialCapacity(this.compiled).rows / MAX_ROW_SHORTFALL;
    return [this.#lastProgram, programs.get(this.#key)].find(
      (program) => program && !program.isAcquired && program.instance.capacity.rows >= minRowCount,
    );
  }
}
