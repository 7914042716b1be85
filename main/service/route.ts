/**
 * A file in routes/ default-exports an object of `defineRoute` and `defineJob` results, served as POST
 * /api/<file>/<key>.
 */
import type { z } from 'zod';
import type { TaskOptions } from '../runner/task.ts';
import type { Context } from './context.ts';

/** The type of a job handler's third parameter, from which the client infers the progress type. */
export type JobOptions<Progress> = Required<TaskOptions<Progress>>;

export interface Route<Input = unknown, Output = unknown, Progress = unknown> {
  readonly schema: z.ZodType<unknown, Input>;
  readonly handle: (input: never, context: Context, options: JobOptions<Progress>) => Output | Promise<Output>;
}

/** Defines a route that responds immediately. A route without input takes `z.null()`. */
export function defineRoute<Schema extends z.ZodType, Output>(
  schema: Schema,
  handle: (input: z.output<Schema>, context: Context) => Output | Promise<Output>,
): Route<z.input<Schema>, Output, never> {
  return { schema: schema as z.ZodType<unknown, z.input<Schema>>, handle };
}

/** Defines a cancellable long-running route. Progress is throttled to the latest value. */
export function defineJob<Schema extends z.ZodType, Output, Progress = never>(
  schema: Schema,
  handle: (input: z.output<Schema>, context: Context, options: JobOptions<Progress>) => Promise<Output>,
): Route<z.input<Schema>, Output, Progress> {
  return { schema: schema as z.ZodType<unknown, z.input<Schema>>, handle };
}

/** The client type of a route group. A call with `options` runs as a job. */
export type Client<Group> = {
  readonly [Name in keyof Group]: Group[Name] extends Route<infer Input, infer Output, infer Progress>
    ? (
        ...args: null extends Input
          ? [input?: Input, watch?: TaskOptions<Progress>]
          : [input: Input, watch?: TaskOptions<Progress>]
      ) => Promise<Output>
    : never;
};
