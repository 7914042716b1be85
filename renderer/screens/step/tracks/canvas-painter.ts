import type { Painter, Palette } from '../../../../engine/graphics/painter.ts';
import { getSeriesColour, getTokenColour } from '../../../platform/theme.svelte.ts';

export function getThemePalette(): Palette {
  return {
    text: getTokenColour('--text'),
    muted: getTokenColour('--muted'),
    grid: getTokenColour('--border-strong'),
    surface: getTokenColour('--surface'),
    accent: getTokenColour('--accent'),
    ofType: getSeriesColour,
  };
}

/** Clears the canvas and resizes it to `width` by `height` CSS pixels. */
export function createCanvasPainter(context: CanvasRenderingContext2D, width: number, height: number): Painter {
  const { canvas } = context;
  const size = { width: Math.round(width * devicePixelRatio), height: Math.round(height * devicePixelRatio) };
  if (canvas.width === size.width && canvas.height === size.height) context.reset();
  else Object.assign(canvas, size);
  context.scale(devicePixelRatio, devicePixelRatio);
  context.font = `13px ${getComputedStyle(canvas).fontFamily}`;
  context.textBaseline = 'middle';
  return {
    line(x1, y1, x2, y2, { colour, width: lineWidth, dash = [], opacity = 1 }) {
      Object.assign(context, { strokeStyle: colour, lineWidth, globalAlpha: opacity });
      context.setLineDash([...dash]);
      context.beginPath();
      context.moveTo(x1, y1);
      context.lineTo(x2, y2);
      context.stroke();
    },
    circle(x, y, radius, colour, fill) {
      Object.assign(context, { strokeStyle: colour, fillStyle: fill, lineWidth: 2, globalAlpha: 1 });
      context.setLineDash([]);
      context.beginPath();
      context.arc(x, y, radius, 0, 2 * Math.PI);
      context.fill();
      context.stroke();
    },
    text(x, y, text, colour, align) {
      Object.assign(context, { fillStyle: colour, globalAlpha: 1, textAlign: align === 'middle' ? 'center' : align });
      context.fillText(text, x, y);
    },
  };
}
