/** The painter of documents' images. It writes SVG, since the command line has no canvas. */
import { escapeHtml } from '../base/escape-html.ts';
import { getPaletteColour } from './colours.ts';
import type { Painter, Palette, Stroke } from './painter.ts';

export type Pixel = readonly [x: number, y: number];

export interface SvgPainter extends Painter {
  polyline(vertices: readonly Pixel[], stroke: Stroke): void;
  polygon(vertices: readonly Pixel[], fill: string, opacity?: number): void;
  /** Centred on the point, and read from bottom to top. */
  verticalText(x: number, y: number, text: string, colour: string): void;
}

export const PRINT_PALETTE: Palette = {
  text: '#1c1f24',
  muted: '#5b626e',
  grid: '#c9ced6',
  surface: '#ffffff',
  accent: '#2f6bd8',
  ofType: (index) => getPaletteColour(index),
};

const roundCoordinate = (value: number): number => Number(value.toFixed(1));

const formatPath = (vertices: readonly Pixel[]): string =>
  `M${vertices.map((vertex) => vertex.map(roundCoordinate).join(' ')).join('L')}`;

function createSvgPainter(parts: string[]): SvgPainter {
  return {
    line(x1, y1, x2, y2, stroke) {
      this.polyline(
        [
          [x1, y1],
          [x2, y2],
        ],
        stroke,
      );
    },
    polyline(vertices, { colour, width, dash, opacity = 1 }) {
      const dashes = dash ? ` stroke-dasharray="${dash.join(' ')}"` : '';
      const stroke = `stroke="${colour}" stroke-width="${roundCoordinate(width)}" stroke-linejoin="round"${dashes}`;
      parts.push(`<path d="${formatPath(vertices)}" fill="none" ${stroke} opacity="${opacity}"/>`);
    },
    polygon(vertices, fill, opacity = 1) {
      parts.push(`<path d="${formatPath(vertices)}Z" fill="${fill}" opacity="${opacity}"/>`);
    },
    verticalText(x, y, text, colour) {
      parts.push(`<g transform="translate(${x} ${y}) rotate(-90)">`);
      this.text(0, 0, text, colour, 'middle');
      parts.push('</g>');
    },
    circle(x, y, radius, colour, fill) {
      parts.push(
        `<circle cx="${roundCoordinate(x)}" cy="${roundCoordinate(y)}" r="${radius}" stroke="${colour}" stroke-width="2" fill="${fill}"/>`,
      );
    },
    text(x, y, text, colour, align) {
      parts.push(
        `<text x="${roundCoordinate(x)}" y="${roundCoordinate(y + 4)}" fill="${colour}" text-anchor="${align}">${escapeHtml(text)}</text>`,
      );
    },
  };
}

export interface SvgImage {
  readonly svg: string;
  readonly width: number;
  readonly height: number;
}

/** Renders the output of `draw` on a white background. */
export function renderPrintSvg(width: number, height: number, draw: (painter: SvgPainter) => void): SvgImage {
  const size = `width="${width}" height="${height}"`;
  const parts = [`<rect ${size} fill="${PRINT_PALETTE.surface}"/>`];
  draw(createSvgPainter(parts));
  const frame = `${size} viewBox="0 0 ${width} ${height}" font-family="sans-serif" font-size="13"`;
  return { svg: `<svg xmlns="http://www.w3.org/2000/svg" ${frame}>${parts.join('')}</svg>`, width, height };
}
