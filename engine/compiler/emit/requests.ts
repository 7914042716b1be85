/** Emits the resource statements: `seize`, `use`, `release` and `requeue`. */
import type { ResourceGroup, StatementOf } from '../../ir/nodes.ts';
import { listNamedResources } from '../../ir/requests.ts';
import { abi } from '../abi.ts';
import { type Code, emitColumn, emitNumber, joinCode, joinLines, js } from '../code.ts';
import { allocateTemporary, registerSite } from './context.ts';
import { emitExpression, emitFinite, emitInteger, emitTime } from './expressions.ts';
import { emitCell } from './reads.ts';
import { type StatementContext, emitSuspension, reserveColumns } from './statement-context.ts';
import { emitElse, emitHoldUntil } from './waits.ts';
import { createConstantTable } from '../tables.ts';

type RequestStatement = StatementOf<'seize' | 'use'>;

/** The cells of a group as a table. `fill` stores those that are not constant, and must precede each use of `table`. */
interface MemberTable {
  readonly table: Code;
  readonly fill: Code;
  readonly isConstant: boolean;
}

/** The kernel calls that differ between one resource and a group. */
interface RequestCalls {
  /** An expression that is true if the request is granted at once. */
  readonly trySeize: (key: Code, priority: Code) => Code;
  /** An expression that is true if the request is refused. */
  readonly tryReject: (timeout: Code) => Code;
  readonly join: Code;
}

const MAX_UNROLLED_MEMBERS = 3;

function hasQueueLimit({ unit }: StatementContext, node: RequestStatement): boolean {
  return listNamedResources(node).some(({ index }) => unit.model.resources[index].queueLimit !== null);
}

const toCellIndex = (cell: Code): Code => (cell.isAtomic ? cell : js`(${cell} | 0)`);

function emitMemberTable({ unit }: StatementContext, cells: readonly Code[]): MemberTable {
  const table = unit.addConstant(createConstantTable(cells.map(({ literalValue }) => literalValue ?? 0)));
  const stores = cells.flatMap((cell, i) => (cell.literalValue === null ? [js`${table}[${i}] = ${cell};`] : []));
  return { table, fill: joinLines(stores), isConstant: stores.length === 0 };
}

function createSingleCalls({ preempt }: RequestStatement, resource: Code, units: Code): RequestCalls {
  return {
    trySeize(key, priority) {
      const granted = abi.trySeize('p', resource, units, priority, key);
      return preempt ? js`(${granted} || ${abi.preemptUnit('p', resource)})` : granted;
    },
    tryReject: (timeout) => js`(${abi.isFull(resource)} && (${abi.rejectRequest('p', resource, timeout)}, true))`,
    join: abi.joinQueue('p', resource, units),
  };
}

function createGroupCalls({ mode }: ResourceGroup, { table, isConstant }: MemberTable, units: Code): RequestCalls {
  const trySeizeGroup = mode === 'any' ? abi.trySeizeAny : abi.trySeizeAll;
  return {
    trySeize: (key, priority) => js`(${abi.setRequestOrder('p', priority, key)}, ${trySeizeGroup('p', table, units)})`,
    tryReject: (timeout) => abi.tryRejectGroup('p', table, timeout),
    join: abi.joinGroupQueues('p', table, units, String(!isConstant)),
  };
}

/** The calls for a few constant `cells` without queue limits. Each names its resource, so V8 folds the offsets. */
function createUnrolledCalls(
  { mode }: ResourceGroup,
  cells: readonly Code[],
  units: Code,
  calls: RequestCalls,
): RequestCalls {
  const emitTest = (cell: Code): Code => abi.canServeNow('p', cell, units);
  const emitGrant = (cell: Code): Code => abi.grantMember('p', cell, units, '0');
  const isGranted =
    mode === 'all'
      ? js`${abi.requiresAll}[p] = 1, ${joinCode(cells.map(emitTest), ' && ')} && (${cells.map(emitGrant)}, true)`
      : js`${abi.requiresAll}[p] = ${abi.memberIndex}[p] = 0, ${joinCode(
          cells.map((cell, i) => js`${emitTest(cell)} && (${abi.memberIndex}[p] = ${i + 1}, ${emitGrant(cell)}, true)`),
          ' || ',
        )}`;
  return {
    ...calls,
    trySeize: (key, priority) => js`(${abi.setRequestOrder('p', priority, key)}, ${isGranted})`,
    join: cells.reduce(
      (previous, cell, i) => abi.joinMemberQueue('p', previous, cell, i + 1, units),
      abi.beginGroupWait('p', units),
    ),
  };
}

/** Releases `cells`. If a request for the same cells heads every queue, it is served without comparing the queues. */
function emitUnrolledEndOfUse(
  body: StatementContext,
  cells: readonly Code[],
  table: Code,
  units: Code,
  site: number,
): Code {
  const next = allocateTemporary(body);
  const tests = cells.map((cell, i) => abi.canServeMember(next, cell, i + 1, String(i === cells.length - 1)));
  const isQueued = cells.map((cell) => js`${abi.queueFirst}[${cell}] !== 0`);
  return joinLines([
    ...cells.map((cell) => js`${abi.releaseMember('p', cell, units, site)};`),
    js`${next} = ${abi.groupOwner}[${abi.queueFirst}[${cells[0]}]];`,
    js`if (${next} !== 0 && ${abi.requiresAll}[${next}] === 1 && ${joinCode(tests, ' && ')}) {`,
    ...cells.map((cell) => js`${abi.serveMember(next, cell)};`),
    js`${abi.resumeGroup(next)};`,
    js`if (${abi.serviceState.pendingCount} > 0) ${abi.servePendingQueues()};`,
    js`} else if (${joinCode(isQueued, ' || ')}) ${abi.serveMemberQueues(table)};`,
  ]);
}

