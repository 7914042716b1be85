import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { streamSSE } from 'hono/streaming';
import { z } from 'zod';
import { fromJson, toJson } from '../../engine/base/json.ts';
import { UserError, captureResult } from '../../engine/base/user-error.ts';
import type { TaskOptions } from '../runner/task.ts';
import type { Context } from './context.ts';
import type { Route } from './route.ts';

const MAX_REQUEST_BYTES = 256 * 2 ** 20;

const groups = import.meta.glob<Record<string, Route>>('./routes/*.ts', { import: 'default' });

export async function loadRoutes(group: string): Promise<Record<string, Route>> {
  return (await groups[`./routes/${group}.ts`]?.()) ?? {};
}

async function findRoute(group: string, name: string): Promise<Route> {
  const routes = await loadRoutes(group);
  if (!Object.hasOwn(routes, name)) throw UserError.usage('system:bad-request', { detail: `${group}/${name}` });
  return routes[name];
}

function readInput(route: Route, body: string): never {
  try {
    return route.schema.parse(fromJson(body || 'null')) as never;
  } catch (error) {
    const detail = error instanceof z.ZodError ? z.prettifyError(error) : String(error);
    throw UserError.usage('system:bad-request', { detail });
  }
}

/** Every response body is a `Result`. With `?job=ID` the result is sent later, as a `job-ended` event. */
export function createApi(context: Context): Hono {
  return new Hono()
    .get('/events', (c) =>
      streamSSE(c, async (stream) => {
        const unsubscribe = context.events.listen((event) => void stream.writeSSE({ data: toJson(event) }));
        await stream.write('retry: 1000\n\n');
        await new Promise<void>((resolve) => stream.onAbort(resolve));
        unsubscribe();
      }),
    )
    .post('/:group/:name', bodyLimit({ maxSize: MAX_REQUEST_BYTES }), async (c) => {
      const body = await c.req.text();
      async function callRoute(options: Required<TaskOptions<unknown>>): Promise<unknown> {
        const route = await findRoute(c.req.param('group'), c.req.param('name'));
        return route.handle(readInput(route, body), context, options);
      }
      const jobId = c.req.query('job');
      if (jobId) {
        void context.jobs.start(jobId, callRoute);
        return c.json({ value: null }, 202);
      }
      const outcome = await captureResult(() => callRoute({ signal: c.req.raw.signal, onProgress: () => {} }));
      return c.body(toJson(outcome), 'error' in outcome ? 400 : 200, { 'content-type': 'application/json' });
    });
}
