import { getTokenColour } from '../platform/theme.svelte.ts';

/** The title's minimum font size in pixels, and its size as a fraction of the image width. */
const TITLE = { minSize: 15, widthFraction: 1 / 55 };

/** Draws on the surface colour, because the dark theme's light text would be invisible on a white page. */
function renderPng(
  width: number,
  height: number,
  draw: (context: OffscreenCanvasRenderingContext2D) => void,
): Promise<Blob> {
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext('2d');
  if (context) {
    context.fillStyle = getTokenColour('--surface');
    context.fillRect(0, 0, width, height);
    draw(context);
  }
  return canvas.convertToBlob({ type: 'image/png' });
}

export function convertCanvasToPng(canvas: HTMLCanvasElement): Promise<Blob> {
  return renderPng(canvas.width, canvas.height, (context) => context.drawImage(canvas, 0, 0));
}

/** Returns `png` below `title`, with a margin around both. */
export async function withTitle(png: Blob, title: string): Promise<Blob> {
  const picture = await createImageBitmap(png);
  const size = Math.round(Math.max(TITLE.minSize, picture.width * TITLE.widthFraction));
  return renderPng(picture.width + 2 * size, picture.height + 4 * size, (context) => {
    context.drawImage(picture, size, 3 * size);
    context.fillStyle = getTokenColour('--text');
    context.font = `600 ${size}px ${getComputedStyle(document.body).fontFamily}`;
    context.fillText(title, size, 2 * size, picture.width);
  });
}