function emitRequest(body: StatementContext, node: RequestStatement, calls: RequestCalls): void {
  const { machine } = body;
  const [key, timeout] = [allocateTemporary(body), allocateTemporary(body)];
  const priority = node.priority ? allocateTemporary(body) : abi.getProcessPriority('p');
  machine.write(js`${key} = ${node.by ? emitFinite(body, node.by) : 0};`);
  if (node.priority) machine.write(js`${priority} = ${emitFinite(body, node.priority)};`);
  machine.write(js`${timeout} = ${node.timeout ? emitExpression(body, node.timeout) : 0};`);
  const timeoutCode = node.timeout
    ? js`${abi.time}[p] = ${abi.computeTimeAfter(timeout, registerSite(body, node.timeout))}; ${abi.scheduleTimeout('p')}; `
    : '';
  const mustWait = js`!${calls.trySeize(key, priority)}${hasQueueLimit(body, node) ? js` && !${calls.tryReject(timeout)}` : ''}`;
  const wait = js`if (${mustWait}) { ${calls.join}; ${timeoutCode}return 0; }`;
  emitSuspension(body, node.span, wait, node.otherwise !== null);
}

export function emitSeize(outer: StatementContext, node: RequestStatement): void {
  const { machine, unit } = outer;
  const { group } = node;
  let body = outer;
  const storeValue = (code: Code): Code => {
    const [inner, lvalue] = node.kind === 'use' ? reserveColumns(body, 1) : [body, allocateTemporary(body)];
    body = inner;
    machine.write(js`${lvalue} = ${code};`);
    return lvalue;
  };
  const storeOperand = (code: Code): Code => (code.literalValue === null ? storeValue(code) : code);
  const cells = listNamedResources(node).map((ref) => storeOperand(emitCell(body, 'resources', ref)));
  const units = storeOperand(node.units ? emitInteger(body, node.units, 1) : emitNumber(1));
  const resource = toCellIndex(cells[0]);
  const members = group && emitMemberTable(body, cells);
  const site = registerSite(body, node);
  // The kernel reports the granted resource where the statement does not determine it.
  const readsGranted = node.kind === 'use' && (group ? group.mode === 'any' : unit.analysis.resources.movesRequests);

  if (members) machine.write(members.fill);
  else if (readsGranted) machine.write(js`${abi.resourceByRow}[p] = ${resource};`);
  if (group?.mode === 'all' && members && !members.isConstant)
    machine.write(js`${abi.requireDistinctMembers(members.table, site)};`);
  const calls = group && members ? createGroupCalls(group, members, units) : createSingleCalls(node, resource, units);
  const isUnrolled = members?.isConstant && cells.length <= MAX_UNROLLED_MEMBERS && !hasQueueLimit(body, node);
  emitRequest(body, node, group && isUnrolled ? createUnrolledCalls(group, cells, units, calls) : calls);
  if (group && group.indexLocal !== null) machine.write(js`${emitColumn(group.indexLocal)} = ${abi.memberIndex}[p];`);

  emitElse(body, node.otherwise, () => {
    if (node.kind === 'seize') return;
    emitHoldUntil(body, node, emitTime(body, node.duration, 'delay'), false);
    if (group?.mode === 'all' && isUnrolled)
      return machine.write(emitUnrolledEndOfUse(body, cells, members.table, units, site));
    if (group?.mode === 'all' && members)
      return machine.write(joinLines([members.fill, js`${abi.endUseOfAll('p', members.table, units, site)};`]));
    // Only a new request changes `resourceByRow`, so it is still valid after the hold.
    const granted = readsGranted ? js`${abi.resourceByRow}[p]` : resource;
    if (group) return machine.write(js`${abi.endUseOfAny('p', granted, units, site)};`);
    machine.write(
      unit.analysis.grantTrackedResources.has(node.resource.index)
        ? js`${abi.releaseResource('p', granted, units, site)};`
        : js`${abi.endUse('p', granted, units)};`,
    );
  });
}

export function emitRelease(body: StatementContext, node: StatementOf<'release'>): Code {
  const cells = listNamedResources(node).map((ref) => emitCell(body, 'resources', ref));
  const units = node.units ? emitInteger(body, node.units, 1) : 'Infinity';
  const site = registerSite(body, node);
  if (!node.group) return js`${abi.releaseResource('p', cells[0], units, site)};`;
  const { table, fill } = emitMemberTable(body, cells);
  const releaseGroup = node.group.mode === 'any' ? abi.releaseAny : abi.releaseAll;
  return joinLines([fill, js`${releaseGroup('p', table, units, site)};`]);
}

export function emitRequeue(body: StatementContext, node: StatementOf<'requeue'>): Code {
  const process = emitExpression(body, node.process);
  const destination = node.destination ? emitCell(body, 'resources', node.destination) : '-1';
  const priority = node.priority ? emitFinite(body, node.priority) : 'NaN';
  return js`${abi.requeueRequest(process, destination, priority, registerSite(body, node))};`;
}
