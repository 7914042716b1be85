import type { ReportDocument } from '../../../engine/report/document/document.ts';
import { renderDocx } from '../../../engine/report/document/output/docx.ts';
import { rasterizePicture, wasmReady } from '../rasterize.ts';

export default async function writeDocx(report: ReportDocument): Promise<Uint8Array> {
  await wasmReady;
  return renderDocx(report, rasterizePicture);
}
