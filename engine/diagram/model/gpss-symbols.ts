/**
 * The symbols of a GPSS block diagram. A symbol has a body, which the flow passes through. A block that refers to an
 * entity also has a flag on its right, whose shape gives the entity's kind and whose text is operand A.
 */
import type { BlockType } from '../../ir/gpss/model.ts';
import type { GraphNode, Rectangle } from './graph.ts';
import { formatBox, formatCircle, formatHexagon, formatRhombus, formatRoundedBox } from './paths.ts';
import type { NodeSymbol } from './symbols.ts';
import { estimateTextWidth, LINE_HEIGHT, measureText, type MeasuredText } from './text-metrics.ts';

const BODY_WIDTH = 124;
const MAX_TEXT_WIDTH = 150;
const SLANT = 18;
const DOME_HEIGHT = 18;
const TERMINATE_RADIUS = 18;
/** The width of a flag that has its text beside it. */
const GLYPH_WIDTH = 30;
const TEXT_GAP = 5;

interface Body {
  /** Added to the width of the text. */
  readonly padding: number;
  /** The height of the part above the text. */
  readonly top?: number;
  formatPath(width: number, height: number): string;
}

const BOX: Body = { padding: 16, formatPath: (w, h) => formatBox(0, 0, w, h) };
const STADIUM: Body = { padding: 30, formatPath: (w, h) => formatRoundedBox(0, 0, w, h, Math.min(h / 2, 24)) };
const RHOMBUS: Body = { padding: 0, formatPath: formatRhombus };
const createSlantedBody = (formatPath: Body['formatPath']): Body => ({ padding: 2 * SLANT + 8, formatPath });

const BODIES: Partial<Record<BlockType, Body>> = {
  GENERATE: {
    padding: 24,
    top: DOME_HEIGHT,
    formatPath: (w, h) =>
      `M0 ${h}V${1.6 * DOME_HEIGHT}A${w / 2} ${1.6 * DOME_HEIGHT} 0 0 1 ${w} ${1.6 * DOME_HEIGHT}V${h}Z`,
  },
  TRANSFER: RHOMBUS,
  TEST: { padding: 0, formatPath: (w, h) => `${formatRhombus(w, h)}M${0.41 * w} ${0.09 * h}H${0.59 * w}` },
  GATE: {
    padding: 0,
    formatPath: (w, h) =>
      `${formatRhombus(w, h)}M${0.07 * w} ${0.43 * h}V${0.57 * h}M${0.93 * w} ${0.43 * h}V${0.57 * h}`,
  },
  LOOP: createSlantedBody((w, h) => formatHexagon(w, h, SLANT)),
  ASSIGN: STADIUM,
  SAVEVALUE: STADIUM,
  MSAVEVALUE: STADIUM,
  MARK: { padding: 30, formatPath: (w, h) => `M0 0H${w - SLANT}A${SLANT} ${h / 2} 0 0 1 ${w - SLANT} ${h}H0Z` },
  PRIORITY: { padding: 16, top: 7, formatPath: (w, h) => `${formatBox(0, 0, w, h)}M0 7H${w}` },
  SPLIT: createSlantedBody((w, h) => `M${SLANT} 0H${w - SLANT}L${w} ${h}H0Z`),
  ASSEMBLE: createSlantedBody((w, h) => `M0 0H${w}L${w - SLANT} ${h}H${SLANT}Z`),
  GATHER: createSlantedBody((w, h) => `M0 0H${w}V${h / 2}L${w - SLANT} ${h}H${SLANT}L0 ${h / 2}Z`),
  MATCH: createSlantedBody((w, h) => `M0 0H${w}L${w - SLANT} ${h / 2}L${w} ${h}H0L${SLANT} ${h / 2}Z`),
};

interface Flag {
  readonly containsText: boolean;
  /** The flag's position along the side of the body, from 0 at the top to 1 at the bottom. */
  readonly alignment: number;
  formatPath(box: Rectangle): string;
}

const FLAG_HEIGHT = 24;

/** `direction` is -1 for a shape that points up, which takes the entity, and 1 for one that points down. */
function createGlyphFlag(direction: number, formatGlyph: (box: Rectangle, base: number, tip: number) => string): Flag {
  return {
    containsText: false,
    alignment: 0.5,
    formatPath(box) {
      const [base, tip] = [-direction, direction].map((sign) => box.y + ((1 + sign) * box.height) / 2);
      return formatGlyph(box, base, tip);
    },
  };
}

