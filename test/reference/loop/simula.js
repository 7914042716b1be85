/** Simula's scheduling operators and sets. */
import { assertCondition } from './arithmetic.js';
import { evaluateExpression, getCell } from './evaluate.js';

const isAlive = (process) => process !== null && process.state !== 'terminated';

function dispatchImmediately(process, { simulation, self }, { callerFirst = false } = {}) {
  simulation.eventList.remove(process);
  process.state = 'suspended';
  if (self && !callerFirst) {
    simulation.eventList.scheduleFirst(self);
    self.state = 'suspended';
  }
  simulation.eventList.scheduleFirst(process);
}

function scheduleBeside(process, side, other, frame) {
  const { eventList } = frame.simulation;
  if (other && other === frame.self) return dispatchImmediately(process, frame, { callerFirst: side === 'after' });
  if (other?.state !== 'suspended') return process.passivate();
  eventList.remove(process);
  eventList.addBeside(process, eventList.findEntry(other), side);
  process.state = 'suspended';
}

export function* activateProcess({ reactivate, process: operand, placement }, frame) {
  const { simulation, self } = frame;
  const { kind, prior } = placement;
  const process = evaluateExpression(operand, frame);
  const argument = kind === 'direct' ? null : evaluateExpression(placement.value ?? placement.other, frame);
  const time =
    kind === 'at'
      ? simulation.eventList.resolveTime(argument)
      : simulation.eventList.resolveDelay(kind === 'delay' ? argument : 0);
  if (!isAlive(process) || (!reactivate && process.state !== 'passive')) return;
  assertCondition(process.state !== 'waiting', 'reactivated a waiting process');
  if (argument === process) return;
  if (kind === 'before' || kind === 'after') {
    scheduleBeside(process, kind, argument, frame);
  } else {
    const direct = kind === 'direct' || (prior && time === simulation.now);
    if (!direct) process.schedule(time, prior);
    else if (process !== self) dispatchImmediately(process, frame);
  }
  if (self && self.state !== 'active') yield;
}

export function* cancelProcess(process, { self }) {
  if (!isAlive(process)) return;
  assertCondition(process.state !== 'waiting', 'cancelled a waiting process');
  process.passivate();
  if (process === self) yield;
}

export function putIntoList(process, { list: ref, beside }, frame) {
  const list = getCell('lists', ref, frame);
  const other = beside && evaluateExpression(beside.other, frame);
  if (!isAlive(process)) return;
  assertCondition(!beside || other?.list === list, 'the neighbour is not in the list');
  if (other === process) return;
  process.leaveList();
  const index = beside ? list.members.indexOf(other) + (beside.side === 'after' ? 1 : 0) : list.members.length;
  list.members.splice(index, 0, process);
  process.list = list;
  process.listedAt = frame.simulation.now;
  if (list.takers.length > 0) frame.simulation.changedLists.add(list);
}
