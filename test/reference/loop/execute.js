/**
 * Executes statements as generators that yield at the end of an activation. A block returns its abrupt completion, if
 * any: `break`, `continue`, `return`, or `finished` or `lost` for an `exit`.
 */
import { printNumber } from '../../../engine/base/numbers/print.ts';
import { assertCondition, subtractTimes } from './arithmetic.js';
import {
  OPERATORS,
  computeCellIndex,
  evaluateExpression,
  evaluateOr,
  requireProcess,
  attachErrorLine,
  getCell,
  listDomainValues,
} from './evaluate.js';
import { executeBatch, executeTake } from './groups.js';
import { activateProcess, cancelProcess, putIntoList } from './simula.js';
import { executeHold, evaluateRequest, executeSeize, waitUntil } from './waits.js';
import { listNamedResources } from '../../../engine/ir/requests.ts';
import { releaseResources, requeueRequest } from './service.js';

export class StopSignal extends Error {}

export function* executeBlock(block, frame) {
  for (const node of block) {
    frame.simulation.consumeStep();
    frame.simulation.statistics.increment(node);
    try {
      if (node.kind in ACTIONS) {
        ACTIONS[node.kind](node, frame, frame.simulation);
        continue;
      }
      const jump = yield* CONTROL[node.kind](node, frame, frame.simulation);
      if (jump) return jump;
    } catch (error) {
      throw attachErrorLine(error, node);
    }
  }
}

/** The object and the key under which a target's value is kept. */
const TARGET_LOCATORS = {
  local: ({ index }, frame) => [frame.locals, index],
  variable: ({ ref }, frame) => [frame.simulation.variables[ref.index], computeCellIndex('variables', ref, frame)],
  attribute: ({ process, index }, frame) => [requireProcess(process, frame).locals, index],
  processProperty: ({ process }, frame) => [requireProcess(process, frame), 'priority'],
  resourceProperty: ({ ref }, frame) => [getCell('resources', ref, frame), 'capacity'],
  tokenAttribute: ({ index }, frame) => [frame.token.attributes, index],
};

function executeAssignment({ target, operator, value }, frame) {
  const [container, key] = TARGET_LOCATORS[target.kind](target, frame);
  const operand = evaluateExpression(value, frame);
  const result = operator === '=' ? operand : OPERATORS[operator[0]](container[key], operand);
  if (key === 'capacity') container.setCapacity(result);
  else container[key] = result;
}

const formatValue = (value) => (typeof value === 'number' ? printNumber(value) : String(value ?? 'none'));

const ACTIONS = {
  assign: executeAssignment,
  evaluate: ({ value }, frame) => evaluateExpression(value, frame),
  record({ value, tally }, frame, simulation) {
    const observation = evaluateExpression(value, frame);
    simulation.statistics.record(getCell('tallies', tally, frame).name, observation);
  },
  tick(node, frame, simulation) {
    const tally = getCell('tallies', node.tally, frame);
    if (tally.tickedAt !== undefined)
      simulation.statistics.record(tally.name, subtractTimes(simulation.now, tally.tickedAt));
    tally.tickedAt = simulation.now;
  },
  assert: ({ condition }, frame) => assertCondition(evaluateExpression(condition, frame), 'a failed assert'),
  print: ({ items }, frame, simulation) =>
    simulation.log.push(
      items.map((item) => (typeof item === 'string' ? item : formatValue(evaluateExpression(item, frame)))).join(' '),
    ),
  stop() {
    throw new StopSignal();
  },
  release(node, frame) {
    const resources = listNamedResources(node).map((ref) => getCell('resources', ref, frame));
    releaseResources(frame.self, resources, node.group?.mode, evaluateOr(node.units, frame, undefined));
  },
  requeue: ({ process, destination, priority }, frame) =>
    requeueRequest(
      evaluateExpression(process, frame),
      destination && getCell('resources', destination, frame),
      evaluateOr(priority, frame, null),
    ),
  interrupt: ({ process }, frame, simulation) =>
    evaluateExpression(process, frame)?.interrupt() || simulation.eventList.countWarning('idle-interrupt'),
  put: (node, frame) => putIntoList(evaluateExpression(node.process, frame), node, frame),
  remove: ({ process }, frame) => evaluateExpression(process, frame)?.leaveList(),
  clear: ({ list }, frame) => [...getCell('lists', list, frame).members].forEach((member) => member.leaveList()),
};

