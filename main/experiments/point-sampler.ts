/** Samples the goal and constraints of an optimisation's points. Nothing here is saved as a run. */
import {
  addStuckConstraint,
  computeScore,
  computeViolation,
  type Score,
} from '../../engine/experiment/optimize/score.ts';
import type { Point } from '../../engine/experiment/optimize/space.ts';
import type { Scenario } from '../../engine/experiment/sweep/plan.ts';
import type { Constraint, Goal } from '../../engine/experiment/sweep/query.ts';
import { parseConstantSample } from '../../engine/experiment/sweep/report.ts';
import { computeMoments } from '../../engine/statistics/summary.ts';
import type { Workers } from '../runner/task.ts';
import { mapConcurrently } from './concurrency.ts';

/** Saved runs number their replications from 1, so they share no random numbers with the search. */
const FIRST_REPLICATION = 1_000_000_001;

interface Sample {
  count: number;
  isStuck: boolean;
  /** One column for each of `#metricNames`; null if the scenario is ruled out. */
  columns: number[][] | null;
}

interface SamplerOptions {
  readonly goal: Goal;
  readonly constraints: readonly Constraint[];
  readonly factorNames: readonly string[];
  readonly createScenario: (point: Point) => Scenario;
  readonly workers: Workers;
  readonly signal?: AbortSignal;
  /** On the clock of `performance.now`. */
  readonly deadline: number;
  readonly onSample: () => void;
}

export class PointSampler {
  replicationCount = 0;
  readonly #options: SamplerOptions;
  readonly #metricNames: readonly string[];
  readonly #samples = new Map<string, Sample>();

  constructor(options: SamplerOptions) {
    this.#options = options;
    this.#metricNames = [options.goal, ...options.constraints].map(({ metric }) => metric);
  }

  get pointCount(): number {
    return this.#samples.size;
  }

  /** After the deadline no point but the very first is started, so the result may be a prefix. */
  async evaluate(points: readonly Point[], sampleSize: number): Promise<Score[]> {
    const { workers, deadline } = this.#options;
    const scores = await mapConcurrently(points, workers.threads, async (point) =>
      this.pointCount > 0 && performance.now() > deadline ? null : await this.#scorePoint(point, sampleSize),
    );
    return scores.filter((score) => score !== null);
  }

  /** From all replications of `point` so far. */
  estimatePoint(point: Point): { objective: number | null; isFeasible: boolean } {
    const { goal, constraints } = this.#options;
    const moments = this.#samples.get(point.join())?.columns?.map(computeMoments) ?? null;
    const isFeasible = computeViolation(computeScore(moments, goal, constraints), 0) === 0;
    return { objective: moments?.[0].n ? moments[0].mean : null, isFeasible };
  }

  async #scorePoint(point: Point, sampleSize: number): Promise<Score> {
    const { goal, constraints, factorNames, createScenario, workers, signal, onSample } = this.#options;
    const metricNames = this.#metricNames;
    const sample = this.#samples.getOrInsert(point.join(), {
      count: 0,
      isStuck: false,
      columns: metricNames.map(() => []),
    });
    const count = sampleSize - sample.count;
    if (sample.columns && count > 0) {
      const { request, values } = createScenario(point);
      const input = { request, metricNames, first: FIRST_REPLICATION + sample.count, count };
      const added = await workers.run('sample-scenario', input, { signal });
      sample.columns =
        added &&
        sample.columns.map((column, i) => {
          const factorIndex = factorNames.indexOf(metricNames[i]);
          return factorIndex < 0
            ? column.concat(added.columns[i])
            : [...parseConstantSample(values[factorIndex]).values];
        });
      sample.isStuck ||= added?.isStuck ?? false;
      sample.count = sampleSize;
      this.replicationCount += count;
      onSample();
    }
    const moments = sample.columns?.map((column) => computeMoments(column.slice(0, sampleSize)));
    return addStuckConstraint(computeScore(moments ?? null, goal, constraints), sample.isStuck);
  }
}
