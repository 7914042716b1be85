import { fromJson, toJson } from '../../../engine/base/json.ts';
import { UserError, unwrapResult, type Result } from '../../../engine/base/user-error.ts';
import type { TaskOptions } from '../../../main/runner/task.ts';
import type { Client } from '../../../main/service/route.ts';
import { getToken, isConnected, onEvent } from './events.ts';

const createServiceLostError = (): UserError => new UserError('system:service-lost');

async function postRequest(path: string, input: unknown): Promise<unknown> {
  const request = { method: 'POST', headers: { authorization: `Bearer ${getToken()}` }, body: toJson(input) };
  const response = await fetch(`/api/${path}`, request).catch(() => null);
  const body = await response?.text().catch(() => undefined);
  if (body === undefined || response?.status === 401) throw createServiceLostError();
  return unwrapResult(fromJson(body) as Result<unknown>);
}

async function runJob(path: string, input: unknown, { signal, onProgress }: TaskOptions<unknown>): Promise<unknown> {
  if (!(await isConnected())) throw createServiceLostError();
  const id = crypto.randomUUID();
  const { promise, resolve } = Promise.withResolvers<Result<unknown>>();
  const cancelJob = (): void => void postRequest('jobs/cancel', { id }).catch(() => {});
  const subscriptions = [
    onEvent('job-progress', (event) => event.id === id && onProgress?.(event.progress)),
    onEvent('job-ended', (event) => event.id === id && resolve(event.outcome)),
    onEvent('connection', (connected) => connected || resolve({ error: createServiceLostError().data })),
    () => signal?.removeEventListener('abort', cancelJob),
  ];
  try {
    await postRequest(`${path}?job=${id}`, input);
    if (signal?.aborted) cancelJob();
    signal?.addEventListener('abort', cancelJob);
    return unwrapResult(await promise);
  } finally {
    for (const unsubscribe of subscriptions) unsubscribe();
  }
}

/** Exposes the routes of main/service/routes/<group>.ts as functions. They reject with a `UserError`. */
export function createApiClient<Group>(group: string): Client<Group> {
  const createRouteCaller = (name: string) => (input: unknown, options?: TaskOptions<unknown>) =>
    options ? runJob(`${group}/${name}`, input, options) : postRequest(`${group}/${name}`, input);
  return new Proxy({}, { get: (_, name) => createRouteCaller(String(name)) }) as Client<Group>;
}
