import { timingSafeEqual } from 'node:crypto';
import type { HttpBindings } from '@hono/node-server';
import type { MiddlewareHandler } from 'hono';
import { secureHeaders } from 'hono/secure-headers';

export type Environment = { Bindings: HttpBindings };

/** Rejects a foreign `Host` (DNS rebinding) and a foreign `Origin` (a cross-site request). */
export const requireSameOrigin: MiddlewareHandler<Environment> = async (c, next) => {
  const port = c.env.incoming.socket.localPort;
  const host = c.req.header('host') ?? '';
  const origin = c.req.header('origin') ?? `http://${host}`;
  const isSameOrigin = [`127.0.0.1:${port}`, `localhost:${port}`].includes(host) && origin === `http://${host}`;
  return isSameOrigin ? next() : c.text('Forbidden', 403);
};

/** Accepts `token` in a header or the query, never a cookie: cookies are sent to every port of the host. */
export function requireToken(token: string): MiddlewareHandler<Environment> {
  const expectedToken = Buffer.from(token);
  return async (c, next) => {
    const actualToken = Buffer.from(
      c.req.header('authorization')?.replace(/^Bearer /, '') ?? c.req.query('token') ?? '',
    );
    if (actualToken.length === expectedToken.length && timingSafeEqual(actualToken, expectedToken)) return next();
    return c.text('Open the whole address that ProcLab printed, with its token.', 401);
  };
}

export const securityHeaders = secureHeaders({
  strictTransportSecurity: false,
  contentSecurityPolicy: {
    defaultSrc: ["'self'"],
    // The editor and the diagrams set styles as they run; charts are saved through data and blob addresses.
    styleSrc: ["'self'", "'unsafe-inline'"],
    imgSrc: ["'self'", 'data:', 'blob:'],
    fontSrc: ["'self'", 'data:'],
    objectSrc: ["'none'"],
    baseUri: ["'none'"],
    formAction: ["'none'"],
    frameAncestors: ["'none'"],
  },
});
