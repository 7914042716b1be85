/**
 * Waits in `batch` and `take`, for the wait-for graph. Such a wait ends when more processes join its list. If they can join
 * only while they hold some resource, the list's entry resource, it is in effect a wait for one unit of that resource.
 */
import type { CompiledModel } from '../../compiler/compile.ts';
import { evaluateConstantNumber } from '../../ir/constant-value.ts';
import type { Block, Statement } from '../../ir/nodes.ts';
import { listChildBlocks, listIrNodes } from '../../ir/traversal.ts';
import { BATCHING, NONE } from '../../kernel/codes.ts';
import type { KernelView } from '../../kernel/inspection.ts';
import { type CodeNode, listResourceCells } from './model-code.ts';

export interface GroupWait {
  /** The entry resources of the list. A new member needs each of them. */
  readonly resources: readonly number[];
  readonly startTime: number;
}

interface GuardedList {
  readonly index: number;
  readonly entryResources: readonly number[];
  /** The smallest count of a `take` from the list; null for the list of a `batch`. */
  readonly minTakeCount: number | null;
}

/** With any of these, the members of a list with takers can leave or join it in other ways. */
const LIST_CHANGING_KINDS = new Set<CodeNode['kind']>(['put', 'remove', 'clear', 'activate', 'interrupt']);

/** With any of these, a process may pass a `seize` without a unit, or hold one beyond the capacity. */
const canBypassSeize = (node: CodeNode): boolean =>
  node.kind === 'requeue' ||
  ('preempt' in node && node.preempt) ||
  (node.kind === 'assign' && node.target.kind === 'resourceProperty');

/** The resource cell that the process certainly holds after `statement`, if there is one. */
function findSeizedCell(compiled: CompiledModel, statement: Statement): number | null {
  if (statement.kind !== 'seize' || statement.group) return null;
  if (statement.otherwise && statement.otherwise.at(-1)?.kind !== 'exit') return null;
  const cells = listResourceCells(compiled, statement.resource);
  return cells.length === 1 && !compiled.model.resources[statement.resource.index].failures ? cells[0] : null;
}

const listReleasedCells = (compiled: CompiledModel, statement: Statement): number[] =>
  listIrNodes(statement)
    .flatMap((node) => (node.kind === 'release' ? (node.group?.members ?? [node.resource]) : []))
    .flatMap((ref) => listResourceCells(compiled, ref));

/** By list declaration: the resource cells that are held at every statement that joins it. */
function findEntryResources(compiled: CompiledModel): Map<number, ReadonlySet<number>> {
  const entryResources = new Map<number, ReadonlySet<number>>();
  const visitBlock = (block: Block, heldOnEntry: ReadonlySet<number>): void => {
    let held = heldOnEntry;
    for (const statement of block) {
      if (statement.kind === 'batch' || statement.kind === 'waitIn') {
        const { index } = statement.list;
        entryResources.set(index, held.intersection(entryResources.get(index) ?? held));
      }
      held = held.difference(new Set(listReleasedCells(compiled, statement)));
      for (const child of listChildBlocks(statement)) visitBlock(child, held);
      const cell = findSeizedCell(compiled, statement);
      if (cell !== null) held = held.union(new Set([cell]));
    }
  };
  for (const { body } of compiled.model.processTypes) visitBlock(body, new Set());
  return entryResources;
}

function findGuardedLists(compiled: CompiledModel): GuardedList[] {
  const { processTypes, sources, transitions, lists } = compiled.model;
  const nodes = lists.length > 0 ? listIrNodes([processTypes, sources, transitions]) : [];
  const groupStatements = nodes.filter((node) => node.kind === 'batch' || node.kind === 'take');
  if (groupStatements.length === 0 || nodes.some(canBypassSeize)) return [];
  const hasListChanges = nodes.some(({ kind }) => LIST_CHANGING_KINDS.has(kind));
  return [...findEntryResources(compiled)].flatMap(([index, resources]): GuardedList[] => {
    const statements = groupStatements.filter(({ list }) => list.index === index);
    if (resources.size === 0 || statements.length === 0) return [];
    const list = { index, entryResources: [...resources] };
    if (statements[0].kind === 'batch') return [{ ...list, minTakeCount: null }];
    const minTakeCount = Math.min(...statements.map(({ count }) => evaluateConstantNumber(count)));
    return hasListChanges || Number.isNaN(minTakeCount) ? [] : [{ ...list, minTakeCount }];
  });
}

const guardedListCache = new WeakMap<CompiledModel, GuardedList[]>();

/** By row: the list members and takers that can go on only if another process gets an entry resource. */
export function readGroupWaits(compiled: CompiledModel, kernel: KernelView): Map<number, GroupWait> {
  const waits = new Map<number, GroupWait>();
  const cellOffsets = compiled.layout.lists;
  for (const list of guardedListCache.getOrInsertComputed(compiled, findGuardedLists)) {
    const { index, entryResources: resources, minTakeCount } = list;
    for (let cell = cellOffsets[index]; cell < cellOffsets[index + 1]; cell++) {
      const members = kernel.lists.members(cell);
      const [leader = NONE] = members;
      const hasTimeout =
        kernel.phase[leader] === BATCHING && (leader === kernel.clock.active || kernel.isScheduled(leader));
      if (hasTimeout || members.length >= (minTakeCount ?? kernel.requiredCount[leader])) continue;
      for (const row of members) waits.set(row, { resources, startTime: kernel.insertionTimes[row] });
      if (minTakeCount === null) continue;
      for (const row of kernel.queueMembers(kernel.TAKER_QUEUES + cell)) {
        if (!compiled.plan.hasElse[kernel.step[row]])
          waits.set(row, { resources, startTime: kernel.takeStartTimes[row] });
      }
    }
  }
  return waits;
}

/** Returns `row` and the members of the batches that it leads, directly or not. They cannot go on before it does. */
export function listBatchRows({ firstFollower, nextFollower }: KernelView, row: number): number[] {
  const rows = [row];
  if (row >= firstFollower.length) return rows;
  for (const leader of rows) {
    for (let follower = firstFollower[leader]; follower !== NONE; follower = nextFollower[follower])
      rows.push(follower);
  }
  return rows;
}
