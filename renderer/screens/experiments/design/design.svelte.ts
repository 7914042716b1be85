import type { DesignPlan } from '../../../../engine/experiment/design/plan.ts';
import type { DesignReport } from '../../../../engine/experiment/design/report.ts';
import { workspace } from '../../../features/files/workspace.svelte.ts';
import { experiments } from '../../../platform/api/experiments.ts';
import { PlanState } from '../common/plan-state.svelte.ts';
import { createDesignForm, type DesignForm } from './form.ts';

interface DesignDefinition {
  readonly plan: DesignPlan;
  readonly responses: readonly string[];
}

class DesignState extends PlanState<DesignForm, DesignPlan, DesignReport> {
  readonly responses = $derived(
    this.metrics.includes(this.form.response) ? [this.form.response] : this.metrics.slice(0, 1),
  );

  /** The responses of a reopened experiment; the command line may have given several. */
  #savedResponses: readonly string[] = [];

  get queryKey(): string {
    return JSON.stringify(this.responses);
  }

  async start(plan: DesignPlan): Promise<void> {
    const file = workspace.runFile;
    this.display(plan);
    const { queryKey } = this;
    this.#savedResponses = [];
    await this.store();
    this.report = await this.work.run((options) =>
      experiments.design({ plan, responses: this.responses, file }, options),
    );
    if (!this.report || queryKey !== this.queryKey) await this.refresh();
  }

  open({ plan, responses }: DesignDefinition, engineVersion: string): Promise<void> {
    this.#savedResponses = responses;
    return this.restore(createDesignForm(plan, responses[0]), plan, engineVersion);
  }

  async refresh(): Promise<void> {
    const { plan, responses, engineVersion } = this;
    if (!plan || this.work.running) return;
    const report = await this.reportTask.run(() => experiments.designReport({ plan, responses, engineVersion }));
    if (report && plan === this.plan) this.report = report;
  }

  save(plan: DesignPlan): Promise<number> {
    const responses = this.#savedResponses.includes(this.responses[0]) ? this.#savedResponses : this.responses;
    return experiments.saveDesign({ plan, responses, engineVersion: this.engineVersion });
  }

  protected listSelectedMetrics(): string[] {
    return [this.form.response];
  }
}

export const designState = new DesignState('design', createDesignForm());
