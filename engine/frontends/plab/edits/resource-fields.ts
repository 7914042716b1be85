/** The fields of a resource's failures, and of the `as` clause of a request. */
import type { DeclarationOf, RequestSyntax } from '../syntax/tree.ts';
import { createInsertion, createRemoval } from './edit.ts';
import type { Field, FieldBuilder } from './fields.ts';
import { generateUniqueName } from './scope.ts';
import { BLANK } from './slots.ts';

/** A failure requires a repair time, so setting the time to failure inserts it, and clearing removes all clauses. */
export function createFailureFields(line: FieldBuilder, { fails, busy, repair }: DeclarationOf<'resource'>): Field[] {
  const along = repair ? [] : [createInsertion(line.end, ` for ${BLANK}`)];
  const uptime = line.clause('uptime', fails, 'duration', { keyword: 'fails every', along });
  if (!fails && !busy && !repair) return [uptime];
  const clauses = [fails, busy, repair].filter((clause) => clause !== null).sort((a, b) => a.from - b.from);
  const clear = clauses.map((clause) => createRemoval(line.tree.text, clause));
  const busyTime = line.flag('busyTime', busy, 'busy');
  const repairTime = line.clause('repairTime', repair, 'duration', { keyword: 'for', required: true });
  return [{ ...uptime, slot: { ...uptime.slot, clear } }, repairTime, busyTime];
}

/** Returns no fields unless the request is for `any` of several resources, or has the clause. */
export function createMemberIndexFields(line: FieldBuilder, { resource, as: clause }: RequestSyntax): Field[] {
  if (clause) return [line.flag('memberIndex', clause), line.name(clause.value, 'memberName')];
  const isAny = resource.kind === 'call' && resource.callee.text.toLowerCase() === 'any';
  return isAny ? [line.flag('memberIndex', null, `as ${generateUniqueName(line.tree, 'k')}`)] : [];
}
