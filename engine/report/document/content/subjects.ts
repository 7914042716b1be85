/** The subjects of a report, as loaded from the store. */
import type { NamedRun } from '../../../experiment/compare/compare.ts';
import type { DesignReport } from '../../../experiment/design/report.ts';
import type { OptimizationPlan, OptimizationReport } from '../../../experiment/optimize/report.ts';
import type { RunRequest } from '../../../experiment/result.ts';
import type { SweepReport } from '../../../experiment/sweep/report.ts';

export interface ReportedRun extends NamedRun {
  /** The model's title. */
  readonly title: string;
  readonly notes: string;
}

export type ExperimentAnalysis =
  | { readonly kind: 'sweep'; readonly report: SweepReport }
  | { readonly kind: 'design'; readonly report: DesignReport }
  | { readonly kind: 'optimize'; readonly report: OptimizationReport; readonly factors: OptimizationPlan['factors'] };

export type ReportedExperiment = ExperimentAnalysis & {
  readonly title: string;
  readonly base: RunRequest;
  /** The run of the best scenario, or else of the first one; empty if no scenario has run. */
  readonly runs: readonly ReportedRun[];
  readonly hasBest: boolean;
  /** Of each saved run. */
  readonly replicationCounts: readonly number[];
};

export type LoadedSubject =
  { readonly kind: 'run' | 'comparison'; readonly runs: readonly ReportedRun[] } | ReportedExperiment;
