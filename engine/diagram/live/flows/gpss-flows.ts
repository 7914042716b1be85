/**
 * Assigns the block counts of a GPSS run to the edges of its scheme. The jumps into a block add up to its arrivals, and
 * the jumps out of it to its departures; these equations are solved by substitution.
 */
import type { BlockType, GpssModel } from '../../../ir/gpss/model.ts';
import type { CheckedModel } from '../../../ir/model.ts';
import { describeBlocks, type DescribedBlock } from '../../model/gpss-blocks.ts';
import { findUnlinkedChain } from '../../model/gpss-scheme.ts';
import type { GraphNode } from '../../model/graph.ts';
import { createEdgeFinder, sumValues, type EdgeTotal, type Scheme } from './edge-total.ts';

/** A way between blocks, by zero-based index. -1 is an unknown block, or outside the model. */
interface Jump {
  readonly source: number;
  readonly target: number;
  /** False if the source block sends another transaction, or a copy, than the one in it. */
  readonly isDeparture: boolean;
  readonly isSignal: boolean;
  count: number;
}

const RELATIVE_TOLERANCE = 1e-9;
/** A transaction can leave these blocks by no exit of theirs. */
const CONSUMING_TYPES: readonly BlockType[] = ['TERMINATE', 'ASSEMBLE', 'LINK'];
const SEIZING_TYPES: readonly BlockType[] = ['SEIZE', 'PREEMPT', 'ENTER'];

const createJump = (source: number, target: number, isDeparture = true, isSignal = false): Jump => ({
  source,
  target,
  isDeparture,
  isSignal,
  count: NaN,
});

function listStaticJumps({ index, type, operands, exits }: DescribedBlock): Jump[] {
  const mode = operands.at(0);
  // The scheme also connects a subroutine call to the block that the subroutine returns to.
  const isCall = type === 'TRANSFER' && mode?.kind === 'keyword' && mode.keyword === 'SBR';
  return [
    ...exits
      .filter(({ kind }) => !isCall || kind === 'alternative')
      .map(({ target, kind }) => createJump(index, target, kind !== 'signal', kind === 'signal')),
    ...(type === 'SPLIT' && !operands.at(1) ? [createJump(index, index + 1, false)] : []),
    ...(type === 'GENERATE' ? [createJump(-1, index)] : []),
    ...(CONSUMING_TYPES.includes(type) ? [createJump(index, -1)] : []),
  ];
}

function canDisplace({ type, operands }: DescribedBlock): boolean {
  if (type === 'FUNAVAIL') return [2, 5, 7].some((position) => operands.at(position));
  return type === 'DISPLACE' || (type === 'PREEMPT' && Boolean(operands.at(2)));
}

/** Sets the `count` of the copies that leave each SPLIT whose number of copies is a constant. */
function countCopies(blocks: readonly DescribedBlock[], jumps: readonly Jump[], flowCounts: readonly number[]): void {
  for (const jump of jumps.filter(({ isDeparture }) => !isDeparture)) {
    const { type, operands, index } = blocks[jump.source];
    const operand = operands.at(0);
    if (type === 'SPLIT' && operand?.kind === 'number') jump.count = Math.trunc(operand.value) * flowCounts[2 * index];
  }
}

/** With `assumesLeaks`, any block can lose transactions, and any block that a computed jump can reach can gain some. */
function listJumps(blocks: readonly DescribedBlock[], flowCounts: readonly number[], assumesLeaks: boolean): Jump[] {
  const jumps = blocks.flatMap(listStaticJumps);
  if (!assumesLeaks) countCopies(blocks, jumps, flowCounts);
  const destinations = blocks.filter(
    ({ label, index, type }) => type !== 'GENERATE' && (label !== null || blocks[index - 1]?.type === 'TRANSFER'),
  );
  const computed = blocks.filter(({ type, exits }) => type === 'TRANSFER' && exits.length === 0);
  const displaces = blocks.some(canDisplace);
  const leaking = blocks.filter(({ type }) => assumesLeaks || (displaces && type === 'ADVANCE'));
  const hasUnknownOrigins = assumesLeaks || blocks.some((block) => block.type === 'FUNAVAIL' && canDisplace(block));
  return [
    ...jumps,
    ...computed.flatMap(({ index }) => destinations.map((target) => createJump(index, target.index))),
    ...leaking.map(({ index }) => createJump(index, -1)),
    ...(hasUnknownOrigins ? destinations.map(({ index }) => createJump(-1, index)) : []),
  ];
}

