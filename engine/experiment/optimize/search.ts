/**
 * Retrospective optimisation: a sequence of sample-average problems on common random numbers, each with twice the
 * replications of the last and started from its solution. Each is solved by generalised pattern search.
 */
import { hashKey, random, seedStream, STREAM_WORDS } from '../../base/random/stream.ts';
import { compareScores, findBest, type Score } from './score.ts';
import { clampIndex, type Dimension, type Point } from './space.ts';
import { proposePoints, type ScoredPoint } from './surrogate.ts';

const INITIAL_SAMPLE_SIZE = 2;
/** The poll's step, as a fraction of each dimension, from a new starting point and from a previous solution. */
const INITIAL_MESH = 1 / 4;
const WARM_MESH = 1 / 64;
/** In standard errors: the finalists range from optimistic to safely feasible. */
const FINALIST_MARGINS = [0, 1, 2, 3, 5, 10, -1, -2];
const RUNNER_UP_COUNT = 4;
const MAX_ENUMERATED_POINT_COUNT = 64;
const MAX_POLLED_CATEGORY_COUNT = 8;
const RANDOM_DIRECTION_COUNT = 4;
/** Of the replications so far, the fraction that restarts may take. */
const RESTART_WORK_FRACTION = 0.25;
/** A deterministic model's search ends after this many consecutive restarts without improvement. */
const MAX_FAILED_RESTART_COUNT = 8;

/** Enough to resume the search. JSON. */
export interface SearchState {
  readonly round: number;
  /** The best so far is first. */
  readonly finalists: readonly Point[];
  readonly isConverged: boolean;
}

export const INITIAL_SEARCH_STATE: SearchState = { round: 0, finalists: [], isConverged: false };

export interface SearchOptions {
  readonly dimensions: readonly Dimension[];
  readonly seed: number;
  /** 1 for a deterministic model. */
  readonly maxSampleSize: number;
  /** Scores each point on its first `sampleSize` replications. Once time is up, returns only the leading scores. */
  readonly evaluate: (points: readonly Point[], sampleSize: number) => Promise<Score[]>;
  readonly onState: (state: SearchState) => void;
}

class SearchTimeoutError extends Error {}

export class PatternSearch {
  readonly #options: SearchOptions;
  readonly #stream = new Int32Array(STREAM_WORDS);
  /** By sample size, and then by the point's indices. */
  readonly #archives = new Map<number, Map<string, ScoredPoint>>();
  #state: SearchState;
  #replicationCount = 0;
  #restartReplicationCount = 0;

  constructor(options: SearchOptions, state: SearchState) {
    this.#options = options;
    this.#state = state;
  }

  /** Ends when the search converges or `evaluate` runs out of time. */
  async run(): Promise<void> {
    try {
      await this.#runRounds();
    } catch (error) {
      if (!(error instanceof SearchTimeoutError)) throw error;
    }
  }

