/** A resource: an array of the units that are held, and a sorted array of requests and claims. */
import { assertCondition, subtractTimes } from './arithmetic.js';
import { FailingUnit } from './resource-events.js';
import { compareRequests, serveQueues } from './service.js';

export class Resource {
  capacity = 0;
  limit = Infinity;
  peakCapacity = 0;
  failures = null;
  failingUnits = [];
  /** `{ resource, process, priority, number, order, serviceOrder, grantTime, awaitsRepair }`, oldest first. */
  grants = [];
  queue = [];

  constructor(simulation, name) {
    this.simulation = simulation;
    this.name = name;
  }

  get held() {
    return this.grants.filter(({ awaitsRepair }) => !awaitsRepair);
  }

  get down() {
    return this.failingUnits.filter(({ isDown, number }) => isDown && number <= this.capacity).length;
  }

  get isFull() {
    return this.queue.length >= this.limit;
  }

  get busy() {
    return this.held.length;
  }

  get free() {
    return Math.max(0, this.capacity - this.busy - this.down);
  }

  getHeldUnits(process) {
    return this.held.filter((unit) => unit.process === process);
  }

  getClaims(process) {
    const claims = [...this.queue, ...this.grants].filter(({ isClaim, awaitsRepair }) => isClaim || awaitsRepair);
    return claims.filter((claim) => claim.process === process).sort((a, b) => b.order - a.order);
  }

  incrementCounter(counterName) {
    this.simulation.statistics.increment(`${this.name}.${counterName}`);
  }

  #findQueueIndex(request) {
    const index = this.queue.findIndex((other) => compareRequests(request, other) < 0);
    return index < 0 ? this.queue.length : index;
  }

  canServeAtOnce(request) {
    return this.#findQueueIndex(request) === 0 && request.units <= this.free;
  }

  enqueue(request) {
    this.queue.splice(this.#findQueueIndex(request), 0, request);
  }

  #findLowestFreeUnit() {
    let number = 1;
    while (this.grants.some((unit) => unit.number === number) || this.failingUnits[number - 1]?.isDown) number++;
    return number;
  }

  grant({ process, priority, units, isClaim, since }, unitNumber) {
    for (let i = 0; i < units; i++) {
      const number = unitNumber ?? this.#findLowestFreeUnit();
      this.failingUnits[number - 1]?.handleGrant();
      this.grants.push({
        resource: this,
        process,
        priority,
        number,
        serviceOrder: this.simulation.grants,
        order: this.simulation.grants++,
        grantTime: this.simulation.now,
      });
      if (!isClaim) this.incrementCounter(`unit[${number}].entries`);
    }
    if (isClaim) return;
    const waited = subtractTimes(this.simulation.now, since);
    this.incrementCounter('entries');
    this.simulation.statistics.record(`${this.name}.wait`, waited);
    this.simulation.statistics.record(`${this.name}.${process.type.name}.wait`, waited);
  }

  #removeGrant(grant) {
    const { grantTime, number } = grant;
    this.grants.splice(this.grants.indexOf(grant), 1);
    this.failingUnits[number - 1]?.handleRelease();
    this.simulation.statistics.record(`${this.name}.hold`, subtractTimes(this.simulation.now, grantTime));
  }

  preempt(request) {
    const preemptibleUnits = this.held.filter(
      (unit) => unit.process !== request.process && unit.priority < request.priority,
    );
    const [victim] = preemptibleUnits.sort((a, b) => a.priority - b.priority || b.serviceOrder - a.serviceOrder);
    if (!victim) return false;
    const { process, priority, number } = victim;
    this.#removeGrant(victim);
    this.incrementCounter('preempted');
    const order = this.simulation.grants++;
    const claim = { resource: this, resources: [this], process, priority, units: 1, isClaim: true, order };
    request.granted = [this];
    this.grant(request, number);
    this.enqueue({ ...claim, key: -Infinity, age: -++this.simulation.requestCount });
    process.handlePreemption();
    return true;
  }

  /** Releases all held units and claims if `units` is undefined. */
  release(process, units) {
    const owned = [...this.getClaims(process), ...this.getHeldUnits(process).reverse()];
    assertCondition(owned.length > 0 && owned.length >= (units ?? 0), 'released what was not held');
    this.releaseUnits(owned.slice(0, units));
  }

  releaseUnits(released) {
    for (const unit of released) if (!unit.isClaim) this.#removeGrant(unit);
    this.queue = this.queue.filter((request) => !released.includes(request));
    serveQueues(this.simulation);
  }

  setCapacity(capacity) {
    assertCondition(Number.isInteger(capacity) && capacity >= 0, 'a bad capacity');
    this.capacity = capacity;
    this.addFailingUnits();
    serveQueues(this.simulation);
  }

  addFailingUnits() {
    while (this.failures && this.failingUnits.length < Math.max(this.capacity, this.peakCapacity))
      this.failingUnits.push(new FailingUnit(this, this.failingUnits.length + 1));
  }
}