function* executeLoop(body, frame, shouldContinue) {
  while (shouldContinue()) {
    frame.simulation.consumeStep();
    const jump = yield* executeBlock(body, frame);
    if (jump === 'break') return;
    if (jump && jump !== 'continue') return jump;
  }
}

function selectArm({ arms, otherwise, stream }, frame) {
  const probabilities = arms.map(({ probability }) => evaluateExpression(probability, frame));
  const total = probabilities.reduce((sum, p) => sum + p, 0);
  assertCondition(
    probabilities.every((p) => p >= 0) && total < 1 + 1e-9 && (otherwise || total > 1 - 1e-9),
    'bad probabilities',
  );
  let rest = frame.simulation.draw(stream, 'random', []);
  return arms.find((_, i) => (rest -= probabilities[i]) < 0)?.body ?? otherwise ?? arms.at(-1).body;
}

const executeElse = (waitResult, { otherwise }, frame) =>
  executeBlock(waitResult ? otherwise : [], { ...frame, waitResult });

/** A statement that ends the block at once. */
const jump = (name) => ({ [Symbol.iterator]: () => ({ next: () => ({ done: true, value: name }) }) });

const CONTROL = {
  exit: ({ countsAs }, frame) => jump(countsAs ?? (frame.waitResult ? 'lost' : 'finished')),
  break: () => jump('break'),
  continue: () => jump('continue'),
  return: () => jump('return'),
  if: (node, frame) => executeBlock(evaluateExpression(node.condition, frame) ? node.then : node.otherwise, frame),
  while: ({ condition, body }, frame) => executeLoop(body, frame, () => evaluateOr(condition, frame, true)),
  repeat({ count, body }, frame) {
    let left = evaluateExpression(count, frame);
    return executeLoop(body, frame, () => left-- >= 1);
  },
  for({ local, over, body }, frame) {
    const items = listDomainValues(over, frame);
    return executeLoop(body, frame, () => items.length > 0 && ((frame.locals[local] = items.shift()), true));
  },
  choose: (node, frame) => executeBlock(selectArm(node, frame), frame),
  *procedure({ bindings, body }, frame) {
    for (const { local, value } of bindings) frame.locals[local] = evaluateExpression(value, frame);
    const completion = yield* executeBlock(body, frame);
    return completion === 'return' ? undefined : completion;
  },
  *hold(node, frame, simulation) {
    const time = simulation.eventList[node.until ? 'resolveTime' : 'resolveDelay'](
      evaluateExpression(node.value, frame),
    );
    return yield* executeElse(yield* executeHold(frame.self, time, !!node.otherwise), node, frame);
  },
  *waitUntil(node, frame) {
    return yield* executeElse(yield* waitUntil(node, frame), node, frame);
  },
  *seize(node, frame) {
    return yield* executeElse(yield* executeSeize(evaluateRequest(node, frame), node, frame), node, frame);
  },
  *use(node, frame, simulation) {
    const request = evaluateRequest(node, frame);
    const waitResult = yield* executeSeize(request, node, frame);
    if (waitResult) return yield* executeElse(waitResult, node, frame);
    yield* executeHold(frame.self, simulation.eventList.resolveDelay(evaluateExpression(node.duration, frame)), false);
    releaseResources(frame.self, request.granted, 'all', request.units);
  },
  batch: (node, frame) => executeBatch(node, frame, () => executeBlock(node.body, frame)),
  *take(node, frame) {
    return yield* executeElse(yield* executeTake(node, frame), node, frame);
  },
  activate: activateProcess,
  passivate: (node, frame) => cancelProcess(frame.self, frame),
  cancel: ({ process }, frame) => cancelProcess(evaluateExpression(process, frame), frame),
  waitIn(node, frame) {
    putIntoList(frame.self, node, frame);
    return cancelProcess(frame.self, frame);
  },
};
