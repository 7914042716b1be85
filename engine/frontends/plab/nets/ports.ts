/** The places by which a segment's copy is joined to the net around it. */
import { LIMITS } from '../../../ir/limits.ts';
import type { DeclarationOf } from '../syntax/tree.ts';
import { getPartName, listDeclarationsOfKind, formatPartPath, type NetScope, type NetScopes } from './scopes.ts';

/** Tokens come `in` at the left of a shape, and go `out` at its right. */
export type Side = 'in' | 'out';

export interface Port {
  /** Within the copy, as `Inbox` or `A.Inbox`. */
  readonly path: string;
  readonly side: Side;
  readonly place: DeclarationOf<'place'>;
}

/** Nested copies can multiply the ports exponentially. Any other place becomes a port once it is referenced. */
const MAX_PORT_COUNT = 16;

/** Returns the `ports` whose place, under any linked name, has no producer (in) or consumer (out) in `scope`. */
function filterUnconnectedPorts(scopes: NetScopes, scope: NetScope, ports: readonly Port[]): Port[] {
  const joinedTo = new Map<string, string>();
  const findRepresentative = (path: string): string => {
    for (let next = joinedTo.get(path); next !== undefined; next = joinedTo.get(path)) path = next;
    return path;
  };
  for (const { left, right } of listDeclarationsOfKind(scope, 'link')) {
    const [one, other] = [left, right].map((end) => findRepresentative(formatPartPath(scopes.resolve(scope, end))));
    if (one !== other) joinedTo.set(other, one);
  }

  const getPortKey = (side: Side, path: string): string => `${side} ${findRepresentative(path)}`;
  const offered = new Set(ports.map(({ side, path }) => `${side} ${path}`));
  const closed = new Set<string>();
  for (const path of [...joinedTo].flat()) {
    for (const side of ['in', 'out'] as const) if (!offered.has(`${side} ${path}`)) closed.add(getPortKey(side, path));
  }
  for (const { inputs, outputs } of listDeclarationsOfKind(scope, 'transition')) {
    for (const { place } of inputs?.value ?? [])
      closed.add(getPortKey('out', formatPartPath(scopes.resolve(scope, place))));
    for (const { place } of outputs?.value ?? [])
      closed.add(getPortKey('in', formatPartPath(scopes.resolve(scope, place))));
  }
  return ports.filter(({ side, path }) => !closed.has(getPortKey(side, path)) && closed.add(getPortKey(side, path)));
}

/** Returns a function that lists the unconnected ports of a copy, memoized per segment. */
export function createPortFinder(scopes: NetScopes): (attach: DeclarationOf<'attach'>) => readonly Port[] {
  const portCache = new Map<NetScope, readonly Port[]>();

  function findPorts(attach: DeclarationOf<'attach'>, depth: number): readonly Port[] {
    const scope = scopes.getSegmentScope(attach);
    if (!scope || depth > LIMITS.nesting) return [];
    if (!portCache.has(scope)) {
      // The empty entry terminates recursion for a segment that contains a copy of itself.
      portCache.set(scope, []);
      const localPorts = listDeclarationsOfKind(scope, 'place').flatMap((place) =>
        (['in', 'out'] as const).map((side) => ({ path: place.name.text, side, place })),
      );
      const nested = listDeclarationsOfKind(scope, 'attach').flatMap((copy) =>
        findPorts(copy, depth + 1).map((port) => ({ ...port, path: `${getPartName(copy)}.${port.path}` })),
      );
      portCache.set(scope, filterUnconnectedPorts(scopes, scope, [...localPorts, ...nested]).slice(0, MAX_PORT_COUNT));
    }
    return portCache.get(scope) ?? [];
  }

  return (attach) => findPorts(attach, 0);
}
