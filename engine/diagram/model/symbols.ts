/** The size, outline and text positions of each kind of node. */
import { createBlockSymbol } from './gpss-symbols.ts';
import type { GraphNode, NodeKind, Rectangle, TextBox } from './graph.ts';
import { formatBox, formatCircle, formatHexagon, formatRhombus, formatRoundedBox } from './paths.ts';
import { LINE_HEIGHT, measureText, type MeasuredText } from './text-metrics.ts';

type Size = readonly [width: number, height: number];

/** Coordinates are relative to the node's top left corner. */
export interface NodeSymbol {
  readonly width: number;
  readonly height: number;
  /** The x at which a flowchart's edges enter and leave. */
  readonly axis: number;
  /** SVG path data. */
  readonly path: string;
  readonly caption: TextBox;
  readonly designationBox?: Rectangle;
}

/** Symbols of a fixed size, with the caption above. Others contain their caption. */
const FIXED_SIZES: Partial<Record<NodeKind, Size>> = {
  source: [44, 44],
  start: [20, 20],
  queue: [64, 36],
  channel: [48, 48],
  gate: [36, 28],
  branch: [36, 36],
  loss: [24, 24],
  exit: [24, 24],
  place: [32, 32],
  transition: [8, 44],
  junction: [8, 8],
  connector: [28, 28],
};
const ROUND_KINDS: readonly NodeKind[] = [
  'source',
  'start',
  'channel',
  'loss',
  'exit',
  'place',
  'junction',
  'connector',
];
const FLOWCHART_WIDTH = 192;
const SLANT = 14;
const QUEUE_STRIPES = [7, 14, 21];

export const hasOuterCaption = (kind: NodeKind): boolean => kind in FIXED_SIZES;

function measureCaption({ kind, label, details, subject }: GraphNode): MeasuredText {
  // The queue of a resource stands next to its channel, which shows the name.
  const paragraphs = kind === 'queue' && subject?.table === 'resources' ? details : [label, ...details];
  const isCompact = hasOuterCaption(kind) || kind === 'delay' || kind === 'action' || kind === 'decision';
  return measureText(paragraphs, kind === 'channel' ? 170 : isCompact ? 140 : FLOWCHART_WIDTH - getPadding(kind));
}

const getPadding = (kind: NodeKind): number => (kind === 'process' ? 8 : 2 * SLANT);

function getSize(kind: NodeKind, { width, height }: MeasuredText): Size {
  if (kind === 'delay' || kind === 'action') return [width + 22, 2 * Math.ceil(height / 2) + 16];
  // A rhombus contains a centred rectangle if their width and height ratios sum to at most 1.
  if (kind === 'decision')
    return [Math.max(FLOWCHART_WIDTH, 2 * Math.ceil(width * 0.85)), Math.max(56, 2 * Math.ceil(height * 1.25))];
  const boxHeight = height + (kind === 'terminator' ? 16 : 22);
  return FIXED_SIZES[kind] ?? [Math.max(FLOWCHART_WIDTH, width + getPadding(kind)), boxHeight];
}

/**
 * Returns the distance from a side of the bounding box to the outline, as a fraction of the distance to the centre.
 * `offset` is the position along that side, from -1 to 1.
 */
export function getOutlineInset(kind: NodeKind, offset: number): number {
  if (ROUND_KINDS.includes(kind)) return 1 - Math.sqrt(Math.max(0, 1 - offset * offset));
  return kind === 'branch' ? Math.abs(offset) : 0;
}

function formatSymbolPath({ kind, capacity = 1 }: GraphNode, width: number, height: number): string {
  const [x, y] = [width / 2, height / 2];
  const [box, circle] = [formatBox(0, 0, width, height), formatCircle(x, y, x)];
  switch (kind) {
    case 'queue':
      return box + QUEUE_STRIPES.map((offset) => `M${width - offset} 0V${height}`).join('');
    case 'channel':
      return capacity > 1 ? circle + formatCircle(x, y, x - 4) : circle;
    case 'exit':
      return circle + formatCircle(x, y, x - 5);
    case 'loss':
      return `${circle}M${x - 5} ${y - 5}l10 10m0 -10l-10 10`;
    case 'gate':
      return `${box}M0 0L${width} ${height}M0 ${height}L${width} 0`;
    case 'branch':
    case 'decision':
      return formatRhombus(width, height);
    case 'delay':
      return formatRoundedBox(0, 0, width, height, 10);
    case 'terminator':
      return formatRoundedBox(0, 0, width, height, Math.min(y, 24));
    case 'preparation':
      return formatHexagon(width, height, SLANT);
    case 'subroutine':
      return `${box}M9 0V${height}M${width - 9} 0V${height}`;
    case 'output':
      return `M${SLANT} 0H${width}L${width - SLANT} ${height}H0Z`;
    default:
      return ROUND_KINDS.includes(kind) ? circle : box;
  }
}

export function createSymbol(node: GraphNode): NodeSymbol {
  const { kind, blockType } = node;
  if (blockType) return createBlockSymbol(node, blockType);
  const text = measureCaption(node);
  const [width, height] = getSize(kind, text);
  const textWidth = kind === 'queue' ? width - Math.max(...QUEUE_STRIPES) : width;
  return {
    width,
    height,
    axis: width / 2,
    path: formatSymbolPath(node, width, height),
    caption: { ...text, x: (width - text.width) / 2, y: (height - text.height) / 2 },
    designationBox: { x: 0, y: (height - LINE_HEIGHT) / 2, width: textWidth, height: LINE_HEIGHT },
  };
}
