import type { CheckedModel } from './model.ts';
import { listIrNodes } from './traversal.ts';

/** The process types that `code` starts, directly or through others. */
export function listStartedTypes(model: CheckedModel, code: object): Set<number> {
  const listDirectTypes = (part: object): number[] =>
    listIrNodes(part).flatMap((node) => (node.kind === 'start' || node.kind === 'create' ? node.processType : []));
  const types = new Set(listDirectTypes(code));
  for (const type of types) for (const child of listDirectTypes(model.processTypes[type].body)) types.add(child);
  return types;
}
