/** The traversal of structured control flow that the scheme and the flowchart share. */
import type { Translate } from '../../base/i18n/message.ts';
import type { CheckedModel } from '../../ir/model.ts';
import type { Block, Statement } from '../../ir/nodes.ts';
import { listChildBlocks, listIrNodes } from '../../ir/traversal.ts';
import { addDetail, type Frontier, type GraphBuilder, type OpenEdge } from './graph-builder.ts';
import type { InsertionPoint, NodeKind } from './graph.ts';
import type { ObservedRoutes } from './observed-routes.ts';

export interface DiagramInput {
  readonly model: CheckedModel;
  /** The text that the spans of `model` refer to. */
  readonly text: string;
  readonly t: Translate;
  /** Without them, a computed subscript leads to every cell, and a computed GPSS jump nowhere. */
  readonly routes?: ObservedRoutes;
}

/** The declaration whose body is traversed. */
export interface Owner {
  readonly name: string;
  readonly body: Block;
  readonly processType: number | null;
}

type Jump = 'break' | 'continue' | 'return';

export abstract class ControlFlowWalker {
  protected readonly input: DiagramInput;
  protected readonly builder: GraphBuilder;
  protected readonly owner: Owner;
  readonly #ids = new Map<object, string>();
  /** The edges that leave the innermost loop or procedure by each kind of jump. */
  readonly #jumps: Record<Jump, OpenEdge[]> = { break: [], continue: [], return: [] };

  /** The statements being walked, outermost first. */
  readonly #ancestors: Statement[] = [];

  constructor(input: DiagramInput, builder: GraphBuilder, owner: Owner) {
    this.input = input;
    this.builder = builder;
    this.owner = owner;
    // Capacity changes are numbered apart from other assignments, which a scheme omits.
    const groups = Map.groupBy(listIrNodes(owner.body), (node) =>
      node.kind === 'assign' && node.target.kind === 'resourceProperty' ? 'capacity' : node.kind,
    );
    for (const [kind, nodes] of groups) {
      nodes.forEach((node, index) => this.#ids.set(node, `${owner.name}/${kind}#${index + 1}`));
    }
  }

  /** Adds a reachable statement other than a jump, and returns the frontier after it. */
  protected abstract walkStatement(statement: Statement, frontier: Frontier): Frontier;

  walkBlock(block: Block, entry: Frontier): Frontier {
    const blockStart = this.#findBlockStart(block);
    for (const edge of entry) edge.insertionPoint ??= blockStart;
    let frontier = entry;
    for (const statement of block) {
      if (frontier.length === 0) break;
      const { kind } = statement;
      if (kind === 'break' || kind === 'continue' || kind === 'return') {
        this.#jumps[kind].push(...frontier);
        return [];
      }
      this.#ancestors.push(statement);
      frontier = this.walkStatement(statement, frontier);
      this.#ancestors.pop();
      if (this.owner.processType !== null) this.#assignInsertionPoints(frontier, statement);
    }
    return frontier;
  }

  #findBlockStart(block: Block): InsertionPoint | undefined {
    const { processType } = this.owner;
    if (processType === null) return undefined;
    const parent = this.#ancestors.at(-1);
    if (!parent) return { offset: this.input.model.processTypes[processType].span.from, side: 0 };
    if (block.length > 0) return { offset: block[0].span.from, side: 'before' };
    return { offset: parent.span.from, side: listChildBlocks(parent).indexOf(block) };
  }

  /** An edge that leaves a station starts after the station's last statement, such as its `release`. */
  #assignInsertionPoints(frontier: Frontier, statement: Statement): void {
    for (const edge of frontier) {
      const node = this.builder.nodes.get(edge.source);
      const leavesStation = !edge.kind && node?.subject && node.statements.includes(statement);
      if (leavesStation || !edge.insertionPoint) edge.insertionPoint = { offset: statement.span.from, side: 'after' };
    }
  }

  protected getStatementId(statement: Statement): string {
    return this.#ids.get(statement) ?? this.owner.name;
  }

  /** Adds the node of `statement` after `frontier`, and returns its id. */
  protected appendNode(statement: Statement, frontier: Frontier, kind: NodeKind, label: string, suffix = ''): string {
    const { processType } = this.owner;
    const id = this.getStatementId(statement) + suffix;
    const node = this.builder.addNode({ id, kind, label, processType }, statement);
    // Routes that reach one statement with different arguments share its node.
    if (node.label !== label) addDetail(node, label);
    this.builder.connect(frontier, id, processType);
    return id;
  }

  /** The false edge is the alternative, unless `isInverted` is set. */
  protected createTestEdges(source: string, isInverted = false): [whenTrue: OpenEdge, whenFalse: OpenEdge] {
    const { t } = this.input;
    return [
      { source, label: t('diagram:yes'), kind: isInverted ? 'alternative' : undefined },
      { source, label: t('diagram:no'), kind: isInverted ? undefined : 'alternative' },
    ];
  }

  /** Returns the edges that start the next iteration, and those that leave the loop by `break`. */
  protected walkIteration(body: Block, entry: Frontier): { next: Frontier; breaks: Frontier } {
    const outer = { break: this.#jumps.break, continue: this.#jumps.continue };
    Object.assign(this.#jumps, { break: [], continue: [] });
    const end = this.walkBlock(body, entry);
    const result = { next: [...end, ...this.#jumps.continue], breaks: this.#jumps.break };
    Object.assign(this.#jumps, outer);
    return result;
  }

  /** Adds a loop that returns to `entry.source`. `exit` is absent if only `break` ends the loop. */
  protected walkLoop(body: Block, entry: OpenEdge, exit?: OpenEdge): Frontier {
    const { next, breaks } = this.walkIteration(body, [entry]);
    this.builder.connect(next, entry.source, this.owner.processType);
    return exit ? [exit, ...breaks] : breaks;
  }

  walkProcedure(body: Block, entry: Frontier): Frontier {
    const outer = this.#jumps.return;
    this.#jumps.return = [];
    const frontier = [...this.walkBlock(body, entry), ...this.#jumps.return];
    this.#jumps.return = outer;
    return frontier;
  }
}
