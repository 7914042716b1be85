/** Grades a directory of submitted models against an answer sheet. */
import { readdir } from 'node:fs/promises';
import { dirname, join, relative, resolve } from 'node:path';
import { UserError } from '../../engine/base/user-error.ts';
import { createNameLookup } from '../../engine/ir/names.ts';
import { type Answer, formatLabels, KEY_FILE } from '../../engine/teaching/answers.ts';
import type { GradingReport, Submission } from '../../engine/teaching/marks.ts';
import { readAnswers, readClassList } from '../../engine/teaching/read-answers.ts';
import { hasWideIntervals } from '../../engine/teaching/similarity.ts';
import { findAnswers } from '../../engine/teaching/variant-lookup.ts';
import { findFileLanguage, getFileExtension } from '../../engine/frontends/languages.ts';
import { toFileError } from '../files/disk.ts';
import { readModelFile } from '../files/model-file.ts';
import type { TaskOptions, Workers } from '../runner/task.ts';
import { attachKeys } from './answer-keys.ts';
import { mapWithProgress, readSheet } from './batch.ts';

/** The task enforces its own timeout. Its thread is terminated this much later if it has not returned. */
const TERMINATION_DELAY_SECONDS = 10;

type NamePairs = readonly (readonly [expected: string, actual: string])[];

/** The teacher's corrections for one submission. */
export interface SubmissionOverride {
  readonly file: string;
  readonly variant?: string;
  readonly names?: NamePairs;
}

export interface GradingRequest {
  readonly folder: string;
  readonly answers: string;
  readonly classList?: string;
  /** In per cent of the answer. */
  readonly tolerance: number;
  /** Timeout per submission. */
  readonly seconds: number;
  /** By default, all those of the answer sheet. */
  readonly metrics?: readonly string[];
  /** Paths within `folder`; by default, all its models. */
  readonly files?: readonly string[];
  readonly overrides?: readonly SubmissionOverride[];
  /** For every submission that has the second name of a pair. */
  readonly names?: NamePairs;
}

/** A hidden file is not a submission. */
const isSubmissionName = (name: string): boolean => !name.startsWith('.') && findFileLanguage(name) !== undefined;

/** Subdirectories count, since a learning platform gives each student one. */
async function listFiles({
  folder: directory,
  answers,
  classList,
}: GradingRequest): Promise<{ models: string[]; skipped: string[] }> {
  const entries = await readdir(directory, { recursive: true, withFileTypes: true }).catch((error: unknown) => {
    throw toFileError(error, directory);
  });
  const inputPaths = [answers, join(dirname(answers), KEY_FILE), classList ?? answers].map((path) => resolve(path));
  const { compare } = new Intl.Collator('uk', { numeric: true });
  const files = entries
    .filter((entry) => !entry.isDirectory() && !inputPaths.includes(resolve(entry.parentPath, entry.name)))
    .map((entry) => ({
      path: relative(directory, join(entry.parentPath, entry.name)),
      isModel: (entry.isFile() || entry.isSymbolicLink()) && isSubmissionName(entry.name),
    }))
    .sort((a, b) => compare(a.path, b.path));
  const models = files.filter(({ isModel }) => isModel).map(({ path }) => path);
  if (models.length === 0) throw new UserError('teacher:problem.no-models', { path: directory });
  return { models, skipped: files.filter(({ isModel }) => !isModel).map(({ path }) => path) };
}

/** A label as the teacher typed it: exactly, or in any form that a path may have. */
function resolveLabel(label: string, answers: readonly Answer[]): Answer {
  const matches = findAnswers(`${label}.${getFileExtension()}`, answers);
  if (matches.length !== 1) throw UserError.usage('teacher:problem.unknown-variant', { label });
  return matches[0];
}

async function addClassList(answers: readonly Answer[], path: string): Promise<Answer[]> {
  const rows = (await readSheet(path, readClassList)).filter(({ label }) => label !== '');
  const byAnswer = Map.groupBy(rows, ({ label }) => resolveLabel(label, answers));
  return answers.map((answer) => ({
    ...answer,
    students: [answer, ...(byAnswer.get(answer) ?? [])].flatMap(({ students = [] }) => students),
  }));
}