/** Sets the `count` of each of `jumps` that `flowCounts` determines. Returns false if they contradict it. */
function solveJumps(jumps: readonly Jump[], flowCounts: readonly number[]): boolean {
  const equations = flowCounts.map((total) => ({ total, terms: [] as Jump[] }));
  const listEquations = ({ source, target, isDeparture }: Jump) =>
    [2 * target, isDeparture ? 2 * source + 1 : -1].flatMap((index) => equations[index] ?? []);
  for (const jump of jumps) for (const { terms } of listEquations(jump)) terms.push(jump);
  const pending = [...equations];
  for (let equation = pending.pop(); equation; equation = pending.pop()) {
    const { total, terms } = equation;
    const unknowns = terms.filter(({ count }) => Number.isNaN(count));
    const rest = total - sumValues(terms.map(({ count }) => count || 0));
    const isZero = Math.abs(rest) <= RELATIVE_TOLERANCE * total;
    if (!isZero && (rest < 0 || unknowns.length === 0)) return false;
    for (const jump of isZero || unknowns.length === 1 ? unknowns : []) {
      jump.count = isZero ? 0 : rest;
      pending.push(...listEquations(jump));
    }
  }
  return true;
}

export function listGpssTotals(
  model: CheckedModel,
  gpss: GpssModel,
  scheme: Scheme,
  flowCounts: readonly number[],
): EdgeTotal[] {
  if (flowCounts.length !== 2 * gpss.blocks.length) return [];
  // Only the exits are read, and they depend on neither the text nor the language.
  const blocks = describeBlocks({ model, text: '', t: (key) => key }, gpss);
  const jumps =
    [false, true]
      .values()
      .map((assumesLeaks) => listJumps(blocks, flowCounts, assumesLeaks))
      .find((each) => solveJumps(each, flowCounts)) ?? [];
  const jumpsBySource = Map.groupBy(
    jumps.filter(({ target }) => target >= 0),
    ({ source }) => source,
  );
  const nodesByBlock = blocks.map((): GraphNode[] => []);
  for (const node of scheme.nodes) for (const block of node.blocks) nodesByBlock[block].push(node);

  /** Skips the blocks without a node. A channel is entered only at the block that seizes it. */
  const listNextNodes = (firstBlock: number): GraphNode[] => {
    const reached = new Set([firstBlock]);
    for (const block of reached) {
      if (nodesByBlock[block].length > 0) continue;
      for (const { target } of jumpsBySource.get(block) ?? []) reached.add(target);
    }
    return [...reached].flatMap((block) =>
      nodesByBlock[block].filter(({ kind }) => kind !== 'channel' || SEIZING_TYPES.includes(blocks[block].type)),
    );
  };
  const findEdges = createEdgeFinder(scheme);
  return blocks.flatMap((block) => {
    const { index, segment } = block;
    const chain = findUnlinkedChain(scheme.nodes, block);
    return (nodesByBlock[index].length > 0 ? (jumpsBySource.get(index) ?? []) : []).map(
      ({ target, isSignal, count }) => ({
        edges:
          isSignal && chain
            ? findEdges({ nodes: [chain], kind: 'flow' }, listNextNodes(target), blocks[chain.blocks[0]].segment)
            : findEdges(
                { nodes: nodesByBlock[index], kind: isSignal ? 'signal' : 'flow' },
                listNextNodes(target),
                segment,
              ),
        count,
      }),
    );
  });
}
