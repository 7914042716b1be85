/** Locates the transactions of a GPSS model on its scheme. */
import type { Inspector } from '../../debugger/inspector.ts';
import { getStaticLabel, KIND_BY_BLOCK } from '../../ir/gpss/entities.ts';
import type { GpssModel } from '../../ir/gpss/model.ts';
import { QUEUEING } from '../../kernel/codes.ts';
import type { GpssKernelView } from '../../kernel/inspection.ts';
import type { Graph, GraphNode } from '../model/graph.ts';
import { getEntityKind } from './gpss-entities.ts';
import type { Locator } from './locator.ts';
import type { NodeState } from './state.ts';

export class TransactionLocator implements Locator {
  readonly #run: Inspector;
  readonly #graph: Graph;
  readonly #gpss: GpssModel;
  /** By 1-based block number. A block with an indirect address has a node for each entity. */
  readonly #nodesByBlock = new Map<number, GraphNode[]>();

  /** By 0-based block index: the parameter in operand A of a block that refers to an entity. */
  readonly #parameterNames: Record<number, string> = {};

  constructor(run: Inspector, graph: Graph, gpss: GpssModel) {
    [this.#run, this.#graph, this.#gpss] = [run, graph, gpss];
    gpss.blocks.forEach(({ type, operands: [operand] }, index) => {
      if (type in KIND_BY_BLOCK && operand?.kind === 'attribute' && operand.attribute === 'P')
        this.#parameterNames[index] = String(getStaticLabel(operand.entity));
    });
    for (const node of graph.nodes)
      for (const block of node.blocks) this.#nodesByBlock.getOrInsert(block + 1, []).push(node);
  }

  get #kernel(): GpssKernelView {
    return this.#run.kernel as GpssKernelView;
  }

  #findSlot(node: GraphNode): number | undefined {
    const kind = getEntityKind(this.#gpss, node);
    const { listEntities, getEntityName } = this.#kernel;
    return kind && listEntities(kind).find((slot) => getEntityName(slot) === node.label);
  }

  /** Of several nodes, returns the one whose entity `row` holds, or else the one that its parameter selects. */
  #findBlockNode(row: number, block: number): GraphNode | undefined {
    const nodes = this.#nodesByBlock.get(block) ?? [];
    if (nodes.length < 2) return nodes.at(0);
    const { getOwnerRow, findRecord, entityNumbers, describeTransaction } = this.#kernel;
    const slots = nodes.map((node) => this.#findSlot(node));
    const heldIndex = slots.findIndex((slot) => slot && (getOwnerRow(slot) === row || findRecord(row, -slot)));
    if (heldIndex >= 0) return nodes[heldIndex];
    const stationBlock = nodes[0].blocks.findLast((index) => index < block && index in this.#parameterNames) ?? -1;
    const parameter = describeTransaction(row).parameters.find(
      ({ name }) => name === this.#parameterNames[stationBlock],
    );
    return nodes.find((_, index) => entityNumbers[slots[index] ?? 0] === parameter?.value) ?? nodes[0];
  }

  createStationReaders(): Map<string, () => NodeState> {
    const readers = new Map<string, () => NodeState>();
    for (const node of this.#graph.nodes) {
      const slot = this.#findSlot(node);
      if (slot === undefined) continue;
      readers.set(node.id, () => {
        // Q and FV read the content and the availability of an entity of any kind.
        const { Q: getContent, FV: getAvailability } = this.#kernel.entityAttributes;
        const count = getContent(slot);
        if (node.kind === 'queue') return { count };
        const capacity = node.capacity ?? Math.max(1, count);
        return { count, capacity, down: getAvailability(slot) ? 0 : capacity };
      });
    }
    return readers;
  }

  listProcesses(): number[] {
    const { listTransactions, currentBlocks, time } = this.#kernel;
    return listTransactions()
      .filter((row) => currentBlocks[row] !== 0)
      .sort((a, b) => time[a] - time[b]);
  }

  #findNextNode(row: number): GraphNode | undefined {
    return this.#findBlockNode(row, this.#kernel.describeTransaction(row).next);
  }

  findNode(row: number, previousNode?: string): string | undefined {
    const { currentBlocks, phase, clock } = this.#kernel;
    let block = currentBlocks[row];
    if (block === 0) return this.#findNextNode(row)?.id;
    const node = this.#findBlockNode(row, block);
    // A refused transaction remains in its previous block, but is shown at the block that it waits for.
    if (row !== clock.active && phase[row] >= QUEUEING && node?.kind !== 'queue') {
      const awaitedNode = this.#findNextNode(row);
      if (awaitedNode?.kind === 'channel' || awaitedNode?.kind === 'gate') return awaitedNode.id;
    }
    if (!node && previousNode !== undefined) return previousNode;
    while (block > 0 && !this.#nodesByBlock.has(block)) block--;
    return this.#findBlockNode(row, block)?.id;
  }

  findExit(row: number): string | undefined {
    return this.#findNextNode(row)?.id;
  }
}
