/** Runs an optimisation: a search, and then ranking and selection among its finalists, which are saved as runs. */
import { UserError } from '../../engine/base/user-error.ts';
import { isRandom } from '../../engine/experiment/describe.ts';
import { selectHeadlineMetrics } from '../../engine/experiment/headline.ts';
import type { OptimizationPlan, OptimizationProgress } from '../../engine/experiment/optimize/report.ts';
import type { OptimizationReport, OptimizationState } from '../../engine/experiment/optimize/report.ts';
import { INITIAL_SEARCH_STATE, PatternSearch } from '../../engine/experiment/optimize/search.ts';
import {
  createDimensions,
  listAssignments,
  type Dimension,
  type Point,
} from '../../engine/experiment/optimize/space.ts';
import { listScenarios, withReplications, type Scenario } from '../../engine/experiment/sweep/plan.ts';
import { resolveSweepQuery, type Goal, type SweepQuery } from '../../engine/experiment/sweep/query.ts';
import { reportSweep, type ScenarioOutcome } from '../../engine/experiment/sweep/report.ts';
import { findUndecidedRows } from '../../engine/experiment/sweep/undecided.ts';
import { listMetrics } from '../../engine/ir/metrics.ts';
import type { CheckedModel } from '../../engine/ir/model.ts';
import { checkModelOrThrow } from '../runner/check-model.ts';
import type { TaskOptions, Workers } from '../runner/task.ts';
import type { ExperimentDraft } from '../store/experiments.ts';
import { computeRunKey } from '../store/key.ts';
import type { SaveOptions } from '../store/runs.ts';
import type { Store } from '../store/store.ts';
import { optimizationSchema } from './definitions.ts';
import { PointSampler } from './point-sampler.ts';
import { ScenarioSet } from './scenario-set.ts';

const SEARCH_TIME_FRACTION = 0.6;
const DEFAULT_MAX_REPLICATION_COUNT = 2000;
const CHECKPOINT_INTERVAL_MS = 1000;
const HEADLINE_METRIC_COUNT = 2;
/** The bounds on the replications of the selection's first stage, and its share of the selection's time. */
const MIN_FIRST_STAGE_SIZE = 10;
const MAX_FIRST_STAGE_SIZE = 200;
const FIRST_STAGE_TIME_FRACTION = 0.25;
/** The factor by which a later stage multiplies the replications. The last stage takes all the remaining time. */
const STAGE_GROWTH = 3;
const MIN_STAGE_GROWTH = 1.5;

const INITIAL_STATE: OptimizationState = {
  search: INITIAL_SEARCH_STATE,
  searchSeconds: 0,
  secondsPerReplication: 0,
  scenarioCount: 0,
  replicationCounts: [],
  finishedSeconds: null,
};

export interface OptimizationDefinition {
  readonly plan: OptimizationPlan;
  readonly question: SweepQuery;
  /** The time limit, resumed sessions included. */
  readonly seconds: number;
  readonly state?: OptimizationState;
}

interface Session extends TaskOptions<OptimizationProgress> {
  readonly workers: Workers;
  readonly labels: SaveOptions;
}

const getSecondsSince = (startTime: number): number => (performance.now() - startTime) / 1000;

/** A scenario that the checker rejects has no saved run, so a later report finds its error by checking it again. */
function findCheckError({ request }: Scenario): ScenarioOutcome {
  try {
    checkModelOrThrow(request, request.overrides);
    return null;
  } catch (error) {
    return { problem: UserError.from(error).data };
  }
}

export class Optimization {
  readonly #definition: OptimizationDefinition;
  readonly #question: SweepQuery & { readonly goal: Goal };
  readonly #model: CheckedModel;
  readonly #dimensions: readonly Dimension[];
  readonly #maxReplicationCount: number;
  readonly #store: Store;
  readonly #engineVersion: string | undefined;
  #state: OptimizationState;
  #best: OptimizationProgress['best'] = null;
  /** The first stage's scenarios, which know the errors of those that could not start. */
  #firstStage: ScenarioSet | undefined;

