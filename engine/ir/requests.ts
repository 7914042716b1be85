import type { Ref, Request } from './nodes.ts';

/** The resources that a request or a `release` names, in the order written. */
export function listNamedResources({ resource, group }: Pick<Request, 'resource' | 'group'>): readonly Ref[] {
  return group?.members ?? [resource];
}
