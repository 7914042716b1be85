/** Emits IR expressions as JavaScript expressions. */
import { OUTCOMES } from '../../kernel/codes.ts';
import type { Expression, ExpressionOf } from '../../ir/nodes.ts';
import { abi } from '../abi.ts';
import { type Code, CURRENT_ROW, emitIdentifier, js } from '../code.ts';
import { emitAggregate } from './aggregates.ts';
import { emitBinary, emitMath, isIntegerExpression } from './arithmetic.ts';
import { type ExpressionContext, emitFromStored, createExpressionContext, registerSite } from './context.ts';
import { emitCreation } from './creation.ts';
import { emitDraw } from './draws.ts';
import { emitRead } from './reads.ts';

function emitCall(context: ExpressionContext, node: ExpressionOf<'call'>): Code {
  const { unit, mode } = context;
  const callee = unit.model.functions[node.index];
  const variables = node.args.map((_, i) => i);
  const name = unit.defineSharedFunction(
    `function ${node.index} ${mode}`,
    ['p', ...variables.map((i) => `v${i}`)],
    () => {
      const inner = createExpressionContext(unit, callee, { mode, variables });
      return js`${abi.consumeStepBudget(1, registerSite(inner, callee))};\nreturn ${emitExpression(inner, callee.value)};`;
    },
  );
  return js`${name}(${['p', ...node.args.map((arg) => emitExpression(context, arg))]})`;
}

export function emitLevel({ unit, mode }: ExpressionContext, index: number): Code {
  const name = unit.defineSharedFunction(`level ${index} ${mode}`, ['p'], () => {
    const level = unit.model.levels[index];
    const inner = createExpressionContext(unit, unit.model, { mode });
    return js`${abi.consumeStepBudget(1, registerSite(inner, level))};\nreturn ${emitExpression(inner, level.value)};`;
  });
  return js`${name}(0)`;
}

const QUERY_FUNCTIONS = {
  quantile: 'computeQuantile',
  within: 'computeShareWithin',
  probability: 'computeStateProbability',
} as const;

function emitMetric(context: ExpressionContext, node: ExpressionOf<'metric'>): Code {
  const { unit } = context;
  const { query } = node;
  const indicesByName = query ? unit.measureIds : unit.metricIndex;
  const metricIndices = Int32Array.from(node.names, (name) => indicesByName.get(name) ?? -1);
  const site = registerSite(context, node);
  const metricIndex = node.cell
    ? js`${unit.addConstant(metricIndices)}[${abi.requireSubscript(emitExpression(context, node.cell), metricIndices.length, site)}]`
    : metricIndices[0];
  const value = query
    ? abi[QUERY_FUNCTIONS[query.name]](metricIndex, emitExpression(context, query.argument))
    : js`${abi.values}[${metricIndex}]`;
  return emitFromStored(abi.requireFinite(value, site), node.type);
}

export function emitExpression(context: ExpressionContext, node: Expression): Code {
  switch (node.kind) {
    case 'literal':
      return typeof node.value === 'boolean'
        ? emitIdentifier(String(node.value))
        : context.unit.emitLiteral(node.value ?? 0);
    case 'self':
      return CURRENT_ROW;
    case 'remaining':
      return context.remaining;
    case 'outcome':
      return js`(${context.outcome} === ${OUTCOMES[node.is]})`;
    case 'level':
      return emitLevel(context, node.index);
    case 'narrow':
      return node.type.kind === 'process' && node.type.of !== null
        ? abi.requireProcessType(emitExpression(context, node.process), node.type.of, registerSite(context, node))
        : emitExpression(context, node.process);
    case 'metric':
      return emitMetric(context, node);
    case 'output':
      return emitFromStored(
        abi.requireFinite(js`${abi.values}[${node.index}]`, registerSite(context, node)),
        node.type,
      );
    case 'not':
      return js`(!${emitExpression(context, node.operand)})`;
    case 'negate':
      return js`(0 - ${emitExpression(context, node.operand)})`;
    case 'conditional':
      return js`(${emitExpression(context, node.condition)} ? ${emitExpression(context, node.then)} : ${emitExpression(context, node.otherwise)})`;
    case 'binary':
      return emitBinary(context, node);
    case 'math':
      return emitMath(context, node);
    case 'aggregate':
      return emitAggregate(context, node);
    case 'draw':
      return emitDraw(context, node);
    case 'call':
      return emitCall(context, node);
    case 'create':
    case 'start':
      return emitCreation(context, node);
    default:
      return emitRead(context, node);
  }
}

/** Emits a value that will be stored, with a run-time check that a number is neither NaN nor infinite. */
export function emitFinite(context: ExpressionContext, node: Expression): Code {
  const safe = node.type.kind !== 'number' || ['literal', 'local', 'variable', 'time'].includes(node.kind);
  return safe
    ? emitExpression(context, node)
    : abi.requireFinite(emitExpression(context, node), registerSite(context, node));
}

export function emitInteger(context: ExpressionContext, node: Expression, minimum: number): Code {
  const safe = node.kind === 'literal' && Number.isInteger(node.value) && Number(node.value) >= minimum;
  return safe
    ? emitExpression(context, node)
    : abi.requireInteger(emitExpression(context, node), minimum, registerSite(context, node));
}

/** Emits the absolute model time for `node`, which is a time or a delay according to `kind`. */
export function emitTime(context: ExpressionContext, node: Expression, kind: 'at' | 'delay'): Code {
  const emitDelay =
    isIntegerExpression(context, node) && node.kind !== 'literal' ? abi.computeTimeAfterInteger : abi.computeTimeAfter;
  return (kind === 'at' ? abi.computeTimeAt : emitDelay)(emitExpression(context, node), registerSite(context, node));
}
