import { z } from 'zod';
import type { OptimizationProgress } from '../../../engine/experiment/optimize/report.ts';
import { optimizationSchema } from '../../experiments/definitions.ts';
import { Optimization } from '../../experiments/optimization.ts';
import { defineJob, defineRoute, type JobOptions } from '../route.ts';

export default {
  run: defineJob(
    optimizationSchema.extend({ file: z.string().optional() }),
    ({ file, ...definition }, { store, workers }, taskOptions: JobOptions<OptimizationProgress>) =>
      new Optimization(definition, store).run({ workers, labels: { file }, ...taskOptions }),
  ),

  /** Reports on the given `state`, or else on the saved one, without running anything. */
  report: defineRoute(
    optimizationSchema.extend({ engineVersion: z.string().optional() }),
    ({ engineVersion, ...definition }, { store }) => {
      const optimization = new Optimization(definition, store, engineVersion);
      if (!definition.state) optimization.loadState();
      return { ...optimization.report(), experiment: optimization.findExperimentId() };
    },
  ),
};
