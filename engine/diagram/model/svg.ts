/** A diagram as SVG, for the window and for files. Each node and edge is a group with `data-node` or `data-edge`. */
import { escapeHtml } from '../../base/escape-html.ts';
import type { Point } from '../../base/point.ts';
import type { Palette } from '../../graphics/painter.ts';
import { PRINT_PALETTE, type SvgImage } from '../../graphics/svg.ts';
import { LEGEND_SAMPLE_WIDTH } from './draw.ts';
import { translateShape } from './geometry.ts';
import type { Diagram, DiagramEdge, DiagramNode, TextBox } from './graph.ts';
import { createSymbol } from './symbols.ts';
import { FONT_SIZE, LINE_HEIGHT } from './text-metrics.ts';

export interface DiagramStyle {
  readonly palette: Pick<Palette, 'text' | 'muted' | 'surface' | 'ofType'>;
  /** The dash patterns that distinguish process types in a scheme without colour. */
  readonly typeDashes?: readonly string[];
  /** Makes the nodes keyboard-focusable buttons. */
  readonly interactive?: boolean;
}

export const COLOUR_STYLE: DiagramStyle = { palette: PRINT_PALETTE };
export const MONOCHROME_STYLE: DiagramStyle = {
  palette: { text: '#000000', muted: '#000000', surface: '#ffffff', ofType: () => '#000000' },
  typeDashes: ['none', '9 4', '12 3 3 3', '5 3', '16 5', '10 3 2 3 2 3'],
};

const SIGNAL_DASH = '1.5 3.5';
const ARROW = { length: 8, halfWidth: 3.5 };

const roundCoordinate = (value: number): number => Number(value.toFixed(1));
const formatPath = (points: readonly Point[]): string =>
  `M${points.map(({ x, y }) => `${roundCoordinate(x)} ${roundCoordinate(y)}`).join('L')}`;

function renderText({ x, y, width, lines }: Pick<TextBox, 'x' | 'y' | 'width' | 'lines'>, colour: string): string {
  return lines
    .map((line, index) => {
      const position = `x="${roundCoordinate(x + width / 2)}" y="${roundCoordinate(y + index * LINE_HEIGHT + FONT_SIZE - 0.5)}"`;
      return `<text ${position} fill="${colour}">${escapeHtml(line)}</text>`;
    })
    .join('');
}

function renderArrow(
  points: readonly Point[],
  edge: Pick<DiagramEdge, 'kind' | 'processType'>,
  { palette, typeDashes }: DiagramStyle,
): string {
  const { kind, processType } = edge;
  const colour = processType === null ? palette.muted : palette.ofType(processType);
  const dash = kind === 'signal' ? SIGNAL_DASH : (typeDashes?.[(processType ?? 0) % typeDashes.length] ?? 'none');
  const [previous, tip] = points.slice(-2);
  const [dx, dy] = [tip.x - previous.x, tip.y - previous.y];
  const [u, v] = Math.abs(dx) > Math.abs(dy) ? [Math.sign(dx), 0] : [0, Math.sign(dy)];
  const corners = [-ARROW.halfWidth, ARROW.halfWidth].map((side) => ({
    x: tip.x - u * ARROW.length + v * side,
    y: tip.y - v * ARROW.length + u * side,
  }));
  const line = formatPath([...points.slice(0, -1), { x: tip.x - 2 * u, y: tip.y - 2 * v }]);
  return `<path d="${line}" fill="none" stroke="${colour}" stroke-width="1.5" stroke-dasharray="${dash}"/><path d="${formatPath([tip, ...corners])}Z" fill="${colour}"/>`;
}

function renderNode(node: DiagramNode, { palette, interactive }: DiagramStyle): string {
  const { kind, x, y, processType, designation } = node;
  const { path, designationBox } = createSymbol(node);
  const colour = processType === null ? palette.text : palette.ofType(processType);
  const fill = kind === 'start' || kind === 'junction' || kind === 'transition' ? colour : palette.surface;
  const transform = `translate(${roundCoordinate(x)} ${roundCoordinate(y)})`;
  const symbol = `<path d="${path}" transform="${transform}" fill="${fill}" stroke="${colour}" stroke-width="1.5" stroke-linejoin="round"/>`;
  const texts = [
    ...(designation && designationBox ? [{ ...translateShape(designationBox, node), lines: [designation] }] : []),
    node.caption,
  ];
  // An accessible name must contain the visible text, which omits the name of a resource's queue.
  const isLabelHidden = kind === 'queue' && node.subject?.table === 'resources';
  const parts = isLabelHidden
    ? [designation, ...node.details, node.label]
    : [designation, node.label || kind, ...node.details];
  const name = escapeHtml(parts.filter(Boolean).join(', '));
  const role = interactive && node.spans.length > 0 ? ` role="button" tabindex="0" aria-label="${name}"` : '';
  return `<g data-node="${escapeHtml(node.id)}"${role}>${symbol}${texts.map((text) => renderText(text, palette.text)).join('')}</g>`;
}

export function renderDiagramSvg(diagram: Diagram, style: DiagramStyle = COLOUR_STYLE): SvgImage {
  const { width, height } = diagram;
  const { palette } = style;
  const edges = diagram.edges.map((edge) => {
    const arrow = renderArrow(edge.points, diagram.kind === 'scheme' ? edge : { ...edge, processType: null }, style);
    return `<g data-edge="${escapeHtml(edge.id)}">${arrow}${edge.caption ? renderText(edge.caption, palette.muted) : ''}</g>`;
  });
  const legend = diagram.legend.map((entry) => {
    const sample = [LEGEND_SAMPLE_WIDTH, 4].map((offset) => ({ x: entry.x - offset, y: entry.y + LINE_HEIGHT / 2 }));
    return renderArrow(sample, { ...entry, kind: 'flow' }, style) + renderText(entry, palette.text);
  });
  const size = `width="${width}" height="${height}"`;
  const font = `font-family="'Inter Variable', Inter, Arial, sans-serif" font-size="${FONT_SIZE}" text-anchor="middle"`;
  const content = [...edges, ...diagram.nodes.map((node) => renderNode(node, style)), ...legend].join('');
  const background = `<rect ${size} fill="${palette.surface}"/>`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="0 0 ${width} ${height}" ${font}>${background}${content}</svg>`;
  return { svg, width, height };
}
