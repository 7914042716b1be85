/** Compiles a checked model to JavaScript. */
import type { KernelConfig, GeneratedProgram, TieOrder } from '../kernel/config.ts';
import type { Expression } from '../ir/nodes.ts';
import { type Metric, listMetrics } from '../ir/metrics.ts';
import type { CheckedModel, Span } from '../ir/model.ts';
import { analyzeModel } from './analysis/analyze-model.ts';
import { mapMeasureIds } from './distribution-config.ts';
import { emitConditions } from './emit/conditions.ts';
import type { ResumePointInfo } from './emit/state-machine.ts';
import { type Probe, emitLevelUpdates, emitProbes, emitShouldStop } from './emit/observers.ts';
import { emitProcessType } from './emit/processes.ts';
import { emitResume } from './emit/resume.ts';
import { emitSetup } from './emit/setup.ts';
import { emitTransitions } from './emit/transitions.ts';
import { type ConstantData, CompilationUnit } from './emit/compilation-unit.ts';
import { type ChartedSeries, type MetricLocation, selectChartedSeries, locateMetric } from './metric-locations.ts';
import { type Layout, computeLayout } from './layout.ts';
import type { VaryingLiterals } from './literal-pool.ts';
import { buildKernelConfig } from './kernel-config.ts';
import { createFlagTable } from './tables.ts';
import { emitFailureDuration } from './emit/resource-events.ts';
import defer * as gpssCompiler from './gpss/program.ts';

export interface CompileOptions {
  /** Enables collision reports, and optionally changes the order of simultaneous activations. */
  readonly ties?: TieOrder;
  /** Pauses before each statement and emits trace events. Does not change the results. */
  readonly traced?: boolean;
  /** Probes do not affect the state layout, so a snapshot can be restored into a program with different probes. */
  readonly probes?: readonly Probe[];
  /** The literals to read from `data` instead of inlining them. Does not change the results. */
  readonly varyingLiterals?: VaryingLiterals;
}

export interface ModelProgram extends GeneratedProgram {
  readonly outputs: readonly (() => number)[];
  readonly probes: readonly (() => number)[];
}

export interface CompiledModel {
  readonly model: CheckedModel;
  readonly layout: Layout;
  readonly plan: KernelConfig;
  /** Function declarations. `program` is the source of the `ModelProgram` object that refers to them. */
  readonly functions: string;
  readonly program: string;
  /** The kernel and host bindings that `functions` use. */
  readonly symbols: readonly string[];
  readonly data: readonly ConstantData[];
  /** The value of each literal, inlined or not; see literal-pool.ts. */
  readonly literals: readonly number[];
  readonly sites: readonly Span[];
  /** Indexed by resume point. */
  readonly steps: readonly (ResumePointInfo | undefined)[];
  readonly conditions: readonly Expression[];
  readonly metrics: readonly Metric[];
  /** Indexed like `metrics`. */
  readonly metricLocations: readonly MetricLocation[];
  /** By name: each metric's index in `metrics`, and each level's or sample's id in the kernel. */
  readonly metricIndices: ReadonlyMap<string, number>;
  readonly measureIds: ReadonlyMap<string, number>;
  readonly charted: Readonly<Record<'levels' | 'samples', readonly ChartedSeries[]>>;
}

export function compileModel(
  model: CheckedModel,
  { ties, traced = false, probes = [], varyingLiterals = new Map() }: CompileOptions = {},
): CompiledModel {
  const analysis = analyzeModel(model, traced);
  const layout = computeLayout(model, analysis.features.changingCapacity);
  const metrics = listMetrics(model);
  const metricLocations = metrics.map(({ measure }) =>
    model.gpss ? gpssCompiler.locateGpssMetric(measure) : locateMetric(model, layout, measure),
  );
  const charted = selectChartedSeries(metrics, metricLocations, layout);
  const unit = new CompilationUnit(
    model,
    layout,
    analysis,
    new Map(metrics.map(({ name }, i) => [name, i])),
    mapMeasureIds(metrics, metricLocations),
    varyingLiterals,
  );

  const transitions = emitTransitions(unit);
  model.processTypes.forEach((_, index) => emitProcessType(unit, index));
  const gpss = model.gpss && gpssCompiler.emitGpssModel(unit, model.gpss);
  const setupFunction = gpss?.setupFunction ?? emitSetup(unit);
  const resume = emitResume(unit);
  const conditionFunctions = emitConditions(unit);
  const program: { [Key in keyof ModelProgram]: string } = {
    setUp: setupFunction,
    resume,
    holds: conditionFunctions.testFunction,
    poll: conditionFunctions.pollFunction,
    shouldStop: emitShouldStop(unit),
    drawUptime: emitFailureDuration(unit, 'uptime'),
    drawRepairTime: emitFailureDuration(unit, 'repairTime'),
    followLevels: emitLevelUpdates(unit),
    approves: transitions.controlFunction,
    timeDelay: transitions.delayFunction,
    transform: transitions.bodyFunction,
    outputs: emitProbes(
      unit,
      model.outputs.map(({ value }) => ({ value, locals: model.locals })),
      'output',
    ),
    probes: emitProbes(unit, probes, 'plain'),
  };
  unit.writeSharedFunctions();

  const { steps } = unit.machine;
  const hasElse = createFlagTable(Array.from(steps, (step) => step?.hasElse ?? false));
  const plan = buildKernelConfig(
    unit,
    ties ?? null,
    charted.levels.map(({ id }) => id),
    hasElse,
  );
  return {
    model,
    layout,
    plan: gpss?.extendConfig(plan) ?? plan,
    functions: unit.functions.join('\n'),
    program: `{ ${Object.entries(program)
      .map(([name, code]) => `${name}: ${code}`)
      .join(', ')} }`,
    symbols: [...unit.symbols],
    // V8 reads a frozen array's elements as constants.
    data: Object.freeze(unit.data),
    literals: unit.literals.values,
    sites: unit.sites,
    steps,
    conditions: unit.conditions.map(({ expression }) => expression),
    metrics,
    metricLocations,
    metricIndices: unit.metricIndex,
    measureIds: unit.measureIds,
    charted,
  };
}
