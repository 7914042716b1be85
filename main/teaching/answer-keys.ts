/** The key models behind an answer sheet, which let grading add replications to the answers. */
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { z } from 'zod';
import { UserError } from '../../engine/base/user-error.ts';
import { asFileName } from '../../engine/report/file-name.ts';
import { type Answer, findMetricEstimate, KEY_FILE, type SolvedVariant } from '../../engine/teaching/answers.ts';
import { createSource, MODEL_EXTENSIONS, type ModelSource } from '../../engine/frontends/languages.ts';
import { sourceSchema } from '../store/schemas.ts';
import { mapConcurrently } from '../experiments/concurrency.ts';
import { readDataFile } from '../files/disk.ts';
import { readModelFile } from '../files/model-file.ts';
import type { Workers } from '../runner/task.ts';
import { runForMarking } from './batch.ts';

/**
 * Relative tolerances for matching a sheet's value to the key's: after a spreadsheet resaved it, and after
 * recomputation.
 */
const STORED_VALUE_TOLERANCE = 1e-3;
const REPRODUCED_VALUE_TOLERANCE = 1e-6;

const KEY_FILE_SCHEMA = z.object({
  format: z.literal(1),
  variants: z.array(
    sourceSchema.extend({
      label: z.string(),
      figures: z.array(z.object({ metric: z.string(), mean: z.number().nullable() })),
    }),
  ),
});

type KeyFile = z.infer<typeof KEY_FILE_SCHEMA>;

export function serializeKeys(solved: readonly SolvedVariant[], sources: readonly ModelSource[]): string {
  const variants = solved.map(({ label, figures }, i) => ({
    label,
    ...createSource(sources[i].text, sources[i].language),
    figures: figures.map(({ metric, mean }) => ({ metric, mean })),
  }));
  return JSON.stringify({ format: 1, variants } satisfies KeyFile, null, 2);
}

async function readKeyFile(path: string): Promise<KeyFile> {
  const bytes = await readDataFile(path);
  try {
    return KEY_FILE_SCHEMA.parse(JSON.parse(new TextDecoder().decode(bytes)));
  } catch {
    throw new UserError('teacher:problem.bad-key-file', { path });
  }
}

/**
 * The key applies only to metrics whose means match it within `relativeError`; an edited value is graded as entered.
 */
function attachKey(
  answer: Answer,
  { text, language }: ModelSource,
  getKeyMean: (metric: string) => number | null | undefined,
  relativeError: number,
): Answer {
  const equal = answer.figures.filter(
    ({ metric, mean }) =>
      mean !== null && Math.abs(mean - (getKeyMean(metric) ?? NaN)) <= relativeError * Math.abs(mean),
  );
  // Equal zeros alone do not identify a model.
  const isKey = equal.some(({ mean }) => mean !== 0) || equal.length === answer.figures.length;
  return isKey
    ? { ...answer, key: { ...createSource(text, language), metrics: equal.map(({ metric }) => metric) } }
    : answer;
}

/** A variant's model file is its key only if it reproduces the sheet, since a student's file may have replaced it. */
async function attachModelFile(answer: Answer, path: string, workers: Workers, signal: AbortSignal): Promise<Answer> {
  try {
    const source = await readModelFile(path);
    const result = await runForMarking(source, workers, signal);
    return attachKey(answer, source, (metric) => findMetricEstimate(result, metric)?.mean, REPRODUCED_VALUE_TOLERANCE);
  } catch (error) {
    if (error instanceof UserError || signal.aborted) return answer;
    throw error;
  }
}

/** From the key file beside the sheet or, without one, from the variants' model files there. */
export async function attachKeys(
  answers: readonly Answer[],
  sheetPath: string,
  workers: Workers,
  createSignal: () => AbortSignal,
): Promise<Answer[]> {
  const directory = dirname(sheetPath);
  const keyPath = join(directory, KEY_FILE);
  const variants = existsSync(keyPath) ? (await readKeyFile(keyPath)).variants : [];
  return mapConcurrently(answers, workers.threads, async (answer) => {
    const stored = variants.find(({ label }) => label === answer.label);
    if (stored) {
      const getKeyMean = (name: string): number | null | undefined =>
        stored.figures.find(({ metric }) => metric === name)?.mean;
      return attachKey(answer, stored, getKeyMean, STORED_VALUE_TOLERANCE);
    }
    // Exact answers gain nothing from a key.
    if (!answer.figures.some(({ halfWidth }) => halfWidth)) return answer;
    const path = MODEL_EXTENSIONS.map((extension) => join(directory, `${asFileName(answer.label)}.${extension}`)).find(
      existsSync,
    );
    return path ? attachModelFile(answer, path, workers, createSignal()) : answer;
  });
}
