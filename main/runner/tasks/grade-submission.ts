import { UserError } from '../../../engine/base/user-error.ts';
import type { CheckedModel } from '../../../engine/ir/model.ts';
import type { Answer } from '../../../engine/teaching/answers.ts';
import { type Comparison, compareModels } from '../../../engine/teaching/comparison.ts';
import { getOutcome, type Submission } from '../../../engine/teaching/marks.ts';
import { ReplicationError } from '../../../engine/teaching/sampler.ts';
import { findOverlappingLabels, hasWideIntervals, rankPlausibleAnswers } from '../../../engine/teaching/similarity.ts';
import { alignStreams } from '../../../engine/teaching/stream-alignment.ts';
import type { ModelSource } from '../../../engine/frontends/languages.ts';
import { checkSource, writeSourceOverrides } from '../../../engine/frontends/registry.ts';
import { addMetricCalls } from '../../../engine/ir/metric-calls.ts';
import { listSubmissionCalls } from '../../../engine/teaching/submission-calls.ts';
import { checkModelOrThrow } from '../check-model.ts';

/** How many other variants a failed submission is compared with. */
const MAX_OTHER_VARIANTS = 3;

interface Request extends ModelSource {
  readonly answers: readonly Answer[];
  /** Indexes `answers`. */
  readonly answerIndex: number;
  /** A fraction of the answer. */
  readonly tolerance: number;
  readonly seconds: number;
  readonly names: readonly (readonly [expected: string, actual: string])[];
}

type SubmissionResult = Omit<Submission, 'file' | 'variant'>;

/** The key's horizon and warm-up, if the submission has others in the same unit of time. */
function getKeyHorizon(submission: CheckedModel, key: CheckedModel): Submission['horizon'] {
  const [submissionSettings, { until, warmup }] = [submission.settings, key.settings];
  const isSameUnit = submission.unit === null || key.unit === null || submission.unit === key.unit;
  if (!isSameUnit || submissionSettings.until === null || until === null) return undefined;
  return submissionSettings.until === until && submissionSettings.warmup === warmup ? undefined : { until, warmup };
}

/** The count of the key's only START, if `submission` is a GPSS model without START, as GPSS World's users save one. */
function getKeyStartCount(submission: ModelSource, { key }: Answer): number | undefined {
  if (submission.language !== 'gpss' || key?.language !== 'gpss') return undefined;
  if (!checkSource(submission).diagnostics.some(({ code }) => code === 'gpss-missing-start')) return undefined;
  const starts = checkModelOrThrow(key).model.gpss?.commands.filter((command) => command.kind === 'start');
  return starts?.length === 1 ? starts[0].count : undefined;
}

export default function gradeSubmission(request: Request, report: (progress: null) => void): SubmissionResult {
  const startCount = getKeyStartCount(request, request.answers[request.answerIndex]);
  if (startCount === undefined) return gradeModel(request, report);
  const { text } = writeSourceOverrides(request, { start: startCount });
  return { ...gradeModel({ ...request, text }, report), startCount };
}

function gradeModel(request: Request, report: (progress: null) => void): SubmissionResult {
  const { answers, tolerance, seconds } = request;
  const deadline = performance.now() + seconds * 1000;
  const { model } = checkModelOrThrow(request);

  function isTimedOut(): boolean {
    report(null);
    return performance.now() > deadline;
  }

  function compareWithAnswer({ figures, key }: Answer): (Comparison & Pick<Submission, 'horizon'>) | null {
    const metricNames = figures.map(({ metric }) => metric);
    const metrics = listSubmissionCalls(request, model, metricNames);
    const keyModel = key && checkModelOrThrow(key, addMetricCalls({}, key.metrics)).model;
    const horizon = keyModel && getKeyHorizon(model, keyModel);
    const comparison = compareModels({
      submission: keyModel
        ? alignStreams(
            checkModelOrThrow(request, { ...horizon, metrics, seed: keyModel.settings.seed }).model,
            keyModel,
          )
        : checkModelOrThrow(request, { metrics }).model,
      figures,
      key: keyModel ? { model: keyModel, metrics: key.metrics } : null,
      tolerance,
      nameOverrides: new Map(request.names),
      isTimedOut,
    });
    return comparison && { ...comparison, horizon };
  }

  function matchesAnswer(answer: Answer): boolean {
    try {
      const comparison = isTimedOut() ? null : compareWithAnswer(answer);
      return comparison !== null && getOutcome(comparison) === 'passed';
    } catch (error) {
      // A failure under another variant's settings does not change the submission's own marks.
      if (error instanceof UserError) return false;
      throw error;
    }
  }

  const answer = answers[request.answerIndex];
  const others = answers.filter((other) => other !== answer);
  try {
    const result = compareWithAnswer(answer);
    if (!result) return { marks: [], problem: { key: 'teacher:problem.too-slow', params: { seconds } } };
    const outcome = getOutcome(result);
    if (outcome === 'failed') {
      const candidates = rankPlausibleAnswers(result.marks, others, tolerance).slice(0, MAX_OTHER_VARIANTS);
      return { ...result, matchesVariant: candidates.find(matchesAnswer)?.label };
    }
    if (outcome !== 'passed' || answer.key || !hasWideIntervals(answer.figures, tolerance)) return result;
    return { ...result, overlappingVariants: findOverlappingLabels(result.marks, answer, others, tolerance) };
  } catch (error) {
    if (!(error instanceof ReplicationError)) throw error;
    return { marks: [], problem: { key: error.data.key, params: error.data.params, line: error.line } };
  }
}
