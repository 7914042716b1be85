/** Determines which kernel features a GPSS model uses. */
import { STRING_PROCEDURE_ARITY } from '../../ir/gpss/expressions.ts';
import type { GpssBlock, GpssModel, GpssOperand, OperandKeyword } from '../../ir/gpss/model.ts';
import type { Features } from '../../kernel/config.ts';
import type { GpssConfig } from '../../kernel/gpss/codes.ts';

/** Returns every object in `root`, at any depth. */
function collectNodes(root: unknown, nodes: Record<string, unknown>[] = []): Record<string, unknown>[] {
  if (typeof root !== 'object' || root === null) return nodes;
  nodes.push(root as Record<string, unknown>);
  for (const child of Object.values(root)) collectNodes(child, nodes);
  return nodes;
}

export function getKeyword(operand: GpssOperand | null | undefined): OperandKeyword | null {
  return operand?.kind === 'keyword' ? operand.keyword : null;
}

/** Whether the block is a TEST or GATE without an alternative. */
export function isRefusingTest({ type, operands }: GpssBlock): boolean {
  return (type === 'TEST' && !operands[2]) || (type === 'GATE' && !operands[1]);
}

function canRetry(block: GpssBlock): boolean {
  const mode = block.type === 'TRANSFER' && getKeyword(block.operands[0]);
  return isRefusingTest(block) || mode === 'BOTH' || mode === 'ALL';
}

const SORTING_BLOCKS = new Set(['PRIORITY', 'ASSEMBLE', 'GATHER', 'MATCH', 'JOIN', 'ALTER', 'PREEMPT', 'FUNAVAIL']);
const CANCELLING_BLOCKS = new Set(['PREEMPT', 'FUNAVAIL', 'DISPLACE', 'ALTER']);

function needsSortedChains({ type, operands }: GpssBlock): boolean {
  if (type === 'GENERATE') return Boolean(operands[4]);
  return SORTING_BLOCKS.has(type) || (type === 'LINK' && getKeyword(operands[1]) !== 'FIFO');
}

export function selectGpssFeatures({ blocks }: GpssModel): Partial<Features> {
  return {
    priorities: blocks.some(needsSortedChains),
    cancelling: blocks.some(({ type }) => CANCELLING_BLOCKS.has(type)),
    massTies: false,
  };
}

export interface GpssAnalysis extends Pick<
  GpssConfig,
  'hasRetries' | 'hasBlockReads' | 'hasTraceBlocks' | 'hasStringCalls'
> {
  /** The names that a procedure assigns; the entities that they denote cannot be cached. */
  readonly assignedNames: ReadonlySet<unknown>;
}

export function analyzeGpssModel(model: GpssModel): GpssAnalysis {
  const nodes = collectNodes(model);
  const targets = nodes.filter(({ kind }) => kind === 'assign').map(({ target }) => target as { name?: string });
  return {
    hasRetries: model.blocks.some(canRetry),
    hasBlockReads: nodes.some(
      ({ attribute, operator }) =>
        attribute === 'N' || attribute === 'W' || attribute === 'MB' || operator === 'M' || operator === 'NM',
    ),
    hasTraceBlocks: model.blocks.some(({ type }) => type === 'TRACE'),
    hasStringCalls: nodes.some(
      ({ kind, name }) => kind === 'call' && Object.hasOwn(STRING_PROCEDURE_ARITY, name as string),
    ),
    assignedNames: new Set(targets.map(({ name }) => name)),
  };
}
