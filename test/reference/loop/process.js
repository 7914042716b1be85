/** A row of the process table, and the termination of its waits. */
import { createPriorityRank } from './event-list.js';
import { assertCondition, subtractTimes } from './arithmetic.js';

export const getDefaultValue = (type) => ({ number: 0, bool: false, process: null })[type.kind];

export class Process {
  state = 'passive';
  /** The current wait: `{ kind: 'hold' | 'condition' | 'seize', hasElse, … }`. A suspended hold has `remainingTime`. */
  wait = null;
  /** Why its last wait did not complete: `{ outcome, remaining }`. */
  waitResult = null;
  entered = false;
  created = 0;
  list = null;
  isBatching = false;
  /** The followers of each batch whose block it is in, outermost first. */
  batches = [];

  constructor(simulation, type, number) {
    this.simulation = simulation;
    this.type = type;
    this.number = number;
    this.locals = type.locals.map((local) => getDefaultValue(local.type));
  }

  toString() {
    return `${this.type.name}#${this.number}`;
  }

  enter() {
    if (this.entered) return;
    this.entered = true;
    this.created = this.simulation.now;
    this.simulation.live.add(this);
    this.simulation.statistics.increment(`${this.type.name}.created`);
  }

  schedule(time, prior = false) {
    this.simulation.eventList.remove(this);
    this.simulation.eventList.add(this, time, createPriorityRank(this.priority), prior);
    this.state = 'suspended';
  }

  passivate() {
    this.simulation.eventList.remove(this);
    this.wait = null;
    this.state = 'passive';
  }

  /** The time left of its hold or timeout. */
  getRemainingTime() {
    const entry = this.simulation.eventList.findEntry(this);
    return this.wait.remainingTime ?? (entry ? subtractTimes(entry.time, this.simulation.now) : 0);
  }

  isInUnfinishedHold() {
    return this.wait?.kind === 'hold' && this.simulation.eventList.findEntry(this)?.time !== this.simulation.now;
  }

  /** Leaves the wait unfinished; its `else` is next. */
  breakWait(outcome) {
    assertCondition(this.wait.hasElse, 'a wait with no else was interrupted');
    const { cancel } = this.wait;
    this.waitResult = { outcome, remaining: this.getRemainingTime() };
    this.wait = null;
    cancel?.();
  }

  interrupt() {
    assertCondition(this.wait || this.state !== 'waiting', 'a member of a batch was interrupted');
    if (!this.wait || (this.wait.kind === 'hold' && !this.isInUnfinishedHold())) return false;
    this.breakWait('interrupted');
    this.schedule(this.simulation.now);
    return true;
  }

  getClaims() {
    return this.simulation.resources.flat().flatMap((resource) => resource.getClaims(this));
  }

  dropClaims() {
    for (let claims = this.getClaims(); claims.length > 0; claims = this.getClaims()) {
      const [{ resource }] = claims.sort((a, b) => a.order - b.order);
      resource.releaseUnits(resource.getClaims(this));
    }
  }

  suspendHold(left) {
    this.simulation.eventList.remove(this);
    this.wait.remainingTime = left;
    this.state = 'waiting';
  }

  handlePreemption() {
    if (!this.isInUnfinishedHold()) return;
    if (!this.wait.hasElse) return this.suspendHold(this.getRemainingTime());
    this.dropClaims();
    this.breakWait('preempted');
    this.schedule(this.simulation.now);
  }

  resumeHold() {
    if (this.wait?.remainingTime === undefined || this.getClaims().length) return;
    this.schedule(this.simulation.eventList.clampTime(this.simulation.now + this.wait.remainingTime));
    delete this.wait.remainingTime;
  }

  leaveList() {
    if (!this.list) return;
    assertCondition(!this.isBatching, 'a member of a batch was moved');
    this.list.members.splice(this.list.members.indexOf(this), 1);
    this.simulation.statistics.record(`${this.list.name}.wait`, subtractTimes(this.simulation.now, this.listedAt));
    this.list = null;
  }

  terminate(lost) {
    const { simulation, type } = this;
    this.state = 'terminated';
    this.dropClaims();
    const held = simulation.resources.flat().flatMap((resource) => resource.getHeldUnits(this));
    for (const unit of held.sort((a, b) => a.order - b.order)) unit.resource.releaseUnits([unit]);
    this.leaveList();
    simulation.live.delete(this);
    simulation.statistics.increment(`${type.name}.${lost ? 'lost' : 'finished'}`);
    if (!lost) simulation.statistics.record(`${type.name}.life`, subtractTimes(simulation.now, this.created));
    simulation.drain.recordProgress(this, simulation.now);
    simulation.drain.tracked.delete(this);
    for (const follower of this.batches.toReversed().flat()) follower.terminate(lost);
  }

  /** One activation. */
  run() {
    this.enter();
    if (this.state === 'waiting' && this.wait) this.breakWait('timedOut');
    this.wait = null;
    this.state = 'active';
    const { done, value } = this.steps.next();
    if (done) this.terminate(value === 'lost');
  }
}
