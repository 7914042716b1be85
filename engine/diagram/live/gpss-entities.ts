import { KIND_BY_BLOCK, type EntityKind } from '../../ir/gpss/entities.ts';
import type { GpssModel } from '../../ir/gpss/model.ts';
import type { GraphNode } from '../model/graph.ts';

/** Returns the kind of the entity that a queue or a channel represents; the node's label is the entity's name. */
export function getEntityKind({ blocks }: GpssModel, node: GraphNode): EntityKind | undefined {
  return node.kind === 'queue' || node.kind === 'channel' ? KIND_BY_BLOCK[blocks[node.blocks[0]].type] : undefined;
}
