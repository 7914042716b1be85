/** Finds the cycle of a varying flow or capacity in the model's code. */
import { collectTransitiveNodes } from '../../compiler/analysis/scopes.ts';
import type { Block, Expression, Statement } from '../../ir/nodes.ts';
import { evaluateConstantNumber } from '../../ir/constant-value.ts';
import type { Measure } from '../../ir/metrics.ts';
import type { CheckedModel, Source } from '../../ir/model.ts';
import { listStartedTypes } from '../../ir/started-types.ts';
import { listIrNodes } from '../../ir/traversal.ts';
import type { Cycle } from '../../statistics/cyclic-growth.ts';
import { hasTrait } from '../../ir/statement-traits.ts';

type CodeNode = Expression | Statement;
/** By the index of a local: its slope in `time`. */
type Slopes = ReadonlyMap<number, number>;

const MAX_CALL_DEPTH = 3;

/** How fast `value` grows with `time`, ignoring rounding; NaN unless it is linear. */
function getSlope(value: Expression, localSlopes: Slopes): number {
  if (value.kind === 'time') return 1;
  if (value.kind === 'local') return localSlopes.get(value.index) ?? NaN;
  if (value.kind === 'math' && ['floor', 'ceil', 'round'].includes(value.name))
    return getSlope(value.args[0], localSlopes);
  if (value.kind !== 'binary') return evaluateConstantNumber(value) * 0;
  const [left, right] = [getSlope(value.left, localSlopes), getSlope(value.right, localSlopes)];
  if (value.operator === '+') return left + right;
  if (value.operator === '-') return left - right;
  if (value.operator === '/') return left / evaluateConstantNumber(value.right);
  if (value.operator !== '*') return NaN;
  return right === 0 ? left * evaluateConstantNumber(value.right) : right * evaluateConstantNumber(value.left);
}

/** The periods of `time % 1440`, `floor(time / 60) % 24` and `sin(time / 229)` in `code` and in the functions that it calls. */
function listClockPeriods(model: CheckedModel, code: object, argumentSlopes: Slopes = new Map(), depth = 0): number[] {
  const slopes = new Map(argumentSlopes);
  return listIrNodes(code).flatMap((node) => {
    if (node.kind === 'assign' && node.target.kind === 'local')
      slopes.set(node.target.index, getSlope(node.value, slopes));
    if (node.kind === 'binary' && node.operator === '%')
      return evaluateConstantNumber(node.right) / getSlope(node.left, slopes);
    if (node.kind === 'math' && (node.name === 'sin' || node.name === 'cos')) {
      return (2 * Math.PI) / Math.abs(getSlope(node.args[0], slopes));
    }
    if (node.kind !== 'call' || depth === MAX_CALL_DEPTH) return [];
    const passedSlopes = new Map(node.args.map((argument, index) => [index, getSlope(argument, slopes)]));
    return listClockPeriods(model, model.functions[node.index].value, passedSlopes, depth + 1);
  });
}

/** The time that `block` takes; NaN unless its only waits are constant holds outside branches. */
function getFixedDuration(block: Block): number {
  const getDuration = (statement: Statement): number => {
    if (statement.kind === 'hold') return statement.until ? NaN : evaluateConstantNumber(statement.value);
    if (statement.kind === 'procedure') return getFixedDuration(statement.body);
    if (statement.kind === 'repeat') return evaluateConstantNumber(statement.count) * getFixedDuration(statement.body);
    if (statement.kind === 'for' && statement.over.kind === 'range') {
      return (
        (evaluateConstantNumber(statement.over.to) - evaluateConstantNumber(statement.over.from) + 1) *
        getFixedDuration(statement.body)
      );
    }
    return listIrNodes(statement).some((node) => hasTrait(node, 'waits')) ? NaN : 0;
  };
  return block.reduce((sum, statement) => sum + getDuration(statement), 0);
}

/** An endless loop of fixed duration, such as a shift schedule, and what it assigns. */
interface Schedule {
  readonly period: number;
  readonly variables: readonly number[];
  readonly resources: readonly number[];
}

function listSchedules(processNodes: readonly CodeNode[]): Schedule[] {
  return processNodes.flatMap((loop) => {
    if (loop.kind !== 'while' || loop.condition) return [];
    const targets = listIrNodes(loop.body).flatMap((node) => (node.kind === 'assign' ? [node.target] : []));
    return {
      period: getFixedDuration(loop.body),
      variables: targets.flatMap((target) => (target.kind === 'variable' ? target.ref.index : [])),
      resources: targets.flatMap((target) => (target.kind === 'resourceProperty' ? target.ref.index : [])),
    };
  });
}

