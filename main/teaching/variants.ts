/** Generates a model file per variant, and the answer sheet, from a model and a variant table. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '../../engine/base/user-error.ts';
import { selectHeadlineMetrics } from '../../engine/experiment/headline.ts';
import type { RunResult } from '../../engine/experiment/result.ts';
import type { Translate } from '../../engine/base/i18n/message.ts';
import { listMetrics } from '../../engine/ir/metrics.ts';
import { ANSWERS_FILE, KEY_FILE, type SolvedVariant, buildAnswerSheet } from '../../engine/teaching/answers.ts';
import { DEFAULT_TOLERANCE_PERCENT } from '../../engine/teaching/defaults.ts';
import { areIndistinguishable } from '../../engine/teaching/similarity.ts';
import { type Variant, readVariants } from '../../engine/teaching/variants.ts';
import { createSource, getFileExtension, type ModelSource } from '../../engine/frontends/languages.ts';
import { createFiles } from '../files/disk.ts';
import { encodeTable } from '../files/save-table.ts';
import { checkModelOrThrow } from '../runner/check-model.ts';
import type { TaskOptions, Workers } from '../runner/task.ts';
import { serializeKeys } from './answer-keys.ts';
import { mapWithProgress, readSheet, runForMarking } from './batch.ts';

export interface VariantsRequest extends ModelSource {
  readonly table: string;
  readonly folder: string;
  /** By default, the headline metrics of the first variant. */
  readonly metrics?: readonly string[];
}

/** Names the variant in a diagnostic or a run-time failure of `operation`. */
async function attributeFailure<Value>(
  { label, line }: Variant,
  t: Translate,
  operation: () => Promise<Value>,
): Promise<Value> {
  try {
    return await operation();
  } catch (error) {
    if (!(error instanceof UserError) || !(error.data.diagnostics || error.data.key.startsWith('runtime:')))
      throw error;
    throw new UserError('teacher:problem.bad-variant', { label, line, cause: t(error.data.key, error.data.params) });
  }
}

async function runVariant({ text, language }: Variant, workers: Workers, signal?: AbortSignal): Promise<RunResult> {
  const result = await runForMarking(createSource(text, language), workers, signal);
  if (result.failure) throw new UserError(`runtime:${result.failure.code}`, result.failure.params);
  return result;
}

async function solveVariant(
  variant: Variant,
  metrics: readonly string[],
  workers: Workers,
  signal?: AbortSignal,
): Promise<Omit<SolvedVariant, 'indistinguishableFrom'>> {
  const { label, values } = variant;
  const { warnings } = await runVariant(variant, workers, signal);
  const figures = await workers.run('answer-figures', { source: variant, metrics }, { signal });
  return { label, values, figures: figures.map((estimate, i) => ({ metric: metrics[i], ...estimate })), warnings };
}

/**
 * Writes nothing unless every variant runs, and replaces no file: the output directory might contain students' work.
 */
export async function makeVariants(
  request: VariantsRequest,
  workers: Workers,
  t: Translate,
  options: TaskOptions<number> = {},
): Promise<SolvedVariant[]> {
  const { folder: outputDirectory } = request;
  const extension = getFileExtension(request.language);
  const { model } = checkModelOrThrow(request);
  const variants = await readSheet(request.table, (table) => readVariants(table, request, model));
  const paths = [...variants.map(({ label }) => `${label}.${extension}`), ANSWERS_FILE, KEY_FILE].map((name) =>
    join(outputDirectory, name),
  );
  const existingPath = paths.find((path) => existsSync(path));
  if (existingPath) throw new UserError('teacher:problem.file-exists', { path: existingPath });

  const firstModel = await attributeFailure(variants[0], t, () =>
    Promise.resolve(checkModelOrThrow(variants[0]).model),
  );
  const metrics = request.metrics ?? selectHeadlineMetrics(firstModel, listMetrics(firstModel));
  const answers = await mapWithProgress(variants, workers, options, (variant) =>
    attributeFailure(variant, t, () => solveVariant(variant, metrics, workers, options.signal)),
  );
  const solved = answers.map((answer) => ({
    ...answer,
    indistinguishableFrom: answers
      .filter((other) => other !== answer && areIndistinguishable(answer, other, DEFAULT_TOLERANCE_PERCENT / 100))
      .map(({ label }) => label),
  }));
  const files = new Map<string, string | Uint8Array>(
    variants.map(({ label, text }) => [`${label}.${extension}`, text]),
  );
  files.set(ANSWERS_FILE, await encodeTable(ANSWERS_FILE, buildAnswerSheet(solved, t)));
  files.set(KEY_FILE, serializeKeys(solved, variants));
  await createFiles(outputDirectory, files);
  return solved;
}
