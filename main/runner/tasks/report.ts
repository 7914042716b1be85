import { type ContentRequest, buildReportContent } from '../../../engine/report/document/content/build.ts';
import type { ReportContent } from '../../../engine/report/document/document.ts';

export default function computeReportContent(request: ContentRequest): Promise<ReportContent> {
  return buildReportContent(request);
}
