import type { UserErrorData } from '../../../../engine/base/user-error.ts';
import { canFit } from '../../../../engine/experiment/sweep/fit.ts';
import type { SweepPlan } from '../../../../engine/experiment/sweep/plan.ts';
import type { SweepQuery } from '../../../../engine/experiment/sweep/query.ts';
import type { SweepReport } from '../../../../engine/experiment/sweep/report.ts';
import { workspace } from '../../../features/files/workspace.svelte.ts';
import { experiments } from '../../../platform/api/experiments.ts';
import { showErrorToast } from '../../../platform/toasts.svelte.ts';
import { PlanState } from '../common/plan-state.svelte.ts';
import { buildQuestionFromForm, createEmptyForm, listFormMetrics, restoreForm, type SweepForm } from './form.ts';

const HEADLINE_METRIC_COUNT = 3;

class SweepState extends PlanState<SweepForm, SweepPlan, SweepReport> {
  /** The errors of scenarios that failed to start, by label; they have no saved run. */
  #problems: Record<string, UserErrorData | undefined> = {};

  readonly question: SweepQuery = $derived({
    ...buildQuestionFromForm(
      this.form,
      [...(this.plan?.factors.map(({ name }) => name) ?? []), ...this.metrics],
      this.metrics.slice(0, HEADLINE_METRIC_COUNT),
    ),
    // The rest of the question would name a best scenario that may break the missing constraint.
    ...(this.uncollectedCalls.length > 0 && { goal: null, constraints: [] }),
    fit: this.form.fit && canFit(this.form.fit, this.plan?.factors ?? []) ? this.form.fit : undefined,
  });

  get queryKey(): string {
    return JSON.stringify(this.question);
  }

  async start(plan: SweepPlan): Promise<void> {
    const file = workspace.runFile;
    this.display(plan);
    try {
      await this.store();
      const report = await this.work.run((taskOptions) =>
        experiments.sweep({ plan, question: this.question, file }, taskOptions),
      );
      this.#problems = Object.fromEntries(
        report?.rows.map(({ label, problem }) => [label, problem ?? undefined]) ?? [],
      );
    } catch (error) {
      showErrorToast(error);
    }
    await this.refresh();
  }

  open({ plan, question }: { plan: SweepPlan; question: SweepQuery }, engineVersion: string): Promise<void> {
    return this.restore(restoreForm(plan, question), plan, engineVersion);
  }

  async refresh(): Promise<void> {
    const { plan, question, engineVersion } = this;
    const report =
      plan &&
      (await this.reportTask
        .run(() => experiments.sweepReport({ plan, question, engineVersion }))
        .catch(showErrorToast));
    if (!report) return;
    const rows = report.rows.map((row) => ({ ...row, problem: row.problem ?? this.#problems[row.label] ?? null }));
    this.report = { ...report, rows };
  }

  save(plan: SweepPlan): Promise<number> {
    return experiments.saveSweep({ plan, question: this.question, engineVersion: this.engineVersion });
  }

  protected listSelectedMetrics(): string[] {
    return listFormMetrics(this.form);
  }

  protected override display(plan: SweepPlan, engineVersion?: string): void {
    super.display(plan, engineVersion);
    this.#problems = {};
  }
}

export const sweepState = new SweepState('sweep', createEmptyForm());
