/**
 * The search step of the pattern search. An additive model of the polled moves predicts their combinations, which lets
 * the search follow a constraint's boundary, where every single move is infeasible or costlier.
 */
import { compareScores, computeTightness, findBest, type Score } from './score.ts';
import type { Point } from './space.ts';

const MAX_FRONT_SIZE = 300;
const PAIR_COUNT = 4;

export interface ScoredPoint {
  readonly point: Point;
  readonly score: Score;
}

/** Adds to `base` the effect of `move`, which differs from `center` in one dimension. */
function applyMove(base: ScoredPoint, move: ScoredPoint, center: ScoredPoint): ScoredPoint {
  const { cost, excesses, errors } = base.score;
  return {
    point: base.point.map((index, i) => (move.point[i] === center.point[i] ? index : move.point[i])),
    score: {
      cost: cost + move.score.cost - center.score.cost,
      excesses: excesses.map((excess, i) => excess + move.score.excesses[i] - center.score.excesses[i]),
      errors,
    },
  };
}

/** Keeps the Pareto front of cost and tightness, evenly thinned to `MAX_FRONT_SIZE`. */
function selectFront(predictions: readonly ScoredPoint[]): ScoredPoint[] {
  const entries = predictions
    .map((prediction) => ({ prediction, cost: prediction.score.cost, tightness: computeTightness(prediction.score) }))
    .sort((a, b) => a.cost - b.cost || a.tightness - b.tightness);
  const front: ScoredPoint[] = [];
  let minTightness = Infinity;
  for (const { prediction, tightness } of entries) {
    if (tightness < minTightness) front.push(prediction);
    minTightness = Math.min(minTightness, tightness);
  }
  const stride = Math.ceil(front.length / MAX_FRONT_SIZE);
  return front.filter((_, i) => i % stride === 0 || i === front.length - 1);
}

/**
 * Returns the best predicted combination for each of `margins`, found by dynamic programming over the dimensions, and
 * the best pairs of moves, whose prediction suffers less from interactions.
 */
export function proposePoints(
  center: ScoredPoint,
  movesByDimension: readonly (readonly ScoredPoint[])[],
  margins: readonly number[],
): Point[] {
  if (!Number.isFinite(center.score.cost)) return [];
  const groups = movesByDimension.map((moves) => moves.filter(({ score }) => Number.isFinite(score.cost)));
  const front = groups.reduce(
    (bases: readonly ScoredPoint[], moves) =>
      selectFront(bases.flatMap((base) => [base, ...moves.map((move) => applyMove(base, move, center))])),
    [center],
  );
  const pairs = groups
    .flatMap((moves, i) =>
      groups
        .slice(0, i)
        .flatMap((bases) => bases.flatMap((base) => moves.map((move) => applyMove(base, move, center)))),
    )
    .filter(({ score }) => compareScores(score, center.score, 0) < 0)
    .sort((a, b) => compareScores(a.score, b.score, 0));
  return [...margins.map((margin) => findBest(front, margin)), ...pairs.slice(0, PAIR_COUNT)].map(({ point }) => point);
}
