/** The tree of a net's segment instances (copies), and routes from the top level to one of them. */
import { getPartName, listDeclarationsOfKind, type NetScope, type NetScopes } from './scopes.ts';

/** Uses indices instead of names, so that it remains valid after a rename. */
export interface Route {
  /** The index of an uninstantiated segment at which the route starts; null for the top level. */
  readonly segment: number | null;
  /** Which copy to enter at each level. */
  readonly copies: readonly number[];
}

export const ROOT_ROUTE: Route = { segment: null, copies: [] };

export interface Copy {
  readonly route: Route;
  readonly scope: NetScope;
  /** The names of the copies entered. */
  readonly path: readonly string[];
}

/** A larger tree is expanded only along the current route, and a larger level is truncated. */
const MAX_LISTED_COPIES = 60;

function listChildCopies(scopes: NetScopes, { route, scope, path }: Copy): Copy[] {
  return listDeclarationsOfKind(scope, 'attach').flatMap((attach, ordinal) => {
    const inner = scopes.getSegmentScope(attach);
    const copies = [...route.copies, ordinal];
    return inner ? [{ route: { ...route, copies }, scope: inner, path: [...path, getPartName(attach)] }] : [];
  });
}

function getRootCopy(scopes: NetScopes, segment: number | null): Copy {
  const scope = segment === null ? undefined : scopes.segments.at(segment);
  return { route: scope ? { segment, copies: [] } : ROOT_ROUTE, scope: scope ?? scopes.top, path: [] };
}

/** Resolves the longest prefix of the route that still exists. */
export function resolveCopyRoute(scopes: NetScopes, { segment, copies }: Route): Copy {
  let reached = getRootCopy(scopes, segment);
  for (const ordinal of copies) {
    const next = listChildCopies(scopes, reached).find(({ route }) => route.copies.at(-1) === ordinal);
    if (!next) break;
    reached = next;
  }
  return reached;
}

function hasRoutePrefix(route: Route, { segment, copies }: Route): boolean {
  return route.segment === segment && copies.every((ordinal, depth) => route.copies[depth] === ordinal);
}

/** Parents first: the top level, then the segments that have no copy, and the one that `current` starts in. */
export function listCopies(scopes: NetScopes, current: Route): Copy[] {
  const copied = new Set(
    scopes.all.flatMap((scope) => listDeclarationsOfKind(scope, 'attach').map((it) => scopes.getSegmentScope(it))),
  );
  const rootSegmentIndices = scopes.segments.flatMap((scope, index) =>
    copied.has(scope) && index !== current.segment ? [] : [index],
  );
  const roots = [null, ...rootSegmentIndices.slice(0, MAX_LISTED_COPIES)].map((segment) =>
    getRootCopy(scopes, segment),
  );

  const collectCopies = (isOpen: (copy: Copy, listed: number) => boolean): Copy[] => {
    const listed: Copy[] = [];
    const addCopy = (copy: Copy): void => {
      listed.push(copy);
      if (!isOpen(copy, listed.length)) return;
      const inner = listChildCopies(scopes, copy);
      inner.filter(({ route }, index) => index < MAX_LISTED_COPIES || hasRoutePrefix(current, route)).forEach(addCopy);
    };
    roots.forEach(addCopy);
    return listed;
  };
  const fullTree = collectCopies((_, listed) => listed <= MAX_LISTED_COPIES);
  return fullTree.length <= MAX_LISTED_COPIES ? fullTree : collectCopies(({ route }) => hasRoutePrefix(current, route));
}

/** Returns the route to the shallowest copy of `target`, or else to the uninstantiated segment. */
export function findRouteTo(scopes: NetScopes, target: NetScope): Route {
  const reached = new Map([[scopes.top, getRootCopy(scopes, null)]]);
  for (const copy of reached.values()) {
    for (const inner of listChildCopies(scopes, copy)) if (!reached.has(inner.scope)) reached.set(inner.scope, inner);
  }
  return reached.get(target)?.route ?? { segment: scopes.segments.indexOf(target), copies: [] };
}
