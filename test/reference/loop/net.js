/** E-nets. Lists S and I are the transitions' entries in the event list; list R is `undecided`. */
import { DIRECT_RANK, createPriorityRank } from './event-list.js';
import { subtractTimes } from './arithmetic.js';
import { evaluateOr } from './evaluate.js';
import { executeBlock } from './execute.js';

class Place {
  tokens = [];

  constructor(net, { name, queue, tokens }) {
    Object.assign(this, { simulation: net.simulation, name, queue });
    for (let i = 0; i < tokens; i++) this.put(net.createToken());
  }

  get marked() {
    return this.tokens.length > 0;
  }

  get free() {
    return this.queue || !this.marked;
  }

  take() {
    const token = this.tokens.shift();
    this.simulation.statistics.record(`${this.name}.wait`, subtractTimes(this.simulation.now, token.since));
    return token;
  }

  put({ attributes }) {
    this.tokens.push({ attributes: [...attributes], since: this.simulation.now, cachedSamples: new Map() });
    this.simulation.statistics.increment(`${this.name}.entries`);
  }
}

class Transition {
  /** `{ since, from, to }` while it runs. */
  firing = null;

  constructor(net, declaration) {
    const resolveArcs = (side) =>
      declaration[side].map(({ place, control }) => ({ place: net.places[place], control }));
    Object.assign(this, {
      net,
      simulation: net.simulation,
      declaration,
      inputs: resolveArcs('inputs'),
      outputs: resolveArcs('outputs'),
    });
    this.nextToken = net.createToken();
    this.locals = [];
  }

  createFrame(token, overrides) {
    return { simulation: this.simulation, locals: this.locals, self: null, token, ...overrides };
  }

  #evaluateControl({ control }, token) {
    return evaluateOr(control, this.createFrame(token, { cachedSamples: token.cachedSamples }), true);
  }

  begin(from, to, token) {
    const { eventList } = this.simulation;
    const delay = token ? evaluateOr(this.declaration.delay, this.createFrame(token), 0) : 0;
    this.firing = { since: eventList.now, from, to };
    eventList.remove(this);
    eventList.add(this, eventList.resolveDelay(delay), createPriorityRank(this.declaration.priority));
  }

  /** Starts the transition if it is enabled. Returns true if only a control blocks it. */
  test() {
    const { type } = this.declaration;
    const picksInput = 'YG'.includes(type) && this.inputs.length > 0;
    const picksOutput = 'XG'.includes(type) && this.outputs.length > 0;
    let from = this.inputs.filter(({ place }) => place.marked);
    let to = this.outputs.filter(({ place }) => place.free);
    if (this.firing) return false;
    if (from.length < (picksInput ? 1 : this.inputs.length)) return false;
    if (to.length < (picksOutput ? 1 : this.outputs.length)) return false;
    if (picksInput) from = [from.find((arc) => this.#evaluateControl(arc, arc.place.tokens[0]))];
    if (from.includes(undefined)) return true;
    const token = from[0]?.place.tokens[0] ?? this.nextToken;
    if (picksOutput) to = [to.find((arc) => this.#evaluateControl(arc, token))];
    if (to.includes(undefined)) return true;
    this.begin(from, to, token);
    return false;
  }

  /** Moves the tokens and returns the arcs used. */
  move() {
    const { from, to } = this.firing;
    const [token = this.nextToken] = from.map(({ place }) => place.take());
    this.nextToken = this.net.createToken();
    executeBlock(this.declaration.body, this.createFrame(token)).next();
    for (const { place } of to) place.put(token);
    return { from, to };
  }

  run() {
    const { statistics, now } = this.simulation;
    statistics.increment(`${this.declaration.name}.firings`);
    statistics.record(`${this.declaration.name}.delay`, subtractTimes(now, this.firing.since));
    const { from, to } = this.move();
    this.firing = null;
    for (const { place } of from) this.net.testAdjacentTransitions('outputs', place);
    for (const { place } of to) this.net.testAdjacentTransitions('inputs', place);
    this.net.test(this);
  }
}

class Interruptible extends Transition {
  #canPass(side) {
    return this.inputs[side].place.marked && this.outputs[side].place.free;
  }

  test() {
    const { eventList } = this.simulation;
    const [main, interruptInput] = this.inputs.map(({ place }) => place);
    if (!this.firing?.from.length && this.#canPass(0)) this.begin([this.inputs[0]], [this.outputs[0]], main.tokens[0]);
    if (!this.firing && this.#canPass(1)) this.begin([], [], null);
    if (this.firing && this.firing.remaining === undefined && main.marked && interruptInput.marked) {
      this.firing.remaining = subtractTimes(eventList.findEntry(this).time, eventList.now);
      eventList.remove(this);
      eventList.add(this, eventList.now, DIRECT_RANK);
    }
    return false;
  }

  move() {
    const sides = [0, 1].filter((side) => this.#canPass(side));
    const tokens = sides.map((side) => this.inputs[side].place.take());
    const waitResult = { remaining: this.firing.remaining ?? 0 };
    if (sides[0] === 0) executeBlock(this.declaration.body, this.createFrame(tokens[0], { waitResult })).next();
    sides.forEach((side, i) => this.outputs[side].place.put(tokens[i]));
    return { from: sides.map((side) => this.inputs[side]), to: sides.map((side) => this.outputs[side]) };
  }
}

export class Net {
  /** Newest first. */
  undecided = [];

  constructor(simulation) {
    this.simulation = simulation;
    this.places = simulation.model.places.map((place) => new Place(this, place));
    this.transitions = simulation.model.transitions.map(
      (declaration) => new (declaration.type === 'I' ? Interruptible : Transition)(this, declaration),
    );
  }

  createToken() {
    return { attributes: this.simulation.model.tokenAttributes.map(() => 0), since: 0, cachedSamples: new Map() };
  }

  test(transition) {
    if (!transition.test()) this.undecided = this.undecided.filter((other) => other !== transition);
    else if (!this.undecided.includes(transition)) this.undecided.unshift(transition);
  }

  testAll(transitions) {
    for (const transition of [...transitions]) this.test(transition);
  }

  testAdjacentTransitions(side, place) {
    this.testAll(this.transitions.filter((transition) => transition[side].some((arc) => arc.place === place)));
  }
}
