/**
 * Merges blocks that differ only in numeric literals into one template that reads the literals from a table. A model of
 * any size then runs a small amount of optimised code, which stays in the CPU cache.
 */
import { type Code, js, replaceLiterals } from '../code.ts';
import { extractLiterals } from '../printer.ts';
import { createConstantTable } from '../tables.ts';
import type { CompilationUnit } from './compilation-unit.ts';

/** Up to this count, functions are faster with their literals inlined. */
const MAX_UNMERGED_FUNCTION_COUNT = 2;

export interface MergedBlocks {
  /** The code of each template. It reads a block's literals from the table, starting at offset `at`. */
  readonly code: readonly Code[];
  /** Code for two tables indexed by block: its template index, and its value of `at`. */
  readonly templateIndices: Code;
  readonly offsets: Code;
  /** The mean number of table entries per block. */
  readonly stride: number;
}

/** The blocks that differ only in their literal slots. */
export interface BlockGroup {
  /** The code of the first block. */
  readonly code: Code;
  /** The length of the shared code, counting each literal as one character. */
  readonly templateLength: number;
  readonly blocks: { readonly blockIndex: number; readonly literals: readonly number[] }[];
}

export function groupByTemplate(blocks: readonly Code[]): BlockGroup[] {
  const groups = new Map<string, BlockGroup>();
  blocks.forEach((code, blockIndex) => {
    const { templateKey, literals } = extractLiterals(code);
    const group = groups.getOrInsert(templateKey, { code, templateLength: templateKey.length, blocks: [] });
    group.blocks.push({ blockIndex, literals });
  });
  return [...groups.values()];
}

/** The values of one literal slot in each block of a group, and their offset from `at` in the table. */
interface LiteralColumn {
  readonly offset: number;
  readonly values: readonly number[];
}

/** Returns each slot's column, or null if the slot is equal in all blocks. Slots with equal values share a column. */
function buildLiteralColumns({ blocks }: BlockGroup): (LiteralColumn | null)[] {
  const columns = new Map<string, LiteralColumn>();
  return blocks[0].literals.map((firstValue, slotIndex) => {
    const values = blocks.map(({ literals }) => literals[slotIndex]);
    if (values.every((value) => value === firstValue)) return null;
    return columns.getOrInsert(values.join(), { offset: columns.size, values });
  });
}

export function mergeSimilarBlocks(unit: CompilationUnit, groups: readonly BlockGroup[]): MergedBlocks {
  const blockCount = groups.reduce((sum, { blocks }) => sum + blocks.length, 0);
  const templateIndices = new Int32Array(blockCount);
  const offsets = new Int32Array(blockCount);
  const table: number[] = [];
  const slotColumns = groups.map(buildLiteralColumns);
  groups.forEach(({ blocks }, templateIndex) => {
    const columns = new Set(slotColumns[templateIndex].filter((column) => column !== null));
    blocks.forEach(({ blockIndex }, i) => {
      templateIndices[blockIndex] = templateIndex;
      offsets[blockIndex] = table.length;
      for (const { values } of columns) table.push(values[i]);
    });
  });
  const [integerTable, realTable] = [table.map((value) => value | 0), table].map((numbers) =>
    unit.addConstant(createConstantTable(numbers)),
  );
  const emitTableRead = ({ offset, values }: LiteralColumn): Code =>
    js`${values.every((value) => (value | 0) === value) ? integerTable : realTable}[at + ${offset}]`;
  return {
    code: groups.map(({ code }, templateIndex) => {
      let slotIndex = 0;
      return replaceLiterals(code, (value) => {
        const column = slotColumns[templateIndex][slotIndex++];
        return column ? emitTableRead(column) : value;
      });
    }),
    templateIndices: unit.addConstant(createConstantTable(templateIndices)),
    offsets: unit.addConstant(createConstantTable(offsets)),
    stride: table.length / blockCount,
  };
}

/** Defines a function that runs the element of `bodies` selected by its first argument, and returns its name. */
export function defineDispatcher(
  unit: CompilationUnit,
  parameters: readonly string[],
  bodies: readonly Code[],
): string {
  if (bodies.length <= MAX_UNMERGED_FUNCTION_COUNT) {
    const names = bodies.map((body) => unit.defineFunction(parameters, body));
    return unit.defineFunction(['which', ...parameters], unit.emitDispatch('which', names, parameters));
  }
  const { code, templateIndices, offsets, stride } = mergeSimilarBlocks(unit, groupByTemplate(bodies));
  const names = code.map((body) => unit.defineFunction(['at', ...parameters], body));
  // With a single template the offsets are evenly spaced, which avoids a table read that would miss the cache.
  const args = [code.length === 1 ? js`which * ${stride}` : js`${offsets}[which]`, ...parameters];
  return unit.defineFunction(['which', ...parameters], unit.emitDispatch(js`${templateIndices}[which]`, names, args));
}
