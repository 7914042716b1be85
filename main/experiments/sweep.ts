/** Runs a sweep into the store, and reports on it. */
import { selectHeadlineMetrics } from '../../engine/experiment/headline.ts';
import { validateFit } from '../../engine/experiment/sweep/fit.ts';
import {
  resolveFactors,
  listScenarios,
  withReplications,
  type Scenario,
  type SweepPlan,
} from '../../engine/experiment/sweep/plan.ts';
import { resolveSweepQuery, type SweepQuery } from '../../engine/experiment/sweep/query.ts';
import { reportSweep, type ScenarioOutcome, type SweepReport } from '../../engine/experiment/sweep/report.ts';
import { findBorderlineRows } from '../../engine/experiment/sweep/undecided.ts';
import { listMetrics, type Metric } from '../../engine/ir/metrics.ts';
import { checkModelOrThrow } from '../runner/check-model.ts';
import type { TaskOptions, Workers } from '../runner/task.ts';
import type { SaveOptions } from '../store/runs.ts';
import type { Store } from '../store/store.ts';
import { ScenarioSet } from './scenario-set.ts';
import type { ExperimentOutcome, ExperimentProgress, ScenarioSetDraft, ScenarioSetOptions } from './scenario-set.ts';

/** More columns would not fit in the table. */
const MAX_HEADLINE_METRIC_COUNT = 4;
/** Each stage of refinement multiplies the replications of at most `MAX_REFINED_SCENARIO_COUNT` scenarios by this. */
const REFINEMENT_GROWTH = 4;
const MAX_REFINEMENT_STAGE_COUNT = 3;
const MAX_REFINED_SCENARIO_COUNT = 4;
const MAX_REFINED_REPLICATION_COUNT = 10_000;

export class Sweep {
  readonly #store: Store;
  readonly #options: ScenarioSetOptions;
  readonly #replicationCount: number;
  readonly #plan: SweepPlan;
  readonly #title: string | null;
  readonly #scenarioSet: ScenarioSet;
  readonly #metrics: readonly Metric[];
  readonly #headline: readonly string[];

  constructor({ base, factors }: SweepPlan, store: Store, options: ScenarioSetOptions = {}) {
    const { model } = checkModelOrThrow(base, base.overrides);
    this.#plan = { base, factors: resolveFactors(model, factors) };
    this.#title = model.title;
    this.#store = store;
    this.#options = options;
    this.#replicationCount = model.settings.replications;
    this.#scenarioSet = new ScenarioSet(listScenarios(this.#plan), store, options);
    this.#metrics = listMetrics(model);
    this.#headline = selectHeadlineMetrics(model, this.#metrics).slice(0, MAX_HEADLINE_METRIC_COUNT);
  }

  /**
   * Throws on a name that is neither a factor nor a metric. An empty `question.shown` defaults to the first headline
   * metrics.
   */
  resolve(question: SweepQuery): SweepQuery {
    const displayedMetrics = question.shown.length > 0 ? question.shown : this.#headline;
    const { fit } = question;
    return {
      ...resolveSweepQuery(
        { ...question, shown: displayedMetrics },
        [...this.#plan.factors, ...this.#metrics].map(({ name }) => name),
      ),
      ...(fit && { fit: validateFit(fit, this.#plan.factors) }),
    };
  }

  /** Saves the sweep with `question` as an experiment, and runs the scenarios that the store lacks. */
  async run(
    question: SweepQuery,
    workers: Workers,
    labels: SaveOptions,
    options?: TaskOptions<ExperimentProgress>,
  ): Promise<ExperimentOutcome> {
    const draft = this.#createDraft(question);
    const outcome = await this.#scenarioSet.run(draft, workers, labels, options);
    if (!question.goal || question.constraints.length === 0) return outcome;
    const total = this.#scenarioSet.scenarios.length;
    const onProgress = ({ share }: ExperimentProgress): void => options?.onProgress?.({ done: total, total, share });
    for (const step of this.#iterateRefinements(question))
      await step.pending?.run(draft, workers, labels, { ...options, onProgress });
    return outcome;
  }

  /** Saves the sweep with `question` without running anything, and returns the id of its experiment. */
  save(question: SweepQuery): number {
    return this.#scenarioSet.save(this.#createDraft(question));
  }

  report(question: SweepQuery): SweepReport {
    return this.#iterateRefinements(question).reduce((_, step) => step).report;
  }

  #createDraft(question: SweepQuery): ScenarioSetDraft {
    const name = this.#plan.factors.map(({ name, values }) => `${name} = ${formatValueList(values)}`).join(', ');
    const definition = { plan: this.#plan, question: this.resolve(question) };
    return { kind: 'sweep', title: this.#title, name, definition, identity: this.#scenarioSet.runKeys };
  }

  /**
   * Yields the report after each stage of refinement, with the next stage's scenarios: the borderline ones that could
   * be best, with more replications. A stage uses the runs that the store has when the iteration continues.
   */
  *#iterateRefinements(question: SweepQuery): Generator<{ report: SweepReport; pending?: ScenarioSet }> {
    const { scenarios } = this.#scenarioSet;
    const readOutcome = this.#scenarioSet.createOutcomeReader();
    const refinements = new Map<Scenario, { outcome: ScenarioOutcome; factor: number }>();
    const getOutcome = (scenario: Scenario): ScenarioOutcome =>
      refinements.get(scenario)?.outcome ?? readOutcome(scenario);
    const getNextFactor = (scenario: Scenario): number => (refinements.get(scenario)?.factor ?? 1) * REFINEMENT_GROWTH;
    const resolved = this.resolve(question);
    let report = reportSweep(this.#plan.factors, scenarios, resolved, readOutcome);
    // A fit needs equal replication counts.
    const { fits } = report;
    for (
      let stage = 0;
      stage < MAX_REFINEMENT_STAGE_COUNT && question.goal && !report.single && !this.#options.shard;
      stage++
    ) {
      const originals = findBorderlineRows(report)
        .slice(0, MAX_REFINED_SCENARIO_COUNT)
        .map((i) => scenarios[i])
        .filter((scenario) => getNextFactor(scenario) * this.#replicationCount <= MAX_REFINED_REPLICATION_COUNT);
      if (originals.length === 0) break;
      const refined = originals.map((scenario) =>
        withReplications(scenario, getNextFactor(scenario) * this.#replicationCount),
      );
      const pending = new ScenarioSet(refined, this.#store, this.#options);
      yield { report, pending };
      const outcomes = refined.map(pending.createOutcomeReader());
      if (outcomes.includes(null)) break;
      originals.forEach((scenario, i) =>
        refinements.set(scenario, { outcome: outcomes[i], factor: getNextFactor(scenario) }),
      );
      report = {
        ...reportSweep(this.#plan.factors, scenarios, { ...resolved, fit: undefined }, getOutcome),
        question: resolved,
        fits,
      };
    }
    yield { report };
  }
}

function formatValueList(values: readonly string[]): string {
  return (values.length > 3 ? [values[0], values[1], '…', values.at(-1)] : values).join('; ');
}
