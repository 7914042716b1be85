import { z } from 'zod';
import { LANGUAGES } from '../../../engine/base/i18n/message.ts';
import { MAX_SUBJECT_COUNT, SECTION_IDS, TITLE_FIELDS } from '../../../engine/report/document/specification.ts';
import { outlineReport, writeReport } from '../../report/write-report.ts';
import { defineRoute } from '../route.ts';

const subjectSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['run', 'experiment']), id: z.int() }),
  z.object({ kind: z.literal('comparison'), ids: z.array(z.int()).min(2).readonly() }),
]);

const specificationSchema = z.object({
  subjects: z.array(subjectSchema).min(1).max(MAX_SUBJECT_COUNT).readonly(),
  language: z.enum(LANGUAGES),
  sections: z.array(z.enum(SECTION_IDS)).readonly().optional(),
  titlePage: z.partialRecord(z.enum(TITLE_FIELDS), z.string()).optional(),
  task: z.string().optional(),
  conclusions: z.string().optional(),
});

export default {
  outline: defineRoute(specificationSchema.pick({ subjects: true, language: true }), (specification, context) =>
    outlineReport(specification, context),
  ),
  /** A self-contained HTML page without scripts. Each section starts at an element with the id `section-<id>`. */
  preview: defineRoute(
    specificationSchema,
    (specification, context) => writeReport(specification, 'html', context) as Promise<string>,
  ),
  write: defineRoute(
    specificationSchema.extend({ format: z.enum(['docx', 'html']) }),
    ({ format, ...specification }, context) => writeReport(specification, format, context),
  ),
};
