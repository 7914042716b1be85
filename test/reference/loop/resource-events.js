/** Shifts, failures and repairs. */
import { collectTransitiveNodes } from '../../../engine/compiler/analysis/scopes.ts';
import { listIrNodes } from '../../../engine/ir/traversal.ts';
import { subtractTimes } from './arithmetic.js';
import { RESOURCE_RANK } from './event-list.js';
import { serveQueues } from './service.js';

/** No queue is served until the last resource event of the instant has run. */
function runResourceEvent(simulation, applyChange) {
  simulation.isServiceDeferred = true;
  applyChange();
  const [next] = simulation.eventList.entries;
  if (next?.time === simulation.now && next.rank === RESOURCE_RANK) return;
  simulation.isServiceDeferred = false;
  serveQueues(simulation);
}

export class ShiftSchedule {
  shiftNumber = 0;

  constructor(resource, cycle, duration) {
    Object.assign(this, { resource, cycle, duration });
    resource.peakCapacity = Math.max(...cycle);
    this.#scheduleNext();
  }

  #scheduleNext() {
    const { eventList } = this.resource.simulation;
    eventList.add(this, eventList.resolveTime((this.shiftNumber + 1) * this.duration), RESOURCE_RANK);
  }

  run() {
    runResourceEvent(this.resource.simulation, () => {
      this.resource.setCapacity(this.cycle[++this.shiftNumber % this.cycle.length]);
      this.#scheduleNext();
    });
  }
}

/** `resource.failures` is `{ uptime, repairTime, byBusyTime }`, with one expression for each duration. */
export class FailingUnit {
  isDown = false;

  constructor(resource, number) {
    Object.assign(this, { resource, number, simulation: resource.simulation });
    this.#startUptime();
  }

  get #grant() {
    return this.resource.grants.find(({ number }) => number === this.number);
  }

  #drawDuration(field) {
    const duration = this.simulation.evaluateGlobal(this.resource.failures[field]);
    if (duration < 0) this.simulation.eventList.countWarning('negative-delay');
    return Math.max(0, duration);
  }

  #scheduleAfter(delay) {
    const { eventList } = this.simulation;
    eventList.add(this, eventList.resolveDelay(delay), RESOURCE_RANK);
  }

  #startUptime() {
    this.remainingUptime = this.#drawDuration('uptime');
    if (!this.resource.failures.byBusyTime || this.#grant) this.#scheduleAfter(this.remainingUptime);
  }

  handleGrant() {
    if (this.resource.failures.byBusyTime) this.#scheduleAfter(this.remainingUptime);
  }

  handleRelease() {
    if (!this.resource.failures.byBusyTime || this.isDown) return;
    const { eventList } = this.simulation;
    this.remainingUptime = subtractTimes(eventList.findEntry(this).time, eventList.now);
    eventList.remove(this);
  }

  #fail(grant) {
    this.resource.incrementCounter('failures');
    this.#scheduleAfter(this.#drawDuration('repairTime'));
    grant?.process.handlePreemption();
  }

  #repair(grant) {
    this.#startUptime();
    if (!grant) return;
    grant.serviceOrder = this.simulation.grants++;
    grant.process.resumeHold();
  }

  run() {
    runResourceEvent(this.simulation, () => {
      const grant = this.#grant;
      this.isDown = !this.isDown;
      if (grant) grant.awaitsRepair = this.isDown;
      if (this.isDown) this.#fail(grant);
      else this.#repair(grant);
    });
  }
}

function readsEventState(model, expressions) {
  return collectTransitiveNodes(model, expressions).some((node) => {
    if (node.kind === 'resourceCount') return node.count === 'failures';
    if (node.kind !== 'shortest' && node.kind !== 'resourceProperty') return false;
    const { shifts, failures } = model.resources[node.resource ?? node.ref.index];
    if (['busy', 'down'].includes(node.property)) return failures;
    return [undefined, 'capacity', 'free'].includes(node.property) && (shifts || failures);
  });
}

/** Whether nothing is scheduled but resource events that can resume no process and cannot stop the run. */
export function isRunIdle({ model, eventList, resources, conditions }) {
  if (eventList.entries.some(({ rank }) => rank !== RESOURCE_RANK)) return false;
  if (eventList.entries.length === 0) return true;
  const controls = model.transitions.flatMap(({ inputs, outputs }) =>
    [...inputs, ...outputs].map((arc) => arc.control),
  );
  const waits = listIrNodes(model.processTypes).flatMap((node) => (node.kind === 'waitUntil' ? node.condition : []));
  if (readsEventState(model, [...model.stopConditions, ...controls, ...(conditions.length ? waits : [])])) return false;
  const canServeLater = (resource, request) =>
    resource.queue[0] === request &&
    resource.busy + request.units <= Math.max(resource.capacity, resource.peakCapacity);
  return !resources.flat().some((resource) => {
    const [head] = resource.queue;
    if (resource.grants.some(({ awaitsRepair, process }) => awaitsRepair && process.wait?.remainingTime !== undefined))
      return true;
    return head && (head.mode === 'all' ? head.resources : [resource]).every((one) => canServeLater(one, head));
  });
}
