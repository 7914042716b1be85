/** An input flow. */
import { SOURCE_RANK } from './event-list.js';
import { evaluateExpression, evaluateOr } from './evaluate.js';
import { executeBlock } from './execute.js';

export class Source {
  arrivalCount = 0;

  constructor(simulation, declaration) {
    this.simulation = simulation;
    this.declaration = declaration;
    this.frame = { simulation, locals: [], self: null };
    this.limit = evaluateOr(declaration.limit, this.frame, Infinity);
    this.#scheduleNext();
  }

  /** Spends one exponential amount of intensity, period by period. */
  #samplePoissonArrival({ rates, per, stream }) {
    const { now } = this.simulation;
    if (rates.every((rate) => rate === 0)) return null;
    if (per === null) return now + this.simulation.draw(stream, 'exponential', [1 / rates[0]]);
    let rest = this.simulation.draw(stream, 'exponential', [1]);
    for (let period = Math.floor(now / per), time = now; ; time = ++period * per) {
      const rate = rates[period % rates.length];
      const offered = rate * ((period + 1) * per - time);
      if (rest < offered) return time + rest / rate;
      rest -= offered;
    }
  }

  #computeNextTime() {
    const { arrivals } = this.declaration;
    const { eventList, variables } = this.simulation;
    const toActivationTime = (time) => (time === null ? null : eventList.resolveTime(time));
    if (arrivals.kind === 'times') return toActivationTime(variables[arrivals.variable][this.arrivalCount] ?? null);
    if (this.arrivalCount === 0 && arrivals.first)
      return toActivationTime(evaluateExpression(arrivals.first, this.frame));
    if (arrivals.kind === 'rate') return toActivationTime(this.#samplePoissonArrival(arrivals));
    return eventList.resolveDelay(evaluateExpression(arrivals.interval, this.frame));
  }

  #scheduleNext() {
    const time = this.arrivalCount < this.limit ? this.#computeNextTime() : null;
    if (time !== null && time <= this.simulation.drain.closingTime)
      this.simulation.eventList.add(this, time, SOURCE_RANK);
  }

  run() {
    this.arrivalCount++;
    executeBlock(this.declaration.body, this.frame).next();
    this.#scheduleNext();
  }
}
