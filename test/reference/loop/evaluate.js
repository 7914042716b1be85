/**
 * Expressions, by walking the tree. A frame is `{ simulation, locals, self, token, waitResult, cachedSamples }`: the last three only
 * in a transition, in the `else` of a wait and in a transition's control.
 */
import { cos, exp, ln, pow, sin } from '../../../engine/base/numbers/elementary.ts';
import { ModelError, assertCondition, subtractRounded, addRounded, subtractTimes } from './arithmetic.js';
import { Process } from './process.js';

/** Sets `error.line` to the line of the innermost node that threw. */
export function attachErrorLine(error, node) {
  if (error instanceof ModelError) error.line ??= node.span.line;
  return error;
}

export function evaluateExpression(node, frame) {
  try {
    const value = EXPRESSIONS[node.kind](node, frame, frame.simulation);
    assertCondition(!Number.isNaN(value), 'not a number');
    return value;
  } catch (error) {
    throw attachErrorLine(error, node);
  }
}

export const evaluateOr = (node, frame, otherwise) => (node ? evaluateExpression(node, frame) : otherwise);
const evaluateEach = (nodes, frame) => nodes.map((node) => evaluateExpression(node, frame));

/** `table` is `variables`, `resources`, `lists` or `tallies`. */
export function computeCellIndex(table, { index, subscripts }, frame) {
  const { dimensions } = frame.simulation.model[table][index];
  return subscripts.reduce((cell, node, i) => {
    const subscript = evaluateExpression(node, frame);
    assertCondition(
      Number.isInteger(subscript) && subscript >= 1 && subscript <= dimensions[i],
      'an index out of range',
    );
    return cell * dimensions[i] + subscript - 1;
  }, 0);
}

export const getCell = (table, ref, frame) => frame.simulation[table][ref.index][computeCellIndex(table, ref, frame)];

export function requireProcess(node, frame) {
  const process = evaluateExpression(node, frame);
  assertCondition(process, 'an attribute of none');
  return process;
}

export function listDomainValues(domain, frame) {
  if (domain.kind === 'members') return [...getCell('lists', domain.list, frame).members];
  const [from, to] = evaluateEach([domain.from, domain.to], frame);
  return Array.from({ length: Math.max(0, Math.floor(to - from) + 1) }, (_, i) => from + i);
}

function requireNonZero(value) {
  assertCondition(value !== 0, 'division by zero');
  return value;
}

export const OPERATORS = {
  '+': addRounded,
  '-': subtractRounded,
  '*': (a, b) => a * b,
  '/': (a, b) => a / requireNonZero(b),
  '%': (a, b) => (Math.sign(a % requireNonZero(b)) === -Math.sign(b) ? (a % b) + b : a % b),
  '^': pow,
  '==': (a, b) => a === b,
  '!=': (a, b) => a !== b,
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
};

function evaluateBinary({ operator, left, right, type }, frame) {
  if (operator === 'and') return evaluateExpression(left, frame) && evaluateExpression(right, frame);
  if (operator === 'or') return evaluateExpression(left, frame) || evaluateExpression(right, frame);
  const [a, b] = evaluateEach([left, right], frame);
  const readsClock = left.kind === 'time' || right.kind === 'time';
  if (readsClock && operator === '-') return subtractTimes(a, b);
  return readsClock && type.kind === 'bool' ? OPERATORS[operator](subtractTimes(a, b), 0) : OPERATORS[operator](a, b);
}

const FUNCTIONS = {
  abs: Math.abs,
  floor: Math.floor,
  ceil: Math.ceil,
  round: (x) => Math.sign(x) * Math.round(Math.abs(x)),
  sqrt: Math.sqrt,
  exp,
  ln: (x) => (x > 0 ? ln(x) : NaN),
  sin,
  cos,
  min: (...values) => (values.length ? Math.min(...values) : NaN),
  max: (...values) => (values.length ? Math.max(...values) : NaN),
  sum: (...values) => (values.length ? values.reduce((sum, value) => addRounded(sum, value)) : 0),
  count: (...values) => values.filter(Boolean).length,
};

function findNextScheduled(process, { eventList }) {
  const scheduled = eventList.entries.map(({ actor }) => actor).filter((actor) => actor.state === 'suspended');
  if (process.state === 'active') return scheduled[0] ?? null;
  return process.state === 'suspended' ? (scheduled[scheduled.indexOf(process) + 1] ?? null) : null;
}

const getNeighbour = (process, step) => process.list?.members[process.list.members.indexOf(process) + step] ?? null;

const PROCESS_PROPERTIES = {
  number: (process) => process.number,
  created: (process) => process.created,
  priority: (process) => process.priority,
  terminated: (process) => process.state === 'terminated',
  idle: (process) => process.state === 'terminated' || process.state === 'passive',
  next: (process) => getNeighbour(process, 1),
  prev: (process) => getNeighbour(process, -1),
  nextev: findNextScheduled,
  evtime(process, simulation) {
    assertCondition(
      process.state === 'active' || process.state === 'suspended',
      'evtime of a process that is not scheduled',
    );
    return process.state === 'active' ? simulation.now : simulation.eventList.findEntry(process).time;
  },
};

const RESOURCE_PROPERTIES = {
  busy: (resource) => resource.busy,
  down: (resource) => resource.down,
  free: (resource) => resource.free,
  capacity: (resource) => resource.capacity,
  queue: (resource) => resource.queue.length,
  first: (resource) => resource.queue[0]?.process ?? null,
  last: (resource) => resource.queue.at(-1)?.process ?? null,
  unit: (resource, self) => resource.grants.findLast(({ process }) => process === self)?.number ?? 0,
};