  get #sampleSize(): number {
    return Math.min(INITIAL_SAMPLE_SIZE << Math.min(this.#state.round, 24), this.#options.maxSampleSize);
  }

  async #runRounds(): Promise<void> {
    const { seed, maxSampleSize, onState } = this.#options;
    let failedRestartCount = 0;
    while (!this.#state.isConverged) {
      const { round, finalists } = this.#state;
      const sampleSize = this.#sampleSize;
      seedStream(this.#stream, 0, seed, round, hashKey('optimize'));
      if (finalists.length === 0) await this.#descend(this.#listInitialPoints(), sampleSize, INITIAL_MESH);
      else {
        const solution = await this.#descend(finalists, sampleSize, round === 0 ? INITIAL_MESH : WARM_MESH);
        const challenger = await this.#restart();
        const [scored] = await this.#scorePoints(challenger ? [challenger] : [], sampleSize);
        const isImproved = scored && compareScores(scored.score, solution.score, 0) < 0;
        if (isImproved) await this.#descend([scored.point], sampleSize, WARM_MESH);
        failedRestartCount = isImproved ? 0 : failedRestartCount + 1;
      }
      const isConverged =
        maxSampleSize === 1 ? failedRestartCount >= MAX_FAILED_RESTART_COUNT : sampleSize === maxSampleSize;
      onState((this.#state = { ...this.#state, round: round + 1, isConverged }));
    }
  }

  /** Returns the local optimum from new random points, on the smallest sample; null if restarts have had their share. */
  async #restart(): Promise<Point | null> {
    const { maxSampleSize } = this.#options;
    const startCount = this.#replicationCount;
    if (maxSampleSize > 1 && this.#restartReplicationCount > RESTART_WORK_FRACTION * startCount) return null;
    const sampleSize = Math.min(INITIAL_SAMPLE_SIZE, maxSampleSize);
    const { point } = await this.#descend(this.#sampleLatinHypercube(), sampleSize, INITIAL_MESH);
    this.#restartReplicationCount += this.#replicationCount - startCount;
    return point;
  }

  async #descend(startPoints: readonly Point[], sampleSize: number, initialMesh: number): Promise<ScoredPoint> {
    const { dimensions } = this.#options;
    let center = findBest(await this.#scorePoints(startPoints, sampleSize), 0);
    for (let mesh = initialMesh; ;) {
      const steps = dimensions.map(({ size }) => Math.max(1, Math.round(size * mesh)));
      const { point } = center;
      const neighbors = steps.map((step, i) => this.#listNeighbors(point, i, step));
      const polled = await this.#scorePoints(neighbors.flat(), sampleSize);
      const moves = await Promise.all(neighbors.map((points) => this.#scorePoints(points, sampleSize)));
      const proposals = [...proposePoints(center, moves, FINALIST_MARGINS), ...this.#listRandomMoves(point, steps)];
      const best = findBest([center, ...polled, ...(await this.#scorePoints(proposals, sampleSize))], 0);
      if (best !== center) center = best;
      else if (steps.every((step) => step === 1)) return center;
      else mesh /= 2;
    }
  }

  async #scorePoints(points: readonly Point[], sampleSize: number): Promise<ScoredPoint[]> {
    const archive = this.#archives.getOrInsertComputed(sampleSize, () => new Map());
    const newPoints = [...new Map(points.map((point) => [point.join(), point]))]
      .filter(([key]) => !archive.has(key))
      .map(([, point]) => point);
    if (newPoints.length > 0) {
      const scores = await this.#options.evaluate(newPoints, sampleSize);
      scores.forEach((score, i) => archive.set(newPoints[i].join(), { point: newPoints[i], score }));
      this.#replicationCount += scores.length * sampleSize;
      if (sampleSize === this.#sampleSize) this.#updateFinalists(archive);
      if (scores.length < newPoints.length) throw new SearchTimeoutError();
    }
    return points.flatMap((point) => archive.get(point.join()) ?? []);
  }

  /** The previous finalists stay until all of them have a score in `archive`. */
  #updateFinalists(archive: ReadonlyMap<string, ScoredPoint>): void {
    if (archive.size === 0 || !this.#state.finalists.every((point) => archive.has(point.join()))) return;
    const ranked = [...archive.values()].sort((a, b) => compareScores(a.score, b.score, 0));
    const [best, ...others] = new Set([
      ...FINALIST_MARGINS.map((margin) => findBest(ranked, margin)),
      ...ranked.slice(0, RUNNER_UP_COUNT),
    ]);
    const finalists = [best, ...others.filter(({ score }) => Number.isFinite(score.cost))].map(({ point }) => point);
    this.#options.onState((this.#state = { ...this.#state, finalists }));
  }

  #drawIndex(size: number): number {
    return Math.floor(random(this.#stream, 0) * size);
  }

  #listNeighbors(point: Point, dimension: number, step: number): Point[] {
    const { size, isOrdered } = this.#options.dimensions[dimension];
    const indices = isOrdered
      ? [point[dimension] - step, point[dimension] + step].map((index) => clampIndex(index, size))
      : size <= MAX_POLLED_CATEGORY_COUNT
        ? [...Array(size).keys()]
        : Array.from({ length: MAX_POLLED_CATEGORY_COUNT }, () => this.#drawIndex(size));
    return indices.filter((index) => index !== point[dimension]).map((index) => point.with(dimension, index));
  }

  /** Each changes about three dimensions, to find the interactions that the additive model misses. */
  #listRandomMoves(point: Point, steps: readonly number[]): Point[] {
    const { dimensions } = this.#options;
    return Array.from({ length: RANDOM_DIRECTION_COUNT }, () =>
      point.map((index, i) =>
        this.#drawIndex(point.length) < 3
          ? clampIndex(index + (this.#drawIndex(2 * steps[i] + 1) - steps[i]), dimensions[i].size)
          : index,
      ),
    );
  }

  #sampleLatinHypercube(): Point[] {
    const { dimensions } = this.#options;
    const count = dimensions.length + 10;
    const columns = dimensions.map(({ size }) => {
      const strata = [...Array(count).keys()];
      return Array.from({ length: count }, () => {
        const [stratum] = strata.splice(this.#drawIndex(strata.length), 1);
        return Math.floor(((stratum + random(this.#stream, 0)) / count) * size);
      });
    });
    return Array.from({ length: count }, (_, row) => columns.map((column) => column[row]));
  }

  #listInitialPoints(): Point[] {
    const { dimensions } = this.#options;
    if (dimensions.reduce((count, { size }) => count * size, 1) <= MAX_ENUMERATED_POINT_COUNT)
      return dimensions.reduce<Point[]>(
        (heads, { size }) => heads.flatMap((head) => Array.from({ length: size }, (_, index) => [...head, index])),
        [[]],
      );
    return [
      dimensions.map(({ initialIndex }) => initialIndex),
      ...[0.5, 1, 0].map((fraction) => dimensions.map(({ size }) => clampIndex((size - 1) * fraction, size))),
      ...this.#sampleLatinHypercube(),
    ];
  }
}
