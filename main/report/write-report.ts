import { createTranslator } from '../../engine/base/i18n/translator.ts';
import { assembleDocument } from '../../engine/report/document/assemble.ts';
import { type ReportContent, TYPED_SECTION_IDS } from '../../engine/report/document/document.ts';
import { renderHtmlDocument } from '../../engine/report/document/output/html.ts';
import {
  type ReportOutline,
  type ReportSpecification,
  SECTION_IDS,
} from '../../engine/report/document/specification.ts';
import type { Workers } from '../runner/task.ts';
import type { Store } from '../store/store.ts';
import { getSubjectVersion, loadSubject } from './load-subjects.ts';

interface ReportContext {
  readonly store: Store;
  readonly workers: Workers;
}

/** The content of the latest subjects, so that a preview after an edit of the text or the order computes nothing. */
const cache = new WeakMap<Store, { readonly key: string; readonly content: Promise<ReportContent> }>();

/** Computes only `specification.sections`. */
export function computeContent(
  { subjects, language, sections }: ReportSpecification,
  { store, workers }: ReportContext,
): Promise<ReportContent> {
  return workers.run('report', {
    subjects: subjects.map((subject) => loadSubject(subject, store)),
    language,
    sections,
  });
}

/** Returns the content of all sections. */
function getCachedContent({ subjects, language }: ReportSpecification, context: ReportContext): Promise<ReportContent> {
  const { store } = context;
  const key = JSON.stringify([language, subjects, subjects.map((subject) => getSubjectVersion(subject, store))]);
  const cached = cache.get(store);
  if (cached?.key === key) return cached.content;
  const content = computeContent({ subjects, language, sections: SECTION_IDS }, context);
  cache.set(store, { key, content });
  content.catch(() => cache.delete(store));
  return content;
}

export async function outlineReport(
  specification: ReportSpecification,
  context: ReportContext,
): Promise<ReportOutline> {
  const { parts, defaultSections, task, topic } = await getCachedContent(specification, context);
  const sections = SECTION_IDS.filter((id) => TYPED_SECTION_IDS.includes(id) || parts[id]?.length);
  return { sections, defaultSections, task, topic };
}

/** A caller that writes one report passes `computeContent`, which skips the sections that are not selected. */
export async function writeReport(
  specification: ReportSpecification,
  format: 'docx' | 'html',
  context: ReportContext,
  getContent = getCachedContent,
): Promise<string | Uint8Array> {
  const content = await getContent(specification, context);
  const report = assembleDocument(content, specification, createTranslator(specification.language));
  return format === 'html' ? renderHtmlDocument(report) : context.workers.run('report-docx', report);
}
