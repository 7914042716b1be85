/** `run until T drain`. */
import { isEndlessBody } from '../../../engine/ir/drain.ts';
import { listStartedTypes } from '../../../engine/ir/started-types.ts';
import { roundTime } from './arithmetic.js';

/** Far longer than any wait in a random model. */
const MAX_IDLE_TIME = 200;

/** Thrown once it is evident that no tracked process will run after `endTime`. */
export class DrainStalledSignal extends Error {
  constructor(endTime) {
    super();
    this.endTime = endTime;
  }
}

export class Drain {
  tracked = new Set();
  /** The running actor; null during the setup. */
  actor = null;

  constructor(model, endTime) {
    this.model = model;
    this.endTime = endTime;
    this.closingTime = model.drain ? roundTime(model.settings.until) : Infinity;
    this.progressTime = this.closingTime;
  }

  trackProcess(process, typeIndex) {
    const { actor, model } = this;
    if (!model.drain || isEndlessBody(process.type.body)) return;
    const isArrival = actor
      ? this.tracked.has(actor) || model.sources.includes(actor.declaration)
      : listStartedTypes(model, model.sources).has(typeIndex);
    if (isArrival) this.tracked.add(process);
  }

  recordProgress(actor, now) {
    if (this.tracked.has(actor)) this.progressTime = Math.max(this.progressTime, now);
  }

  isDrained(now, isIdle) {
    if (now < this.closingTime) return false;
    if (isIdle || this.tracked.size === 0 || now >= this.endTime) return true;
    if (now > this.progressTime + MAX_IDLE_TIME) throw new DrainStalledSignal(this.progressTime);
    return false;
  }
}
