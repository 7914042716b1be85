import { z } from 'zod';
import { LANGUAGES } from '../../../engine/base/i18n/message.ts';
import { createTranslator } from '../../../engine/base/i18n/translator.ts';
import { MAX_TIMEOUT_SECONDS } from '../../../engine/teaching/defaults.ts';
import { MODEL_LANGUAGES } from '../../../engine/frontends/languages.ts';
import { defineJob, type JobOptions } from '../route.ts';

export default {
  variants: defineJob(
    z.object({
      text: z.string(),
      modelLanguage: z.enum(MODEL_LANGUAGES).optional(),
      table: z.string(),
      folder: z.string(),
      language: z.enum(LANGUAGES),
    }),
    async (
      { text, modelLanguage, table, folder: directory, language },
      { files, workers },
      taskOptions: JobOptions<number>,
    ) => {
      const { makeVariants } = await import('../../teaching/variants.ts');
      return makeVariants(
        { text, language: modelLanguage, table: files.requireAccess(table), folder: files.requireAccess(directory) },
        workers,
        createTranslator(language),
        taskOptions,
      );
    },
  ),

  grade: defineJob(
    z.object({
      folder: z.string(),
      answers: z.string(),
      tolerance: z.number().min(0),
      seconds: z.int().min(1).max(MAX_TIMEOUT_SECONDS),
      classList: z.string().optional(),
      metrics: z.array(z.string()).optional(),
      files: z.array(z.string()).optional(),
      overrides: z
        .array(
          z.object({
            file: z.string(),
            variant: z.string().optional(),
            names: z.array(z.tuple([z.string(), z.string()])).optional(),
          }),
        )
        .optional(),
    }),
    async (
      { folder: directory, answers, classList, ...options },
      { files, workers },
      taskOptions: JobOptions<number>,
    ) => {
      const { gradeSubmissions } = await import('../../teaching/grading.ts');
      return gradeSubmissions(
        {
          folder: files.requireAccess(directory),
          answers: files.requireAccess(answers),
          classList: classList && files.requireAccess(classList),
          ...options,
        },
        workers,
        taskOptions,
      );
    },
  ),
};
