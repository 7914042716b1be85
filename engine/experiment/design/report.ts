/** Analyses the completed points of a design. */
import { fitRegression, type Regression } from '../../statistics/regression.ts';
import { computeMoments, type Moments } from '../../statistics/summary.ts';
import type { Scenario } from '../sweep/plan.ts';
import { reportSweep, type ScenarioOutcome, type ScenarioRow } from '../sweep/report.ts';
import { createValueReader } from '../values.ts';
import type { DesignLayout, DesignPlan } from './plan.ts';

export interface DesignRow extends ScenarioRow {
  readonly coded: readonly number[];
  /** One for each response; null where it is undefined. */
  readonly variances: readonly (number | null)[];
}

export interface DesignReport extends Pick<DesignLayout, 'terms' | 'generators'>, Pick<DesignPlan, 'factors' | 'type'> {
  readonly rows: readonly DesignRow[];
  /** `regression` is null until every point has a mean and a variance of the metric. */
  readonly responses: readonly { readonly metric: string; readonly regression: Regression | null }[];
}

export function reportDesign(
  { plan: { factors, type }, points, terms, generators }: DesignLayout,
  metrics: readonly string[],
  getOutcome: (scenario: Scenario) => ScenarioOutcome,
): DesignReport {
  const momentsByPoint = new Map<Scenario, Moments[]>();
  const { rows } = reportSweep([], points, { goal: null, constraints: [], shown: metrics }, (point) => {
    const outcome = getOutcome(point);
    if (outcome && 'run' in outcome && !outcome.run.result.failure) {
      const readValues = createValueReader(outcome.run);
      const pointMoments = metrics.map((metric) => {
        const { n, mean, variance } = computeMoments(readValues(metric));
        return { n, mean, variance: n === 1 && !outcome.run.result.random ? 0 : variance };
      });
      momentsByPoint.set(point, pointMoments);
    }
    return outcome;
  });
  const termFactors = terms.map((term) => term.factors);
  const responses = metrics.map((metric, index) => {
    const samples = points.flatMap((point) => {
      const moments = momentsByPoint.get(point)?.[index];
      return moments && Number.isFinite(moments.variance) ? { ...moments, coded: point.coded } : [];
    });
    return { metric, regression: samples.length === points.length ? fitRegression(termFactors, samples) : null };
  });
  const designRows = rows.map((row, i) => ({
    ...row,
    coded: points[i].coded,
    variances: metrics.map((_, index) => {
      const variance = momentsByPoint.get(points[i])?.[index].variance ?? NaN;
      return Number.isFinite(variance) ? variance : null;
    }),
  }));
  return { factors, type, terms, generators, rows: designRows, responses };
}
