/**
 * Finds the `exit` statements that are balking: those under an `if` that reads the occupancy of a resource or list
 * which the process would otherwise go on to request or join.
 *
 * A set of requests is a bit mask, with one bit for each distinct target that the process type requests.
 */
import type { Block, Expression, Ref, Statement } from '../../../ir/nodes.ts';
import type { CheckedModel, ProcessType } from '../../../ir/model.ts';
import { listIrNodes, listChildBlocks } from '../../../ir/traversal.ts';
import { hasTrait } from '../../../ir/statement-traits.ts';
import { listNamedResources } from '../../../ir/requests.ts';

type CodeNode = Expression | Statement;

/** A resource or list. A subscript that is not a literal is null, and matches any cell. */
interface Target {
  readonly table: 'resources' | 'lists';
  readonly index: number;
  readonly subscripts: readonly (number | null)[];
}

/** The requests that are reachable after each way of leaving a block. */
type Successors = Readonly<Record<'next' | 'break' | 'continue' | 'return', bigint>>;

const OCCUPANCY_PROPERTIES: ReadonlySet<string> = new Set(['queue', 'busy', 'free', 'size', 'empty']);

function createTarget(table: Target['table'], { index, subscripts }: Ref): Target {
  return { table, index, subscripts: subscripts.map((item) => (item.kind === 'literal' ? Number(item.value) : null)) };
}

function listRequestedTargets(node: CodeNode): Target[] {
  if (hasTrait(node, 'requestsResource')) return listNamedResources(node).map((ref) => createTarget('resources', ref));
  const joinsList =
    node.kind === 'waitIn' || node.kind === 'batch' || (node.kind === 'put' && node.process.kind === 'self');
  return joinsList ? [createTarget('lists', node.list)] : [];
}

function getInspectedTarget(node: CodeNode): Target | null {
  if (node.kind !== 'resourceProperty' && node.kind !== 'listProperty') return null;
  if (!OCCUPANCY_PROPERTIES.has(node.property)) return null;
  return createTarget(node.kind === 'listProperty' ? 'lists' : 'resources', node.ref);
}

function canAlias(first: Target, second: Target): boolean {
  return (
    first.table === second.table &&
    first.index === second.index &&
    first.subscripts.every((value, i) => value === null || (second.subscripts[i] ?? value) === value)
  );
}

class BalkingAnalysis {
  readonly #model: CheckedModel;
  readonly #requests = new Map<string, { readonly target: Target; readonly bit: bigint }>();
  /** The expressions that are assigned to each local, by its index. */
  readonly #localValues = new Map<number, Expression[]>();
  /** The `if` statements whose condition inspects a target that is requested later. */
  readonly #guards = new Set<Statement>();

  constructor(model: CheckedModel, nodes: readonly CodeNode[]) {
    this.#model = model;
    for (const node of nodes) {
      if (node.kind === 'assign' && node.target.kind === 'local')
        this.#localValues.getOrInsert(node.target.index, []).push(node.value);
      if (node.kind === 'procedure')
        for (const { local, value } of node.bindings) this.#localValues.getOrInsert(local, []).push(value);
    }
  }

  #getRequestBit(node: CodeNode): bigint {
    const getBit = (target: Target): bigint =>
      this.#requests.getOrInsert(JSON.stringify(target), { target, bit: 1n << BigInt(this.#requests.size) }).bit;
    return listRequestedTargets(node).reduce((mask, target) => mask | getBit(target), 0n);
  }

  /** Follows the locals, levels and functions that `condition` reads. */
  #inspectsRequest(condition: Expression, requestMask: bigint): boolean {
    const { levels, functions } = this.#model;
    const ownExpressions = new Set([condition]);
    // The locals of a level or a function belong to another scope, so they are not followed.
    const sharedExpressions = new Set<Expression>();
    for (const expressions of [ownExpressions, sharedExpressions]) {
      for (const node of expressions.values().flatMap(listIrNodes)) {
        if (node.kind === 'level') sharedExpressions.add(levels[node.index].value);
        if (node.kind === 'call') sharedExpressions.add(functions[node.index].value);
        if (node.kind === 'local' && expressions === ownExpressions)
          for (const value of this.#localValues.get(node.index) ?? []) ownExpressions.add(value);
        const inspected = getInspectedTarget(node);
        if (
          inspected &&
          this.#requests.values().some(({ target, bit }) => bit & requestMask && canAlias(target, inspected))
        )
          return true;
      }
    }
    return false;
  }

  /** A backward pass that fills `#guards`. Returns the requests that are reachable from the start of `block`. */
  findGuards(block: Block, successors: Successors): bigint {
    return block.reduceRight((next, item) => this.#visitBackward(item, { ...successors, next }), successors.next);
  }

  #visitBackward(statement: Statement, successors: Successors): bigint {
    const { next } = successors;
    if (hasTrait(statement, 'loops')) {
      const loopMask = listIrNodes(statement.body).reduce((mask, node) => mask | this.#getRequestBit(node), next);
      return next | this.findGuards(statement.body, { ...successors, next: loopMask, continue: loopMask, break: next });
    }
    switch (statement.kind) {
      case 'exit':
      case 'stop':
        return 0n;
      case 'break':
      case 'continue':
      case 'return':
        return successors[statement.kind];
      case 'procedure':
        return this.findGuards(statement.body, { ...successors, return: next });
      default: {
        const isBranch = statement.kind === 'if' || statement.kind === 'choose';
        const requestMask = listChildBlocks(statement).reduce(
          (mask, block) => mask | this.findGuards(block, successors),
          isBranch ? 0n : next | this.#getRequestBit(statement),
        );
        if (statement.kind === 'if' && requestMask && this.#inspectsRequest(statement.condition, requestMask))
          this.#guards.add(statement);
        return requestMask;
      }
    }
  }

  /** A forward pass. `isBalking` holds under a guard until the process may have been served, there or elsewhere. */
  markExits(block: Block, isBalking: boolean): void {
    for (const statement of block) {
      if (isBalking && statement.kind === 'exit') Object.assign(statement, { countsAs: statement.countsAs ?? 'lost' });
      for (const child of listChildBlocks(statement)) this.markExits(child, isBalking || this.#guards.has(statement));
      isBalking &&= !canContinueServed(statement);
    }
  }
}

/** Whether execution can pass a request in `statement` and then reach the statement after it. */
function canContinueServed(statement: Statement): boolean {
  if (listRequestedTargets(statement).length > 0) return true;
  return listChildBlocks(statement).some((block) => block.at(-1)?.kind !== 'exit' && block.some(canContinueServed));
}

function markProcessType(model: CheckedModel, { body }: ProcessType): void {
  const nodes = listIrNodes(body);
  if (!nodes.some(({ kind }) => kind === 'exit')) return;
  const analysis = new BalkingAnalysis(model, nodes);
  analysis.findGuards(body, { next: 0n, break: 0n, continue: 0n, return: 0n });
  analysis.markExits(body, false);
}

/** Sets `countsAs` to `lost` on each balking `exit` of `model` that does not state it. `model` must have no errors. */
export function markBalkingExits(model: CheckedModel): void {
  for (const processType of model.processTypes) markProcessType(model, processType);
}
