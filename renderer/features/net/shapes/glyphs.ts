/** Render data of shapes and arcs. It has no text offsets, so most edits leave it structurally equal. */
import { buildEdgePath, type RoutedEdge } from '../../../../engine/diagram/net/drawing.ts';
import {
  PORT_HEIGHT,
  getPortWidth,
  getShapeSize,
  getSlotPoint,
  type Size,
} from '../../../../engine/diagram/net/shapes.ts';
import type { Side } from '../../../../engine/frontends/plab/nets/ports.ts';
import type { Part } from '../../../../engine/frontends/plab/nets/scopes.ts';
import { getPortsOnSide, type NetNode } from '../../../../engine/frontends/plab/nets/sheet.ts';
import type { Mark, Marker } from '../marks.ts';
import type { Point } from '../../../../engine/base/point.ts';
import { resolveTransitionType } from '../../../../engine/frontends/plab/nets/transition-type.ts';

interface PortGlyph extends Point {
  readonly path: string;
  readonly size: Size;
  readonly mark: Mark;
}

export interface ShapeGlyph {
  readonly kind: Part['kind'] | 'outside';
  readonly name: string;
  /** The letter of a transition's type. */
  readonly letter: string;
  readonly size: Size;
  readonly mark: Mark;
  readonly ports: readonly PortGlyph[];
}

export interface ArcGlyph extends Pick<RoutedEdge, 'tip' | 'label' | 'order'> {
  readonly id: string;
  readonly path: string;
  readonly isLink: boolean;
  /** A colour. */
  readonly emphasis?: string;
}

function createPortGlyphs(node: NetNode, side: Side, marker: Marker): PortGlyph[] {
  return getPortsOnSide(node, side).map((port, slot) => ({
    ...getSlotPoint({ node, slot }, side),
    path: port.path,
    size: { width: getPortWidth(port.place.queue !== null), height: PORT_HEIGHT },
    mark: marker(node, port),
  }));
}

export function createShapeGlyph(node: NetNode, marker: Marker): ShapeGlyph {
  const { name, part } = node;
  return {
    kind: part?.kind ?? 'outside',
    name,
    letter: part?.kind === 'transition' ? (resolveTransitionType(part) ?? '?') : '',
    size: getShapeSize(node),
    mark: { caption: part?.kind === 'attach' ? part.segment.text : '', ...marker(node) },
    ports: [...createPortGlyphs(node, 'in', marker), ...createPortGlyphs(node, 'out', marker)],
  };
}

export function createArcGlyph(stroke: RoutedEdge, emphasis?: string): ArcGlyph {
  const { connection, tip, label, order } = stroke;
  return {
    id: connection.id,
    path: buildEdgePath(stroke),
    isLink: 'kind' in connection.syntax,
    tip,
    label,
    order,
    emphasis,
  };
}

/**
 * Returns a function that replaces each item with the equal item of its previous call, so that Svelte rerenders only
 * changed items.
 */
export function createInterner<Item>(): (items: readonly Item[]) => Item[] {
  let latest = new Map<string, Item>();
  return (items) => {
    const previous = latest;
    latest = new Map();
    for (const item of items) {
      const key = JSON.stringify(item);
      latest.set(key, previous.get(key) ?? item);
    }
    return [...latest.values()];
  };
}