/** Something that varies periodically. `getRateRatio` is as in `Cycle`. */
type Variation = Pick<Cycle, 'period' | 'getRateRatio'>;

/** Where only the period is known, a run shorter than that gives no estimate. */
const createOpaqueVariation = (period: number): Variation => ({
  period,
  getRateRatio: (time) => Number(time >= period * 0.999),
});

function listRateVariations({ arrivals }: Source): Variation[] {
  if (arrivals.kind !== 'rate' || arrivals.per === null || new Set(arrivals.rates).size === 1) return [];
  const { rates, per } = arrivals;
  const period = rates.length * per;
  const integrateRate = (time: number): number =>
    rates.reduce((sum, rate, index) => sum + rate * Math.min(per, Math.max(0, time - index * per)), 0);
  const arrivalsPerCycle = integrateRate(period);
  const getRateRatio = (time: number): number =>
    ((arrivalsPerCycle / period) * time) /
    (Math.floor(time / period) * arrivalsPerCycle + integrateRate(time % period));
  return [{ period, getRateRatio }];
}

/** Returns a function that gives the cycle of what feeds or serves a queue, or null if nothing of it varies periodically. */
export function createCycleFinder(model: CheckedModel): (queue: Measure) => Cycle | null {
  const isPeriod = (period: number): boolean => period > 0 && period < Infinity;
  const processNodes = listIrNodes(model.processTypes);
  const schedules = listSchedules(processNodes).filter(({ period }) => isPeriod(period));
  const listCodeVariations = (code: object): Variation[] => {
    const expressions = listIrNodes(code).flatMap((node) =>
      node.kind === 'call' || node.kind === 'variable' ? [node] : [],
    );
    const readVariables = new Set(
      collectTransitiveNodes(model, expressions).flatMap((node) => (node.kind === 'variable' ? node.ref.index : [])),
    );
    const scheduled = schedules.filter(({ variables }) => variables.some((index) => readVariables.has(index)));
    return [...listClockPeriods(model, code).filter(isPeriod), ...scheduled.map(({ period }) => period)].map(
      createOpaqueVariation,
    );
  };
  const generatorDelays = model.processTypes.flatMap(({ body }) => {
    const loops = listIrNodes(body).filter(
      (node) => node.kind === 'while' && listIrNodes(node).some(({ kind }) => kind === 'start' || kind === 'create'),
    );
    return loops.length > 0
      ? [
          {
            body: loops,
            variations: listCodeVariations(
              loops.flatMap((loop) => listIrNodes(loop).filter(({ kind }) => kind === 'hold')),
            ),
          },
        ]
      : [];
  });
  const flows = [
    ...model.sources.map((source) => ({
      body: source.body,
      variations: [...listRateVariations(source), ...listCodeVariations([source.arrivals, source.body])],
    })),
    ...generatorDelays,
  ]
    .filter(({ variations }) => variations.length > 0)
    .map(({ body, variations }) => ({ types: listStartedTypes(model, body), variations }));
  const netVariations = listCodeVariations(model.transitions.map(({ delay }) => delay));
  const mayLevelOff =
    model.sources.some(({ limit, arrivals }) => limit !== null || arrivals.kind === 'times') ||
    processNodes.some(
      (node) => node.kind === 'processCount' || (node.kind === 'resourceProperty' && node.property === 'queue'),
    );

  return ({ subjectKind, index }) => {
    const isResource = subjectKind === 'resource';
    const feeding = flows.filter(
      ({ types }) => !isResource || model.resources[index].users.some((user) => types.has(user)),
    );
    const shifts = isResource ? schedules.filter(({ resources }) => resources.includes(index)) : [];
    const declaredShifts = isResource ? model.resources[index].shifts : null;
    const variations = [
      ...(declaredShifts ? [createOpaqueVariation(declaredShifts.duration * declaredShifts.cycles[0].length)] : []),
      ...feeding.flatMap((flow) => flow.variations),
      ...shifts.map(({ period }) => createOpaqueVariation(period)),
      ...(subjectKind === 'place' ? netVariations : []),
    ];
    if (variations.length === 0) return null;
    return {
      period: variations.reduce((max, { period }) => Math.max(max, period), 0),
      getRateRatio: (time) => variations.reduce((min, { getRateRatio }) => Math.min(min, getRateRatio(time)), 1),
      mayLevelOff,
    };
  };
}
