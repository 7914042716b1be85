/**
 * Emits `sum`, `min`, `max` and `count` over a range or a list. Each becomes a separate function, since it contains a
 * loop.
 */
import type { ExpressionOf } from '../../ir/nodes.ts';
import { abi } from '../abi.ts';
import { type Code, js } from '../code.ts';
import { MATH_FUNCTIONS, emitSum, isIntegerExpression } from './arithmetic.ts';
import { type ExpressionContext, registerSite } from './context.ts';
import { emitExpression, emitFinite } from './expressions.ts';
import { emitListFirst } from './reads.ts';

function emitLoopHeader(context: ExpressionContext, { over, local }: ExpressionOf<'aggregate'>): Code {
  const item = `v${local}`;
  if (over.kind === 'members') {
    return js`for (let ${item} = ${emitListFirst(context, over.list)}; ${item} !== 0; ${item} = ${abi.lists.next}[${item}])`;
  }
  return js`for (let ${item} = ${emitFinite(context, over.from)}, last = ${emitFinite(context, over.to)}; ${item} <= last; ${item}++)`;
}

export function emitAggregate(context: ExpressionContext, node: ExpressionOf<'aggregate'>): Code {
  const loopContext = { ...context, variables: [...context.variables, node.local], temporaries: { count: 0 } };
  const site = registerSite(context, node);
  const loopHeader = emitLoopHeader(loopContext, node);
  const value = emitExpression(loopContext, node.value);
  const { name } = node;
  const isExtremum = name === 'min' || name === 'max';
  const next = isExtremum
    ? js`${MATH_FUNCTIONS[name]}(result, ${value})`
    : emitSum('result', name === 'count' ? js`(${value} ? 1 : 0)` : value, isIntegerExpression(context, node));
  const parameters = ['p', ...(context.hasToken ? ['token'] : []), ...context.variables.map((local) => `v${local}`)];
  const body = js`let result = ${isExtremum ? (name === 'max' ? '-Infinity' : 'Infinity') : 0};
${loopHeader} {
${abi.consumeStepBudget(1, site)};
result = ${next};
}
return ${isExtremum ? abi.requireNonEmpty('result', site) : 'result'};`;
  return js`${context.unit.defineFunction(parameters, body)}(${parameters})`;
}
