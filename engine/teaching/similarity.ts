/** Which variants a set of figures could belong to. */
import type { EstimateCell } from '../report/table.ts';
import type { Answer } from './answers.ts';
import { DIFFERENCE_Z, getFixedMargin } from './equivalence.ts';
import type { MetricMark } from './marks.ts';

const HALF_WIDTH_Z = 1.96;

/** The greatest distance between the submission's figures and the answer's, in units of `getMargin`. */
function getMaxDistance(
  marks: readonly MetricMark[],
  { figures }: Answer,
  getMargin: (expected: EstimateCell, actual: EstimateCell) => number,
): number {
  const distances = figures.map((expected) => {
    const actual = marks.find(({ metric }) => metric === expected.metric)?.got;
    if (!actual || actual.mean === null || expected.mean === null) return Infinity;
    return actual.mean === expected.mean ? 0 : Math.abs(actual.mean - expected.mean) / getMargin(expected, actual);
  });
  return distances.length > 0 ? Math.max(...distances) : Infinity;
}

/** The answers that the submission's figures do not rule out, the nearest first. */
export function rankPlausibleAnswers<Item extends Answer>(
  marks: readonly MetricMark[],
  answers: readonly Item[],
  tolerance: number,
): Item[] {
  const getMargin = (expected: EstimateCell, actual: EstimateCell): number =>
    getFixedMargin(expected, tolerance) + ((actual.halfWidth ?? 0) * DIFFERENCE_Z) / HALF_WIDTH_Z;
  return answers
    .map((answer) => ({ answer, distance: getMaxDistance(marks, answer, getMargin) }))
    .filter(({ distance }) => distance <= 1)
    .sort((a, b) => a.distance - b.distance)
    .map(({ answer }) => answer);
}

/** Whether some interval of the answer widens the margin by more than the tolerance itself. */
export function hasWideIntervals(figures: Answer['figures'], tolerance: number): boolean {
  return figures.some(
    (figure) => getFixedMargin(figure, tolerance) > 2 * getFixedMargin({ ...figure, halfWidth: 0 }, tolerance),
  );
}

/** The labels of the variants with other figures than `answer` whose margins also contain the submission's figures. */
export function findOverlappingLabels(
  marks: readonly MetricMark[],
  answer: Answer,
  answers: readonly Answer[],
  tolerance: number,
): string[] {
  return answers
    .filter(({ figures }) => figures.some(({ mean }, i) => mean !== answer.figures[i]?.mean))
    .filter((other) => getMaxDistance(marks, other, (expected) => getFixedMargin(expected, tolerance)) <= 1)
    .map(({ label }) => label);
}

/** Whether no metric of two rows of one sheet is shown to differ by more than `tolerance`. */
export function areIndistinguishable(first: Answer, second: Answer, tolerance: number): boolean {
  return first.figures.every((a, i) => {
    const b = second.figures[i];
    if (a.mean === null || b.mean === null) return a.mean === b.mean;
    const [widthA, widthB] = [a.halfWidth ?? 0, b.halfWidth ?? 0];
    const margin = tolerance * Math.max(Math.abs(a.mean), Math.abs(b.mean));
    return Math.abs(a.mean - b.mean) <= margin + Math.sqrt(widthA * widthA + widthB * widthB);
  });
}
