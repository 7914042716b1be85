import type { CheckedModel } from '../../../ir/model.ts';
import type { Block, Statement } from '../../../ir/nodes.ts';
import { isJump, listCountedBlocks, listCountedSequences } from '../../../ir/statement-counters.ts';

/** The `flowCounts` of a run by statement and block of `model`. All are NaN if they do not belong to its counters. */
export class StatementCounts {
  readonly #counts = new Map<Statement | Block, number>();

  constructor(model: CheckedModel, flowCounts: readonly number[]) {
    const counters = [...listCountedSequences(model), ...listCountedBlocks(model).map((block) => [block])];
    if (counters.length !== flowCounts.length) return;
    counters.forEach((nodes, counter) => nodes.forEach((node) => this.#counts.set(node, flowCounts[counter])));
  }

  /** How often `statement` began. */
  getStartCount(statement: Statement): number {
    return this.#counts.get(statement) ?? NaN;
  }

  /** How often control reached the end of `block`. */
  getEndCount(block: Block): number {
    const last = block.at(-1);
    return this.#counts.get(block) ?? (!last ? NaN : isJump(last) ? 0 : this.getStartCount(last));
  }

  /** How often control reached position `index` of `block`, which may be its end. */
  getArrivalCount(block: Block, index = 0): number {
    return index < block.length ? this.getStartCount(block[index]) : this.getEndCount(block);
  }
}
