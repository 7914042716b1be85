/** What the deadlock detector reads from the model's code, given a process's resume point. */
import type { CompiledModel } from '../../compiler/compile.ts';
import { evaluateConstantNumber } from '../../ir/constant-value.ts';
import type { Block, Expression, Ref, Statement } from '../../ir/nodes.ts';
import type { Span } from '../../ir/model.ts';
import { listIrNodes, listChildBlocks } from '../../ir/traversal.ts';
import { hasTrait } from '../../ir/statement-traits.ts';

export type CodeNode = Expression | Statement;

const isSameSpan = (a: Span, b: Span): boolean => a.from === b.from && a.to === b.to;

/** The cells that `ref` can denote: one if its subscripts are constant, otherwise all of the resource's. */
export function listResourceCells({ model, layout }: CompiledModel, { index, subscripts }: Ref): number[] {
  const { dimensions } = model.resources[index];
  const firstCell = layout.resources[index];
  const offset = subscripts.reduce(
    (sum, subscript, i) => sum * dimensions[i] + evaluateConstantNumber(subscript) - 1,
    0,
  );
  if (!Number.isNaN(offset)) return [firstCell + offset];
  return Array.from({ length: layout.resources[index + 1] - firstCell }, (_, i) => firstCell + i);
}

/** The statements of `block` that can run from the one at `span` on, itself included. Null if none is at `span`. */
export function listRemainingStatements(block: Block, span: Span): Statement[] | null {
  for (const [index, statement] of block.entries()) {
    if (isSameSpan(statement.span, span)) return block.slice(index);
    // An inlined procedure repeats its spans, so several child blocks can match.
    const inner = listChildBlocks(statement).flatMap((child) => listRemainingStatements(child, span) ?? []);
    if (inner.length === 0) continue;
    return [...(hasTrait(statement, 'loops') ? [statement] : inner), ...block.slice(index + 1)];
  }
  return null;
}

const useStatementCache = new WeakMap<CompiledModel, Map<number, Extract<Statement, { kind: 'use' }>>>();

/** The units held in the `use` at resume point `step`, if its resource keeps no grants and the code fixes them. */
export function findUnrecordedGrant(compiled: CompiledModel, step: number): { resource: number; units: number } | null {
  const statementsByOffset = useStatementCache.getOrInsertComputed(
    compiled,
    ({ model }) =>
      new Map(listIrNodes(model.processTypes).flatMap((node) => (node.kind === 'use' ? [[node.span.from, node]] : []))),
  );
  const statement = statementsByOffset.get(compiled.steps[step]?.span.from ?? -1);
  if (!statement || statement.group) return null;
  const [resource, ...otherCells] = listResourceCells(compiled, statement.resource);
  if (otherCells.length > 0 || compiled.plan.resources.keepsGrants[resource]) return null;
  return { resource, units: (statement.units && evaluateConstantNumber(statement.units)) || 1 };
}
