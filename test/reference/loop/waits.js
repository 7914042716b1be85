/** The statements that wait. Each gives why it did not complete, `{ outcome, remaining }`, or null. */
import { TIMEOUT_RANK } from './event-list.js';
import { assertCondition, subtractTimes } from './arithmetic.js';
import { evaluateExpression, evaluateOr, getCell } from './evaluate.js';
import { listNamedResources } from '../../../engine/ir/requests.ts';
import { renegeRequest, submitRequest } from './service.js';

function* endActivation(process) {
  yield;
  const { waitResult } = process;
  process.waitResult = null;
  return waitResult;
}

export function* waitWithin(process, wait, timeout) {
  const { eventList } = process.simulation;
  process.wait = wait;
  process.state = 'waiting';
  if (timeout !== null) eventList.add(process, eventList.resolveDelay(timeout), TIMEOUT_RANK);
  return yield* endActivation(process);
}

export function* executeHold(process, due, hasElse) {
  const { eventList } = process.simulation;
  const left = subtractTimes(due, eventList.now);
  const isPreempted = due > eventList.now && process.getClaims().length > 0;
  if (isPreempted && hasElse) {
    process.dropClaims();
    return { outcome: 'preempted', remaining: left };
  }
  process.wait = { kind: 'hold', hasElse };
  if (isPreempted) process.suspendHold(left);
  else process.schedule(due);
  return yield* endActivation(process);
}

export function* waitUntil({ condition, timeout, otherwise }, frame) {
  const { simulation, self } = frame;
  const row = { process: self, priority: self.priority, holds: () => evaluateExpression(condition, frame) };
  const cancelWait = () => simulation.conditions.splice(simulation.conditions.indexOf(row), 1);
  simulation.conditions.push(row);
  return yield* waitWithin(
    self,
    { kind: 'condition', hasElse: !!otherwise, cancel: cancelWait },
    evaluateOr(timeout, frame, null),
  );
}

export function evaluateRequest(node, frame) {
  const { simulation, self } = frame;
  const resources = listNamedResources(node).map((ref) => getCell('resources', ref, frame));
  const mode = node.group?.mode;
  const units = evaluateOr(node.units, frame, 1);
  assertCondition(Number.isInteger(units) && units >= 1, 'a bad number of units');
  assertCondition(mode !== 'all' || new Set(resources).size === resources.length, 'a resource is named twice');
  return {
    resources,
    mode,
    granted: [],
    age: ++simulation.requestCount,
    units,
    key: evaluateOr(node.by, frame, 0),
    priority: evaluateOr(node.priority, frame, self.priority),
    timeout: evaluateOr(node.timeout, frame, null),
    preempt: node.preempt,
    process: self,
    since: simulation.now,
    hasElse: !!node.otherwise,
  };
}

function* awaitGrant(request) {
  const { process, timeout, hasElse } = request;
  const status = submitRequest(request);
  if (status === 'served') return null;
  if (status === 'refused') return { outcome: 'refused', remaining: Math.max(0, timeout ?? 0) };
  return yield* waitWithin(process, { kind: 'seize', hasElse, request, cancel: () => renegeRequest(request) }, timeout);
}

export function* executeSeize(request, { group }, frame) {
  const waitResult = yield* awaitGrant(request);
  if (group && group.indexLocal !== null)
    frame.locals[group.indexLocal] = request.resources.indexOf(request.granted[0]) + 1;
  return waitResult;
}
