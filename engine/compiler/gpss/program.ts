/** The GPSS part of the compiler: code, kernel configuration and metric locations. */
import type { GpssModel } from '../../ir/gpss/model.ts';
import type { Measure } from '../../ir/metrics.ts';
import type { KernelConfig } from '../../kernel/config.ts';
import { MAX_CHARTED_MEASURES } from '../../kernel/limits.ts';
import type { CompilationUnit } from '../emit/compilation-unit.ts';
import type { MetricLocation } from '../metric-locations.ts';
import { emitBlocks } from './blocks.ts';
import { emitCommands } from './commands.ts';
import { GpssUnit } from './unit.ts';

export { default as kernelSource } from '../../kernel/gpss/index.ts?source';

export interface GpssProgram {
  readonly setupFunction: string;
  /** Call after all code is emitted. */
  readonly extendConfig: (plan: KernelConfig) => KernelConfig;
}

export function emitGpssModel(base: CompilationUnit, model: GpssModel): GpssProgram {
  const unit = new GpssUnit(base, model);
  emitBlocks(unit);
  return {
    setupFunction: emitCommands(unit),
    extendConfig(plan) {
      const gpss = unit.buildConfig();
      const { slotCount, measuredCount } = gpss;
      const chartedSamples = Math.min(measuredCount + 1, MAX_CHARTED_MEASURES);
      const stateLevelCount = Math.min(2 * measuredCount + 1, MAX_CHARTED_MEASURES);
      return {
        ...plan,
        gpss,
        names: { ...plan.names, processTypes: ['XN'] },
        cells: slotCount,
        levels: { ...plan.levels, count: 2 * slotCount },
        samples: { ...plan.samples, count: slotCount },
        chartedSamples,
        distributions: { ...plan.distributions, sketchCount: chartedSamples, stateLevelCount },
        canStop: true,
      };
    },
  };
}

/** A slot indexes the samples and cells, and has two levels: its content and its capacity. */
export function locateGpssMetric({ index, aspect, shape }: Measure): MetricLocation {
  const slot = index + 1;
  if (aspect === 'utilization') return { kind: 'utilization', id: 2 * slot, offered: 2 * slot + 1 };
  return shape === 'level'
    ? { kind: 'level', id: 2 * slot }
    : { kind: shape === 'sample' ? 'sample' : 'cell', id: slot };
}