const formatTriangle = ({ x, width }: Rectangle, base: number, tip: number): string =>
  `M${x} ${base}h${width}L${x + width / 2} ${tip}Z`;
const formatFramedTriangle = (box: Rectangle, base: number, tip: number): string =>
  `${formatBox(box.x, box.y, box.width, box.height)}M${box.x} ${base}L${box.x + box.width / 2} ${tip}L${box.x + box.width} ${base}`;
const formatDome = ({ x, width, height }: Rectangle, base: number, tip: number): string =>
  `M${x} ${base}a${width / 2} ${height} 0 0 ${Number(tip < base)} ${width} 0Z`;

const createOvalFlag = (alignment: number): Flag => ({
  containsText: true,
  alignment,
  formatPath: ({ x, y, width, height }) => formatRoundedBox(x, y, width, height, height / 2),
});
const createBoxFlag = (alignment: number, formatMark: (box: Rectangle) => string): Flag => ({
  containsText: true,
  alignment,
  formatPath: (box) => formatBox(box.x, box.y, box.width, box.height) + formatMark(box),
});
const formatChainMark = ({ x, y, width, height }: Rectangle): string => `M${x + width - 4} ${y}v${height}`;

const FLAGS: Partial<Record<BlockType, Flag>> = {
  SEIZE: createGlyphFlag(-1, formatTriangle),
  RELEASE: createGlyphFlag(1, formatTriangle),
  PREEMPT: createGlyphFlag(-1, formatFramedTriangle),
  RETURN: createGlyphFlag(1, formatFramedTriangle),
  ENTER: createGlyphFlag(-1, formatDome),
  LEAVE: createGlyphFlag(1, formatDome),
  QUEUE: createOvalFlag(1),
  DEPART: createOvalFlag(0),
  LINK: createBoxFlag(1, formatChainMark),
  UNLINK: createBoxFlag(0, formatChainMark),
  LOGIC: createBoxFlag(0.5, () => ''),
  TABULATE: createGlyphFlag(-1, ({ x }, base, tip) => `M${x} ${base}v-10h10V${tip}h10V${base - 16}h10V${base}Z`),
};

export const hasFlag = (type: BlockType): boolean => type in FLAGS;

/** The flow ends in the circle, so the text stands beside it. */
function createTerminateSymbol(text: MeasuredText): NodeSymbol {
  const radius = TERMINATE_RADIUS;
  const height = Math.max(2 * radius, text.height);
  const arm = Math.round(radius * Math.SQRT1_2);
  return {
    width: 2 * radius + TEXT_GAP + text.width,
    height,
    axis: radius,
    caption: { ...text, x: 2 * radius + TEXT_GAP, y: (height - text.height) / 2 },
    path: `${formatCircle(radius, radius, radius)}M${radius - arm} ${radius - arm}l${2 * arm} ${2 * arm}m0 ${-2 * arm}l${-2 * arm} ${2 * arm}`,
  };
}

export function createBlockSymbol({ details, designation = '' }: GraphNode, type: BlockType): NodeSymbol {
  const text = measureText(details, MAX_TEXT_WIDTH);
  if (type === 'TERMINATE') return createTerminateSymbol(text);
  const body = BODIES[type] ?? BOX;
  const { padding, top = 0 } = body;
  // A rhombus, which has no padding, contains the text if their width and height ratios sum to at most 1.
  const width = Math.max(BODY_WIDTH, padding > 0 ? text.width + padding : 2 * Math.ceil(text.width * 0.85));
  const height = Math.max(36, padding > 0 ? top + text.height + 12 : Math.ceil(Math.max(text.height, 22) * 2.45));
  const caption = { ...text, x: (width - text.width) / 2, y: (top + height - text.height) / 2 };
  const symbol = { width, height, axis: width / 2, caption, path: body.formatPath(width, height) };
  const flag = FLAGS[type];
  if (!flag) return symbol;
  const textWidth = estimateTextWidth(designation);
  const flagWidth = flag.containsText ? Math.max(FLAG_HEIGHT, textWidth + 16) : GLYPH_WIDTH;
  const box = { x: width, y: flag.alignment * (height - FLAG_HEIGHT), width: flagWidth, height: FLAG_HEIGHT };
  const textBox = flag.containsText ? box : { x: width + flagWidth + TEXT_GAP, width: textWidth };
  return {
    ...symbol,
    width: textBox.x + textBox.width,
    path: symbol.path + flag.formatPath(box),
    designationBox: { ...textBox, y: box.y + (FLAG_HEIGHT - LINE_HEIGHT) / 2, height: LINE_HEIGHT },
  };
}
