/** Converts the SVG of the window to files, whose colours are those of print in any theme. */
import { PRINT_PALETTE } from '../../../engine/graphics/svg.ts';
import { convertCanvasToPng } from '../../controls/picture.ts';

/** In pixels; well below the browsers' canvas limits. */
const MAX_CANVAS_SIZE = { side: 16_000, area: 60e6 };
const OVERLAY_MARGIN = 8;

/** By the name of a theme's colour token. */
const PRINT_COLOURS: Readonly<Record<string, string>> = {
  text: PRINT_PALETTE.text,
  muted: PRINT_PALETTE.muted,
  surface: PRINT_PALETTE.surface,
  accent: PRINT_PALETTE.accent,
  'on-accent': PRINT_PALETTE.surface,
  page: '#f4f6f9',
  good: '#156b3c',
  warning: '#82500a',
  danger: '#b3261e',
};

/** `element` must be styled by presentation attributes, since no style sheet is exported. */
export function serializeForPrint(element: Element): string {
  const copy = element.cloneNode(true) as Element;
  for (const shape of [copy, ...copy.querySelectorAll('[fill], [stroke]')]) {
    for (const attribute of ['fill', 'stroke'].flatMap((name) => shape.getAttributeNode(name) ?? [])) {
      attribute.value = attribute.value
        .replace(/^var\(--([\w-]+)\)$/, (_, token: string) => PRINT_COLOURS[token])
        .replace(/^light-dark\((#\w+),.*$/, '$1');
    }
  }
  return new XMLSerializer().serializeToString(copy);
}

/** Returns `svg` with a copy of `overlay` on it, enlarged to contain it. Both must have the same coordinates. */
export function addOverlay(svg: string, overlay: SVGGraphicsElement): string {
  const root = new DOMParser().parseFromString(svg, 'image/svg+xml').documentElement;
  const box = overlay.getBBox();
  const [x, y] = [box.x, box.y].map((start) => Math.floor(Math.min(0, start - OVERLAY_MARGIN)));
  const width = Math.ceil(Math.max(Number(root.getAttribute('width')), box.x + box.width + OVERLAY_MARGIN)) - x;
  const height = Math.ceil(Math.max(Number(root.getAttribute('height')), box.y + box.height + OVERLAY_MARGIN)) - y;
  const setAttributes = (element: Element | null, values: Record<string, number | string>): void =>
    Object.entries(values).forEach(([name, value]) => element?.setAttribute(name, String(value)));
  setAttributes(root, { width, height, viewBox: [x, y, width, height].join(' ') });
  setAttributes(root.querySelector('rect'), { x, y, width, height });
  root.append(overlay.cloneNode(true));
  return serializeForPrint(root);
}

/** Renders `svg` at scale 2 if `MAX_CANVAS_SIZE` allows. */
export async function convertSvgToPng(svg: string): Promise<Blob> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const { width, height } = image;
  const scale = Math.min(
    2,
    MAX_CANVAS_SIZE.side / Math.max(width, height),
    Math.sqrt(MAX_CANVAS_SIZE.area / (width * height)),
  );
  const canvas = Object.assign(document.createElement('canvas'), { width: width * scale, height: height * scale });
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return convertCanvasToPng(canvas);
}
