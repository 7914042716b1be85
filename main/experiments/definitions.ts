/** The kinds of experiment, and the schemas of their definitions, which come from the window or an imported file. */
import { z } from 'zod';
import { UserError } from '../../engine/base/user-error.ts';
import { AXIAL_DISTANCES, DESIGN_TYPES } from '../../engine/experiment/design/plan.ts';
import { FIT_SHAPES } from '../../engine/experiment/sweep/fit.ts';
import { RELATIONS } from '../../engine/experiment/sweep/query.ts';
import { requestSchema } from '../store/schemas.ts';
import type { Store } from '../store/store.ts';

const texts = z.array(z.string()).readonly();

export const sweepSchema = z.object({
  plan: z.object({
    base: requestSchema,
    factors: z.array(z.object({ name: z.string(), values: texts })).readonly(),
  }),
  question: z.object({
    goal: z.object({ metric: z.string(), direction: z.enum(['minimize', 'maximize']) }).nullable(),
    constraints: z.array(z.object({ metric: z.string(), relation: z.enum(RELATIONS), bound: z.number() })).readonly(),
    shown: texts,
    fit: z.enum(FIT_SHAPES).optional(),
  }),
});

export const designSchema = z.object({
  plan: z.object({
    base: requestSchema,
    factors: z.array(z.object({ name: z.string(), low: z.number(), high: z.number() })).readonly(),
    type: z.enum(DESIGN_TYPES),
    generators: texts.optional(),
    axial: z.enum(AXIAL_DISTANCES).optional(),
    order: z.int().min(1).optional(),
  }),
  responses: texts,
});

export const optimizationSchema = z.object({
  plan: z.object({
    base: requestSchema,
    factors: z.array(z.object({ name: z.string(), text: z.string() })).readonly(),
  }),
  question: sweepSchema.shape.question,
  seconds: z.number().positive(),
  state: z
    .object({
      search: z.object({
        round: z.int().min(0),
        finalists: z.array(z.array(z.int().min(0)).readonly()).readonly(),
        isConverged: z.boolean(),
      }),
      searchSeconds: z.number(),
      secondsPerReplication: z.number(),
      scenarioCount: z.int(),
      replicationCounts: z.array(z.int().min(1)).readonly(),
      finishedSeconds: z.number().nullable(),
    })
    .optional(),
});

const experimentSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('sweep'), engineVersion: z.string(), definition: sweepSchema }),
  z.object({ kind: z.literal('design'), engineVersion: z.string(), definition: designSchema }),
  z.object({ kind: z.literal('optimize'), engineVersion: z.string(), definition: optimizationSchema }),
]);

export type OpenedExperiment = z.output<typeof experimentSchema>;

export function openExperiment({ experiments }: Store, id: number): OpenedExperiment {
  const { data } = experimentSchema.safeParse(experiments.load(id));
  if (!data) throw new UserError('experiments:unreadable-experiment', { id });
  return data;
}
