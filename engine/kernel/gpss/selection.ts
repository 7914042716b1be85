/** Selects members of a user chain or group. */
import { NONE } from '../codes.ts';
import * as queues from '../storage/queues.ts';
import { RELATIONS } from './codes.ts';
import { getMainQueue } from './entities.ts';

/** The test of each member. `relation` indexes RELATIONS. */
export interface MemberFilter {
  readonly readValue: (row: number, attribute: number) => number;
  readonly attribute: number;
  readonly relation: number;
  readonly reference: number;
}

function matchesRelation(value: number, relation: number, reference: number): boolean {
  switch (RELATIONS[relation]) {
    case 'NE':
      return value !== reference;
    case 'G':
      return value > reference;
    case 'GE':
      return value >= reference;
    case 'L':
      return value < reference;
    case 'LE':
      return value <= reference;
    default:
      return value === reference;
  }
}

/** Returns up to `limit` members that pass `filter`. `getTransaction` maps a member to its transaction. */
export function selectMembers(
  slot: number,
  limit: number,
  filter: MemberFilter | null,
  isBackward: boolean,
  getTransaction: (member: number) => number,
): number[] {
  const queue = getMainQueue(slot);
  const readValue = (member: number): number =>
    filter ? filter.readValue(getTransaction(member), filter.attribute) : 0;
  const relation = filter?.relation ?? 0;
  let reference = filter?.reference ?? 0;
  if (RELATIONS[relation] === 'MIN')
    reference = queues.members(queue).reduce((min, row) => Math.min(min, readValue(row)), Infinity);
  if (RELATIONS[relation] === 'MAX')
    reference = queues.members(queue).reduce((max, row) => Math.max(max, readValue(row)), -Infinity);
  const selected = [];
  const links = isBackward ? queues.previous : queues.next;
  for (
    let row = (isBackward ? queues.last : queues.first)[queue];
    row !== NONE && selected.length < limit;
    row = links[row]
  ) {
    if (matchesRelation(readValue(row), relation, reference)) selected.push(row);
  }
  return selected;
}

/** Whether a block that selected `count` members continues to the next block rather than to its alternative. */
export function isLimitReached(count: number, limit: number): boolean {
  return count > 0 && (limit === Infinity || count === limit);
}
