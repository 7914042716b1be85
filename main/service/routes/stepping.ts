import { z } from 'zod';
import { type Breakpoint, type Goal, UNITS } from '../../../engine/debugger/navigation/goals.ts';
import type { Operations } from '../../runner/tasks/step.ts';
import { overridesSchema, sourceSchema } from '../../store/schemas.ts';
import { type JobOptions, type Route, defineJob } from '../route.ts';

const count = z.int().min(0);
const createCountSchema = (max: number): z.ZodInt => z.int().min(1).max(max);
const expressions = z.array(z.string()).max(100).readonly();
const subject = sourceSchema.extend({
  overrides: overridesSchema.optional(),
  replication: z.int().min(1).optional(),
});

const by = z.enum([...UNITS, 'breakpoint']);
const goal: z.ZodType<Goal, Goal> = z.union([
  z.object({ kind: z.literal('deadlock'), time: z.number() }),
  z.object({ kind: z.literal('forward'), by, count: count.optional() }),
  z.object({ kind: z.literal('back'), by }),
  z.object({ kind: z.literal('move'), move: count }),
  z.object({ kind: z.enum(['time', 'activations']), value: z.number() }),
  z.object({ kind: z.literal('end') }),
]);
const breakpoint: z.ZodType<Breakpoint, Breakpoint> = z.union([
  z.object({ kind: z.literal('step'), from: count }),
  z.object({ kind: z.literal('process'), name: z.string() }),
  z.object({ kind: z.literal('condition'), expression: z.string() }),
  z.object({ kind: z.enum(['time', 'firings']), every: z.number().positive() }),
]);

/**
 * Defines a job that runs operation `name` on the stepping thread. Cancellation terminates the thread; its replacement
 * replays the run.
 */
function defineStepOperation<Name extends keyof Operations, Shape extends z.ZodRawShape>(
  name: Name,
  shape: Shape,
): Route<{ subject: z.input<typeof subject> } & z.input<z.ZodObject<Shape>>, ReturnType<Operations[Name]>, never> {
  return defineJob(
    z.object({ subject }).and(z.object(shape)),
    async ({ subject, ...input }, { stepper }, { signal }) => {
      const output = await stepper.run('step', { subject, operation: name, input }, { signal });
      return output as ReturnType<Operations[Name]>;
    },
  );
}

export default {
  survey: defineStepOperation('survey', { subject }),
  move: defineStepOperation('move', {
    from: count,
    goal,
    breakpoints: z.array(breakpoint).readonly(),
    watches: expressions,
    rows: createCountSchema(1000),
    pages: z.record(z.string(), count),
    chosen: z.string().nullable(),
    includesScheme: z.boolean().optional(),
  }),
  check: defineStepOperation('check', { expression: z.string(), type: z.literal('bool').optional() }),
  handTable: defineStepOperation('handTable', {
    count: createCountSchema(2000),
    from: z.number(),
    clearCount: count.optional(),
    backfill: z.boolean().optional(),
    columns: expressions.nullable(),
    processes: z.array(z.string()).readonly().optional(),
  }),
  tracks: defineStepOperation('tracks', {
    activation: count,
    events: createCountSchema(100_000),
    clearCount: count.optional(),
  }),
  practice: defineStepOperation('practice', { from: count, count: createCountSchema(100) }),

  conflicts: defineJob(subject.extend({ limit: createCountSchema(20) }), (input, { workers }, { signal }) =>
    workers.run('conflicts', input, { signal }),
  ),

  parting: defineJob(z.tuple([subject, subject]), (subjects, { workers }, taskOptions: JobOptions<number>) =>
    workers.run('parting', subjects, taskOptions),
  ),
};
