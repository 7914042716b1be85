import cyrillic from '@fontsource-variable/inter/files/inter-cyrillic-wght-normal.woff2?inline';
import latin from '@fontsource-variable/inter/files/inter-latin-wght-normal.woff2?inline';
import { Resvg, initWasm } from '@resvg/resvg-wasm';
import wasm from '@resvg/resvg-wasm/index_bg.wasm?url&inline';
import type { SvgImage } from '../../engine/report/document/document.ts';

/** Scale factor for print resolution. */
const ZOOM = 2;

/** The embedded fonts lack these symbols of charts. */
const SUBSTITUTES: Record<string, string> = { '≤': '&lt;=', '≥': '>=', '★': '*' };

const decodeDataUrl = (dataUrl: string): Uint8Array<ArrayBuffer> =>
  Uint8Array.fromBase64(dataUrl.slice(dataUrl.indexOf(',') + 1));
const font = { fontBuffers: [latin, cyrillic].map(decodeDataUrl) };

/** Must resolve before `rasterizePicture` is called. */
export const wasmReady = initWasm(decodeDataUrl(wasm));

export function rasterizePicture({ svg }: SvgImage): Uint8Array {
  const renderer = new Resvg(
    svg.replace(/[≤≥★]/g, (symbol) => SUBSTITUTES[symbol]),
    { font, fitTo: { mode: 'zoom', value: ZOOM } },
  );
  const image = renderer.render();
  const png = image.asPng();
  image.free();
  renderer.free();
  return png;
}
