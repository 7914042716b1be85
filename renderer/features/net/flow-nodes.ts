/** A drawing's shapes as nodes of Svelte Flow. Their sizes and handles are known, so nothing has to be measured. */
import { Position, type Node } from '@xyflow/svelte';
import type { PositionedNode } from '../../../engine/diagram/net/drawing.ts';
import { getAnchorPoint, getShapeSize } from '../../../engine/diagram/net/shapes.ts';
import { getPortsOnSide, type NetNode } from '../../../engine/frontends/plab/nets/sheet.ts';
import type { Marker } from './marks.ts';
import type { NetPage } from './page.svelte.ts';
import { createShapeGlyph, type ShapeGlyph } from './shapes/glyphs.ts';
import { formatNodeTitle } from './labels.ts';
import type { Point } from '../../../engine/base/point.ts';

type Handle = Point & { id: string; type: 'source'; position: Position };

export type FlowNode = Node<{ glyph: ShapeGlyph; handles: Handle[]; isSelected: () => boolean }, 'shape'>;

export const HANDLE_SIZE = 14;

/** Handle positions are relative to the shape's top left corner. A handle's id is the slot of its port. */
function createHandles(node: NetNode): Handle[] {
  const { width, height } = getShapeSize(node);
  const ports = getPortsOnSide(node, 'out').map((_, slot) => getAnchorPoint({ node, slot }, 'out'));
  return (node.part?.kind === 'attach' ? ports : [{ x: width / 2, y: 0 }]).map(({ x, y }, slot) => ({
    id: String(slot),
    type: 'source',
    position: Position.Right,
    x: x + width / 2,
    y: y + (height - HANDLE_SIZE) / 2,
  }));
}

export function toFlowNode({ node, box }: PositionedNode, marker: Marker, page: NetPage): FlowNode {
  const { id } = node;
  const [size, handles] = [getShapeSize(node), createHandles(node)];
  return {
    id,
    type: 'shape',
    data: { glyph: createShapeGlyph(node, marker), handles, isSelected: () => page.selected === id },
    position: { x: box.x - size.width / 2, y: box.y - size.height / 2 },
    ...size,
    measured: size,
    handles: handles.map((handle) => ({ ...handle, width: HANDLE_SIZE, height: HANDLE_SIZE })),
    ...(node.part ? {} : { draggable: false }),
    ariaLabel: formatNodeTitle(node),
    domAttributes: { 'aria-roledescription': undefined },
  };
}

export function getFlowNodeCentre({ position, width = 0, height = 0 }: FlowNode): Point {
  return { x: position.x + width / 2, y: position.y + height / 2 };
}