  constructor(definition: OptimizationDefinition, store: Store, engineVersion?: string) {
    const { plan, question } = definition;
    this.#model = checkModelOrThrow(plan.base, plan.base.overrides).model;
    this.#dimensions = createDimensions(this.#model, plan.factors);
    const metrics = listMetrics(this.#model);
    const headline = selectHeadlineMetrics(this.#model, metrics).slice(0, HEADLINE_METRIC_COUNT);
    const { goal, ...resolved } = resolveSweepQuery(
      { ...question, shown: question.shown.length > 0 ? question.shown : headline },
      [...this.#dimensions, ...metrics].map(({ name }) => name),
    );
    if (!goal) throw UserError.usage('optimize:no-goal');
    this.#question = { ...resolved, goal };
    this.#maxReplicationCount = isRandom(this.#model)
      ? (plan.base.overrides.replications ?? DEFAULT_MAX_REPLICATION_COUNT)
      : 1;
    this.#definition = definition;
    this.#state = definition.state ?? INITIAL_STATE;
    this.#store = store;
    this.#engineVersion = engineVersion;
  }

  /** Returns the id of an equal saved experiment, if there is one. */
  findExperimentId(): number | undefined {
    return this.#store.experiments.findId({ ...this.#createDraft(), engineVersion: this.#engineVersion });
  }

  /** Continues from the state of an equal saved experiment, if there is one. */
  loadState(): void {
    const { experiments } = this.#store;
    const id = this.findExperimentId();
    const saved = id === undefined ? undefined : optimizationSchema.safeParse(experiments.load(id).definition).data;
    this.#state = saved?.state ?? INITIAL_STATE;
  }

  /** Starts or resumes the optimisation, and returns the id of its experiment. */
  async run(session: Session): Promise<number> {
    this.loadState();
    const { seconds } = this.#definition;
    const { finishedSeconds } = this.#state;
    if (finishedSeconds !== null && seconds <= finishedSeconds) await this.#runStage(session);
    else {
      this.#state = { ...this.#state, replicationCounts: [], finishedSeconds: null };
      await this.#runSearch(session);
      await this.#runSelection(session);
      this.#state = { ...this.#state, finishedSeconds: seconds };
    }
    return this.#saveState(session);
  }

  report(): OptimizationReport {
    const { search, scenarioCount, replicationCounts, finishedSeconds } = this.#state;
    const scenarios = this.#listFinalists();
    const readOutcome = new ScenarioSet(scenarios, this.#store, {
      engineVersion: this.#engineVersion,
    }).createOutcomeReader();
    const readFirstOutcome = this.#firstStage?.createOutcomeReader();
    const getOutcome: typeof readOutcome = (scenario) =>
      readOutcome(scenario) ??
      (this.#firstStage && readFirstOutcome?.(this.#firstStage.scenarios[scenarios.indexOf(scenario)])) ??
      findCheckError(scenario);
    const factors = this.#dimensions.map(({ name, arrayName }) => ({ name, arrayName, values: [] }));
    return {
      ...reportSweep(factors, scenarios, this.#question, getOutcome),
      isFinished: finishedSeconds !== null,
      isConverged: search.isConverged,
      scenarioCount,
      replicationCounts,
    };
  }

  async #runSearch(session: Session): Promise<void> {
    const { seconds } = this.#definition;
    const previous = this.#state;
    const startTime = performance.now();
    const remainingSeconds = seconds * SEARCH_TIME_FRACTION - previous.searchSeconds;
    if (remainingSeconds <= 0 && previous.search.finalists.length > 0) return;
    let checkpointTime = -Infinity;
    const reportProgress = (): void => {
      const elapsedSeconds = getSecondsSince(startTime);
      const searchSeconds = previous.searchSeconds + elapsedSeconds;
      const scenarioCount = previous.scenarioCount + sampler.pointCount;
      const secondsPerReplication = elapsedSeconds / Math.max(1, sampler.replicationCount);
      this.#state = { ...this.#state, searchSeconds, scenarioCount, secondsPerReplication };
      session.onProgress?.({ phase: 'search', share: searchSeconds / seconds, scenarioCount, best: this.#best });
      if (performance.now() - checkpointTime < CHECKPOINT_INTERVAL_MS) return;
      checkpointTime = performance.now();
      this.#saveState(session);
    };
    const sampler = new PointSampler({
      ...session,
      ...this.#question,
      factorNames: this.#dimensions.map(({ name }) => name),
      createScenario: (point) => this.#createScenario(point),
      deadline: startTime + remainingSeconds * 1000,
      onSample: reportProgress,
    });
    const search = new PatternSearch(
      {
        dimensions: this.#dimensions,
        seed: this.#model.settings.seed,
        maxSampleSize: this.#maxReplicationCount,
        evaluate: (points, sampleSize) => sampler.evaluate(points, sampleSize),
        onState: (state) => {
          this.#state = { ...this.#state, search: state };
          const [point] = state.finalists;
          this.#best = { label: this.#createScenario(point).label, ...sampler.estimatePoint(point) };
        },
      },
      previous.search,
    );
    this.#saveState(session);
    try {
      await search.run();
    } finally {
      this.#saveState(session);
    }
  }

  /** Runs all finalists, and then the undecided ones again with more replications, while time remains. */
  async #runSelection(session: Session): Promise<void> {
    const { seconds } = this.#definition;
    const { search, searchSeconds, scenarioCount } = this.#state;
    const startTime = performance.now();
    const availableSeconds = Math.max(seconds - searchSeconds, seconds * (1 - SEARCH_TIME_FRACTION));
    const reportProgress = (): void => {
      const share = Math.min(1, (searchSeconds + getSecondsSince(startTime)) / seconds);
      session.onProgress?.({ phase: 'selection', share, scenarioCount, best: this.#best });
    };
    let { secondsPerReplication } = this.#state;
    let undecided = [...search.finalists.keys()];
    const getAffordableCount = (): number =>
      Math.floor((availableSeconds - getSecondsSince(startTime)) / secondsPerReplication / undecided.length);
    const firstStageSize = Math.floor(getAffordableCount() * FIRST_STAGE_TIME_FRACTION);
    let count = Math.max(MIN_FIRST_STAGE_SIZE, Math.min(MAX_FIRST_STAGE_SIZE, firstStageSize || 0));
    for (let previousCount = 0; undecided.length > 0;) {
      count = Math.min(count, this.#maxReplicationCount);
      if (count < previousCount * MIN_STAGE_GROWTH) return;
      const stageStartTime = performance.now();
      const { replicationCounts } = this.#state;
      const counts = search.finalists.map((_, i) => (undecided.includes(i) ? count : replicationCounts[i]));
      this.#state = { ...this.#state, replicationCounts: counts };
      const executedCount = await this.#runStage(session, reportProgress);
      if (executedCount > 0) secondsPerReplication = getSecondsSince(stageStartTime) / (executedCount * count);
      undecided = findUndecidedRows(this.report());
      const affordableCount = getAffordableCount();
      previousCount = count;
      count = affordableCount > count * STAGE_GROWTH * STAGE_GROWTH ? count * STAGE_GROWTH : affordableCount;
    }
  }

  /** Runs the finalists that the store lacks, and returns their number. */
  async #runStage({ workers, labels, signal }: Session, onProgress?: () => void): Promise<number> {
    const stage = new ScenarioSet(this.#listFinalists(), this.#store, {});
    this.#firstStage ??= stage;
    return (await stage.run(this.#createDraft(), workers, labels, { signal, onProgress })).executedCount;
  }

  #listFinalists(): Scenario[] {
    const { search, replicationCounts } = this.#state;
    return replicationCounts.map((count, i) => withReplications(this.#createScenario(search.finalists[i]), count));
  }

  #createScenario(point: Point): Scenario {
    const factors = this.#dimensions.map(({ name, getValue }, i) => ({ name, values: [getValue(point[i])] }));
    const [scenario] = listScenarios({ base: this.#definition.plan.base, factors });
    const assignments = listAssignments(this.#dimensions, scenario.values);
    return { ...scenario, label: assignments.map((pair) => pair.join(' = ')).join(', ') };
  }

  #createDraft(): Omit<ExperimentDraft, 'runKeys'> {
    const { plan, seconds } = this.#definition;
    const { goal, constraints } = this.#question;
    return {
      kind: 'optimize',
      identity: [
        computeRunKey(plan.base),
        this.#dimensions.map(({ name }) => name),
        plan.factors.map(({ text }) => text.trim()),
        [goal.metric, goal.direction],
        constraints.map(({ metric, relation, bound }) => [metric, relation, bound]),
      ],
      title: this.#model.title,
      name: plan.factors.map(({ name, text }) => `${name} = ${text}`).join(', '),
      definition: { plan, question: this.#question, seconds, state: this.#state },
    };
  }

  #saveState({ labels }: Session): number {
    return this.#store.experiments.save({ ...this.#createDraft(), file: labels.file, runKeys: [] });
  }
}
