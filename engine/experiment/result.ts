/**
 * A finished run, as the store keeps it and as every screen and report reads it. This is a stored format: it is read
 * without checking the model again, so a field keeps its name and meaning, and a new one is optional.
 */
import type { Message } from '../base/i18n/message.ts';
import type { GpssResult } from '../ir/gpss/report.ts';
import type { Measure, Metric } from '../ir/metrics.ts';
import type { Overrides, ParameterValue, RunSettings } from '../ir/model.ts';
import type { EndReason, Failure, BlockedProcessGroup } from '../simulator/replication.ts';
import type { Summary } from '../statistics/summary.ts';
import type { Observations } from '../statistics/sketch.ts';
import type { ModelSource } from '../frontends/languages.ts';

/** "Replicate until this metric is within ± x %". */
export interface Precision {
  readonly metric: string;
  /** The target half-width, in per cent of the mean. */
  readonly percent: number;
}

/** With the engine version, this decides the whole result: running it again reproduces the run. */
export interface RunRequest extends ModelSource {
  readonly overrides: Overrides;
  readonly precision?: Precision;
}

export interface MeasureDescription extends Pick<Measure, 'name' | 'shape' | 'subjectKind' | 'subject' | 'aspect'> {
  /** `Repair` in `R.Repair.busy`, `unit[2]` in `R.unit[2].entries`. */
  readonly part?: { readonly kind: 'user' | 'unit'; readonly name: string };
}

export interface MetricResult extends Summary, Pick<Metric, 'name' | 'figure'> {
  /** Indexes `measures`. */
  readonly measure: number;
  /** For one long random run, where `halfWidth` is null: the 95 % half-width by batch means. */
  readonly batchHalfWidth?: number;
  /** For a `min` or `max` figure of several replications, whose `mean` is a mean of extremes: the extreme of them all. */
  readonly overall?: number;
  /** The steady-state value by the formula that the advice `theory` names. */
  readonly theory?: number;
}

/** A warning or a piece of advice. Its text is `advice:<code>`. */
export interface Notice extends Message {
  readonly line?: number;
}

/** A measure over time, averaged over the first replications. Window i starts at i · `width`, warm-up included. */
export interface Curve {
  /** The measure's name. */
  readonly name: string;
  readonly width: number;
  /** A level's mean in each window, or the mean of a sample's observations there; null where it had none. */
  readonly means: readonly (number | null)[];
}

/** Means over replications, with the half-widths of their 95 % intervals. Null is undefined. */
export interface EstimateSeries {
  readonly name: string;
  readonly means: readonly (number | null)[];
  readonly halfWidths: readonly (number | null)[];
}

/** The share of time that a level spends at 0, 1, 2 and so on. Values from `STATE_COUNT` up are omitted. */
export interface StateDistribution extends EstimateSeries {
  /** The steady-state probabilities; null where the formula gives none. */
  readonly theory?: readonly (number | null)[];
}

export interface PeriodResults {
  readonly length: number;
  /** Element i of a series is the period from (`firstIndex` + i) · `length`. Earlier ones lie in the warm-up. */
  readonly firstIndex: number;
  /** Whether the run went on after the last reported period. */
  readonly isTruncated: boolean;
  readonly metrics: readonly EstimateSeries[];
}

/** `from`, `to` and `line` are the statement's span in the request's text. */
export interface StatementCount {
  readonly from: number;
  readonly to: number;
  readonly line: number;
  /** How many times it began after the warm-up, on average over the replications. */
  readonly count: number;
}

export interface StuckReplication {
  readonly replication: number;
  readonly time: number;
  readonly groups: readonly BlockedProcessGroup[];
}

/** JSON throughout. Its size does not depend on the number of replications. */
export interface RunResult {
  readonly engineVersion: string;
  readonly request: RunRequest;
  readonly title: string | null;
  readonly unit: string | null;
  /** After overrides. `replications` is the number asked for. */
  readonly settings: RunSettings;
  readonly parameters: readonly { readonly name: string; readonly value: ParameterValue }[];
  /** Of process types and transitions: a number, or the text of an expression. */
  readonly priorities: readonly { readonly name: string; readonly value: number | string }[];
  /** False for a model without draws, whose one replication is exact. */
  readonly random: boolean;

  /** How many replications ended. After a failure, those before it. */
  readonly replications: number;
  /** Of replication 1; null if it failed. */
  readonly end: { readonly time: number; readonly reason: EndReason } | null;
  readonly log: readonly string[];
  readonly activations: number;
  /** Time spent simulating, on all threads together. The one field that a rerun does not reproduce. */
  readonly seconds: number;
  readonly failure: Failure | null;
  /** The first few replications that ended with blocked processes. */
  readonly stuck: readonly StuckReplication[];

  readonly measures: readonly MeasureDescription[];
  readonly metrics: readonly MetricResult[];
  /** The names of the few metrics to show first. */
  readonly headline: readonly string[];
  /** The names of the metrics that differ between replications: those with a column in `Run.values`. */
  readonly varying: readonly string[];
  /** For at most `MAX_CHART_COUNT` samples. */
  readonly observations: readonly Observations[];
  /** For at most `MAX_CHART_COUNT` levels and samples. */
  readonly curves: readonly Curve[];
  /** max(capacity, busy units) of each resource, named like its `R.busy` curve. */
  readonly capacities?: readonly Curve[];
  /** Of queues, lists, places, busy units and process types. */
  readonly states?: readonly StateDistribution[];
  /** Only if the run has a `period`. */
  readonly periods?: PeriodResults;
  /** In text order. */
  readonly statements?: readonly StatementCount[];
  /**
   * Means after the warm-up, for the flows on the scheme: the counters of `listCountedSequences`, then those of
   * `listCountedBlocks`. For GPSS, the arrivals and the departures of each block in turn.
   */
  readonly flowCounts?: readonly number[];

  /** Conditions that may invalidate the results. */
  readonly warnings: readonly Notice[];
  /**
   * Suggestions for more accurate results. `warm-up` has the parameters `time` and `measure`, the curve for Welch's
   * plot.
   */
  readonly advice: readonly Notice[];
  /** The standard reports of a GPSS model. */
  readonly gpss?: GpssResult;
}

export const MAX_CHART_COUNT = 200;

export interface Run {
  readonly result: RunResult;
  /** The per-replication values in column-major order. Only values.ts depends on the layout. */
  readonly values: Float64Array;
}
