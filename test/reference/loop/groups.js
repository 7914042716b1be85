/** `batch` and `take`, over plain arrays. */
import { assertCondition } from './arithmetic.js';
import { evaluateExpression, evaluateOr, getCell } from './evaluate.js';
import { TIMEOUT_RANK, createPriorityRank } from './event-list.js';
import { waitWithin } from './waits.js';

function evaluateCount(node, frame) {
  const count = evaluateExpression(node.count, frame);
  assertCondition(Number.isInteger(count) && count >= 1, 'a bad member count');
  return count;
}

function closeBatch(list) {
  const [leader, ...followers] = list.members;
  for (const member of [leader, ...followers]) {
    member.isBatching = false;
    member.leaveList();
  }
  leader.batches.push(followers);
  return leader;
}

/** `executeBody` runs the block and returns its abrupt completion. */
export function* executeBatch(node, frame, executeBody) {
  const { self, simulation } = frame;
  const { eventList } = simulation;
  const list = getCell('lists', node.list, frame);
  const isLeader = list.members.length === 0;
  if (isLeader) list.batchSize = evaluateCount(node, frame);
  self.leaveList();
  Object.assign(self, { list, listedAt: simulation.now, isBatching: true });
  list.members.push(self);
  if (!isLeader) {
    self.state = 'waiting';
    if (list.members.length === list.batchSize) closeBatch(list).schedule(simulation.now);
    yield;
    return;
  }
  if (list.batchSize > 1) {
    self.state = 'waiting';
    if (node.timeout)
      eventList.add(self, eventList.resolveDelay(evaluateExpression(node.timeout, frame)), TIMEOUT_RANK);
    yield;
  }
  if (self.isBatching) closeBatch(list);
  const completion = yield* executeBody();
  if (completion) return completion;
  for (const follower of self.batches.pop()) {
    eventList.add(follower, simulation.now, createPriorityRank(self.priority));
    follower.state = 'suspended';
  }
}

function takeMembers(list, count) {
  for (const member of list.members.slice(0, count)) {
    member.leaveList();
    if (member.state === 'passive') member.schedule(member.simulation.now);
  }
}

export function* executeTake(node, frame) {
  const { self, simulation } = frame;
  const list = getCell('lists', node.list, frame);
  const request = { process: self, count: evaluateCount(node, frame), priority: self.priority };
  const timeout = evaluateOr(node.timeout, frame, null);
  const index = list.takers.filter(({ priority }) => priority >= request.priority).length;
  if (index === 0 && list.members.length >= request.count) {
    takeMembers(list, request.count);
    return null;
  }
  list.takers.splice(index, 0, request);
  const cancelWait = () => {
    list.takers.splice(list.takers.indexOf(request), 1);
    if (list.takers.length > 0) simulation.changedLists.add(list);
  };
  return yield* waitWithin(self, { kind: 'take', hasElse: !!node.otherwise, cancel: cancelWait }, timeout);
}

export function serveChangedLists(simulation) {
  for (const list of simulation.changedLists) {
    while (list.members.length >= list.takers[0]?.count) {
      const { process, count } = list.takers.shift();
      takeMembers(list, count);
      process.wait = null;
      process.schedule(simulation.now);
    }
  }
  simulation.changedLists.clear();
}
