import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { getRequestListener } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { UserError } from '../../engine/base/user-error.ts';
import { createApi, loadRoutes } from './api.ts';
import { createContext, type Context, type ContextOptions } from './context.ts';
import { requireSameOrigin, securityHeaders, requireToken, type Environment } from './guards.ts';
import { preloadService } from './warm-up.ts';

const RENDERER_DIRECTORY = join(import.meta.dirname, '../../dist/renderer');

/** Delay from the first request, so that the warm-up does not compete with the page load for CPU. */
const WARM_UP_AFTER_MS = 900;

export interface ServiceOptions extends ContextOptions {
  /** Defaults to any free port. */
  readonly port?: number;
  /** Defaults to a random token. */
  readonly token?: string;
}

export interface Service {
  /** Includes the token. */
  readonly url: string;
  readonly context: Context;
  close(): Promise<void>;
}

function createApp(context: Context, token: string): Hono<Environment> {
  return (
    new Hono<Environment>()
      .use(requireSameOrigin, securityHeaders)
      // Static assets are public, and the page cannot attach its token to their requests.
      .use('/assets/*', serveStatic({ root: RENDERER_DIRECTORY }))
      .use(requireToken(token))
      .get('/', serveStatic({ path: join(RENDERER_DIRECTORY, 'index.html') }))
      .route('/api', createApi(context))
  );
}

export async function startService({
  port = 0,
  token = randomBytes(24).toString('base64url'),
  ...options
}: ServiceOptions): Promise<Service> {
  const context = createContext(options);
  const handleRequest = getRequestListener(createApp(context, token).fetch, { overrideGlobalObjects: false });
  // `handleRequest` converts errors to responses.
  const server = createServer((request, response) => void handleRequest(request, response));
  await once(server.listen(port, '127.0.0.1'), 'listening').catch(async (error: Error) => {
    await context.close();
    throw UserError.usage('system:port-unavailable', { port, detail: error.message });
  });
  let timer: NodeJS.Timeout | undefined;
  server.once(
    'request',
    () => (timer = setTimeout(() => void preloadService(context).catch(() => {}), WARM_UP_AFTER_MS)),
  );
  // The page asks for these first, and they load while the browser starts.
  for (const group of ['state', 'files']) setImmediate(() => void loadRoutes(group));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/?token=${token}`,
    context,
    async close() {
      clearTimeout(timer);
      server.close();
      server.closeAllConnections();
      await context.close();
    },
  };
}
