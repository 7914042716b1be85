/** Runs a factorial design into the store, and reports on it. */
import { layOutDesign, type DesignLayout, type DesignPlan } from '../../engine/experiment/design/plan.ts';
import { reportDesign, type DesignReport } from '../../engine/experiment/design/report.ts';
import { resolveSweepQuery } from '../../engine/experiment/sweep/query.ts';
import { listMetrics } from '../../engine/ir/metrics.ts';
import type { CheckedModel } from '../../engine/ir/model.ts';
import { checkModelOrThrow } from '../runner/check-model.ts';
import type { TaskOptions, Workers } from '../runner/task.ts';
import type { SaveOptions } from '../store/runs.ts';
import type { Store } from '../store/store.ts';
import { ScenarioSet } from './scenario-set.ts';
import type { ExperimentOutcome, ExperimentProgress, ScenarioSetDraft, ScenarioSetOptions } from './scenario-set.ts';

export class Design {
  readonly #model: CheckedModel;
  readonly #layout: DesignLayout;
  readonly #scenarioSet: ScenarioSet;

  constructor(plan: DesignPlan, store: Store, options: ScenarioSetOptions = {}) {
    this.#model = checkModelOrThrow(plan.base, plan.base.overrides).model;
    this.#layout = layOutDesign(plan, this.#model);
    this.#scenarioSet = new ScenarioSet(this.#layout.points, store, options);
  }

  /** Saves the design with `responses` as an experiment, and runs the points that the store lacks. */
  run(
    responses: readonly string[],
    workers: Workers,
    labels: SaveOptions,
    options?: TaskOptions<ExperimentProgress>,
  ): Promise<ExperimentOutcome> {
    return this.#scenarioSet.run(this.#createDraft(responses), workers, labels, options);
  }

  /** Saves the design with `responses` without running anything, and returns the id of its experiment. */
  save(responses: readonly string[]): number {
    return this.#scenarioSet.save(this.#createDraft(responses));
  }

  report(responses: readonly string[]): DesignReport {
    return reportDesign(this.#layout, this.#resolveResponses(responses), this.#scenarioSet.createOutcomeReader());
  }

  #createDraft(responses: readonly string[]): ScenarioSetDraft {
    const { plan } = this.#layout;
    const name = plan.factors.map(({ name, low, high }) => `${name} = ${low}..${high}`).join(', ');
    const definition = { plan, responses: this.#resolveResponses(responses) };
    return { kind: 'design', title: this.#model.title, name, definition };
  }

  #resolveResponses(responses: readonly string[]): string[] {
    const metricNames = listMetrics(this.#model).map(({ name }) => name);
    return [...new Set(resolveSweepQuery({ goal: null, constraints: [], shown: responses }, metricNames).shown)];
  }
}