function selectMetrics(answers: readonly Answer[], known: readonly string[], selected: readonly string[]): Answer[] {
  const findMetric = createNameLookup(known, String);
  const unknown = selected.find((metric) => findMetric(metric) === undefined);
  if (unknown !== undefined)
    throw UserError.usage('teacher:problem.metric-not-in-sheet', { metric: unknown, known: known.join(', ') });
  const names = new Set(selected.map(findMetric));
  return answers.map((answer) => ({ ...answer, figures: answer.figures.filter(({ metric }) => names.has(metric)) }));
}

function createTimeoutSignal(seconds: number, cancellation?: AbortSignal): AbortSignal {
  return AbortSignal.any([AbortSignal.timeout(seconds * 1000), ...(cancellation ? [cancellation] : [])]);
}

async function gradeFile(
  file: string,
  answers: readonly Answer[],
  request: GradingRequest,
  workers: Workers,
  cancellation?: AbortSignal,
): Promise<Submission> {
  const override = request.overrides?.findLast((entry) => entry.file === file);
  const matches = override?.variant ? [resolveLabel(override.variant, answers)] : findAnswers(file, answers);
  if (matches.length !== 1) {
    const key = `teacher:problem.${matches.length > 1 ? 'several-variants' : 'no-variant'}` as const;
    const labels = formatLabels(matches.map(({ label }) => label));
    return { file, variant: null, marks: [], problem: { key, params: { labels } } };
  }
  const [answer] = matches;
  const row = { file, variant: answer.label, marks: [] };
  if (answer.figures.length === 0) return { ...row, problem: { key: 'teacher:problem.no-answer', params: {} } };
  const { seconds } = request;
  const signal = createTimeoutSignal(seconds + TERMINATION_DELAY_SECONDS, cancellation);
  try {
    const taskInput = {
      ...(await readModelFile(join(request.folder, file))),
      answers,
      answerIndex: answers.indexOf(answer),
      tolerance: request.tolerance / 100,
      seconds,
      names: [...(request.names ?? []), ...(override?.names ?? [])],
    };
    return { ...row, ...(await workers.run('grade-submission', taskInput, { signal })) };
  } catch (error) {
    cancellation?.throwIfAborted();
    if (signal.aborted) return { ...row, problem: { key: 'teacher:problem.too-slow', params: { seconds } } };
    const { key, params, diagnostics } = UserError.from(error).data;
    return { ...row, problem: { key, params, line: diagnostics?.[0].span?.line } };
  }
}

export async function gradeSubmissions(
  request: GradingRequest,
  workers: Workers,
  options: TaskOptions<number> = {},
): Promise<GradingReport> {
  let answers = await readSheet(request.answers, readAnswers);
  const metrics = [...new Set(answers.flatMap(({ figures }) => figures.map(({ metric }) => metric)))];
  const { models, skipped } = await listFiles(request);
  for (const { file, variant } of request.overrides ?? []) {
    if (!models.includes(file)) throw UserError.usage('teacher:problem.unknown-file', { file });
    if (variant) resolveLabel(variant, answers);
  }
  if (request.classList) answers = await addClassList(answers, request.classList);
  answers = await attachKeys(answers, request.answers, workers, () =>
    createTimeoutSignal(request.seconds, options.signal),
  );
  answers = selectMetrics(answers, metrics, request.metrics ?? metrics);

  const files = models.filter((file) => request.files?.includes(file) ?? true);
  const submissions = await mapWithProgress(files, workers, options, (file) =>
    gradeFile(file, answers, request, workers, options.signal),
  );
  const impreciseLabels = answers
    .filter(({ key, figures }) => !key && hasWideIntervals(figures, request.tolerance / 100))
    .map(({ label }) => label);
  return { submissions, skipped, labels: answers.map(({ label }) => label), metrics, impreciseLabels };
}