const LIST_PROPERTIES = {
  size: (members) => members.length,
  empty: (members) => members.length === 0,
  first: (members) => members[0] ?? null,
  last: (members) => members.at(-1) ?? null,
};

function findShortestQueue(resources) {
  const open = resources.filter((resource) => resource.capacity > 0);
  const getLoad = (resource) => resource.queue.length - resource.free;
  const [best] = (open.length ? open : resources).toSorted((a, b) => getLoad(a) - getLoad(b));
  return resources.indexOf(best) + 1;
}

function evaluateDraw({ distribution, args, stream }, frame, simulation) {
  if (frame.cachedSamples?.has(stream)) return frame.cachedSamples.get(stream);
  const value = simulation.draw(stream, distribution, evaluateEach(args, frame));
  frame.cachedSamples?.set(stream, value);
  return value;
}

function createProcess({ processType, args, priority }, frame) {
  const values = evaluateEach(args, frame);
  return frame.simulation.createProcess(processType, values, evaluateOr(priority, frame, null));
}

export function startProcess(node, frame) {
  const { simulation } = frame;
  const process = createProcess(node, frame);
  const value = evaluateOr(node.when?.value, frame, 0);
  const time =
    node.when?.kind === 'at' ? simulation.eventList.resolveTime(value) : simulation.eventList.resolveDelay(value);
  if (time === simulation.now) process.enter();
  process.schedule(time);
  return process;
}

const EXPRESSIONS = {
  literal: ({ value }) => value,
  time: (node, frame, simulation) => simulation.now,
  self: (node, frame) => frame.self,
  remaining: (node, frame) => frame.waitResult.remaining,
  outcome: ({ is }, frame) => frame.waitResult.outcome === is,
  local: ({ index }, frame) => frame.locals[index],
  variable: ({ ref }, frame) => getCell('variables', ref, frame),
  raggedIndex({ bounds, subscript }, frame) {
    const cell = computeCellIndex('variables', bounds, frame);
    const [offset, length] = frame.simulation.model.variables[bounds.index].initial.slice(cell, cell + 2);
    const index = evaluateExpression(subscript, frame);
    assertCondition(Number.isInteger(index) && index >= 1 && index <= length.value, 'an index out of range');
    return offset.value + index;
  },
  level: ({ index }, frame, simulation) => simulation.evaluateGlobal(simulation.model.levels[index].value),
  attribute: ({ process, index }, frame) => requireProcess(process, frame).locals[index],
  processProperty: ({ process, property }, frame, simulation) =>
    PROCESS_PROPERTIES[property](requireProcess(process, frame), simulation),
  narrow({ process, type }, frame, simulation) {
    const value = evaluateExpression(process, frame);
    assertCondition(
      !(value instanceof Process) || value.type === simulation.model.processTypes[type.of],
      'a process of another type',
    );
    return value;
  },
  resourceProperty: ({ ref, property }, frame) =>
    RESOURCE_PROPERTIES[property](getCell('resources', ref, frame), frame.self),
  resourceCount: ({ ref, count }, frame, simulation) =>
    simulation.statistics.getCount(`${getCell('resources', ref, frame).name}.${count}`),
  listProperty: ({ ref, property }, frame) => LIST_PROPERTIES[property](getCell('lists', ref, frame).members),
  processCount({ processType, count }, frame, simulation) {
    const type = simulation.model.processTypes[processType];
    return count === 'live'
      ? simulation.countLiveProcesses(type)
      : simulation.statistics.getCount(`${type.name}.${count}`);
  },
  tallyFigure: ({ ref, figure }, frame, simulation) =>
    simulation.statistics.getSample(getCell('tallies', ref, frame).name)[figure],
  placeCount({ place, count }, frame, simulation) {
    const { name, tokens } = simulation.net.places[place];
    return count === 'tokens' ? tokens.length : simulation.statistics.getCount(`${name}.entries`);
  },
  firings: ({ transition }, frame, simulation) =>
    simulation.statistics.getCount(`${simulation.model.transitions[transition].name}.firings`),
  tokenAttribute: ({ index }, frame) => frame.token.attributes[index],
  metric({ names, cell, query }, frame, simulation) {
    const name = names[evaluateOr(cell, frame, 1) - 1];
    assertCondition(name, 'an index out of range');
    if (!query) return simulation.results.get(name);
    const method = { quantile: 'computeQuantile', within: 'computeShareWithin', probability: 'computeProbability' };
    return simulation.statistics[method[query.name]](name, evaluateExpression(query.argument, frame));
  },
  output: ({ index }, frame, simulation) => simulation.results.get(simulation.model.outputs[index].name),
  not: ({ operand }, frame) => !evaluateExpression(operand, frame),
  negate: ({ operand }, frame) => -evaluateExpression(operand, frame),
  binary: evaluateBinary,
  conditional: (node, frame) =>
    evaluateExpression(evaluateExpression(node.condition, frame) ? node.then : node.otherwise, frame),
  math: ({ name, args }, frame) => FUNCTIONS[name](...evaluateEach(args, frame)),
  aggregate({ name, local, over, value }, frame) {
    const values = listDomainValues(over, frame).map((item) => {
      frame.locals[local] = item;
      return evaluateExpression(value, frame);
    });
    return FUNCTIONS[name](...values);
  },
  shortest: ({ resource }, frame, simulation) => findShortestQueue(simulation.resources[resource]),
  draw: evaluateDraw,
  call: ({ index, args }, frame, simulation) =>
    evaluateExpression(simulation.model.functions[index].value, { ...frame, locals: evaluateEach(args, frame) }),
  create(node, frame) {
    const process = createProcess(node, frame);
    process.enter();
    return process;
  },
  start: startProcess,
};
