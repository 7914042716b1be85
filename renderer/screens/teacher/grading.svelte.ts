import { UserError } from '../../../engine/base/user-error.ts';
import { DEFAULT_TIMEOUT_SECONDS, DEFAULT_TOLERANCE_PERCENT } from '../../../engine/teaching/defaults.ts';
import type { GradingReport } from '../../../engine/teaching/marks.ts';
import { CancellableTask } from '../../controls/cancellable-task.svelte.ts';
import { api } from './teacher.svelte.ts';

/**
 * These errors mean that an override refers to something that no longer exists, so the next grading drops all
 * overrides.
 */
const STALE_OVERRIDE_CODES = ['unknown-file', 'unknown-variant', 'metric-not-in-sheet'];

type GradeRequest = Parameters<typeof api.grade>[0];
type Override = NonNullable<GradeRequest['overrides']>[number];

/** The paths are empty until the user selects them. The state persists across navigation. */
class Grading {
  answers = $state('');
  submissionsDirectory = $state('');
  classList = $state('');
  tolerance = $state(DEFAULT_TOLERANCE_PERCENT);
  seconds = $state(DEFAULT_TIMEOUT_SECONDS);
  report = $state.raw<GradingReport | null>(null);
  excludedMetrics = $state.raw<readonly string[]>([]);
  selectedFile = $state<string | null>(null);
  readonly work = new CancellableTask<number>();
  /** The request that produced `report`, so that a corrected row is graded with the same settings. */
  #request: GradeRequest | null = null;
  /** The teacher's corrections. They hold until the answer sheet or the directory changes. */
  #overrides: readonly Override[] = [];

  async gradeAll(): Promise<void> {
    const { answers, submissionsDirectory: directory, classList, tolerance, seconds } = this;
    const hasSameInputs = this.#request?.answers === answers && this.#request.folder === directory;
    const metrics = hasSameInputs ? this.#request?.metrics : undefined;
    if (!hasSameInputs) [this.#overrides, this.excludedMetrics] = [[], []];
    await this.#submitRequest({
      answers,
      folder: directory,
      classList: classList || undefined,
      tolerance,
      seconds,
      metrics,
    });
  }

  async setMetricIncluded(metric: string, isIncluded: boolean): Promise<void> {
    if (!this.#request || !this.report) return;
    const excluded = [...this.excludedMetrics.filter((name) => name !== metric), ...(isIncluded ? [] : [metric])];
    const metrics = excluded.length > 0 ? this.report.metrics.filter((name) => !excluded.includes(name)) : undefined;
    this.excludedMetrics = excluded;
    await this.#submitRequest({ ...this.#request, metrics });
  }

  setVariant(file: string, variant: string): Promise<void> {
    return this.#regradeFile({ ...this.#findOverride(file), variant });
  }

  matchName(file: string, expected: string, actual: string): Promise<void> {
    const override = this.#findOverride(file);
    const others = (override.names ?? []).filter((pair) => pair[0] !== expected && pair[1] !== actual);
    return this.#regradeFile({ ...override, names: [...others, [expected, actual]] });
  }

  #findOverride(file: string): Override {
    return this.#overrides.find((override) => override.file === file) ?? { file };
  }

  async #submitRequest(request: GradeRequest): Promise<void> {
    [this.report, this.#request] = [null, request];
    try {
      this.report = await this.work.run((taskOptions) =>
        api.grade({ ...request, overrides: [...this.#overrides] }, taskOptions),
      );
    } catch (error) {
      if (STALE_OVERRIDE_CODES.includes(UserError.from(error).code)) this.#request = null;
      throw error;
    }
  }

  async #regradeFile(override: Override): Promise<void> {
    const [request, report, { file }] = [this.#request, this.report, override];
    if (!request || !report) return;
    this.#overrides = [...this.#overrides.filter((other) => other.file !== file), override];
    // The old marks are cleared first, so that they do not remain if regrading fails or is cancelled.
    const variant = override.variant ?? report.submissions.find((row) => row.file === file)?.variant ?? null;
    const pending = { file, variant, marks: [], problem: { key: 'teacher:problem.pending' as const, params: {} } };
    this.#replaceSubmission(pending);
    const result = await this.work.run((taskOptions) =>
      api.grade({ ...request, files: [file], overrides: [override] }, taskOptions),
    );
    if (result) this.#replaceSubmission(result.submissions[0] ?? pending);
  }

  #replaceSubmission(submission: GradingReport['submissions'][number]): void {
    this.report &&= {
      ...this.report,
      submissions: this.report.submissions.map((row) => (row.file === submission.file ? submission : row)),
    };
  }
}

export const grading = new Grading();
