/** Checks `quantile`, `within` and `probability`, in outputs and as the metrics that a command names. */
import { printNumber } from '../../../base/numbers/print.ts';
import { isMeasured } from '../../../ir/metrics.ts';
import type { DistributionFunction, Expression } from '../../../ir/nodes.ts';
import { type Code, Reporter } from '../reporter.ts';
import { parseExpression } from '../syntax/parse.ts';
import type { Expr, ExprOf } from '../syntax/tree.ts';
import { type CheckContext, createRootContext } from './check-context.ts';
import { evaluateToLiteral } from './constants.ts';
import { checkNumber } from './expressions.ts';
import { expandSubject, getMetricSubject, requireOutput, type Subject } from './metrics.ts';
import { createCellRef, resolvePath } from './paths.ts';
import type { Checker } from './state.ts';
import { abortIfInvalid, getLiteralNumber, NUMBER } from './types.ts';

/** Returns undefined unless `node` names a measure of the given `shape`. */
function resolveSubject(context: CheckContext, node: Expr, shape: 'level' | 'sample'): Subject | undefined {
  const resolved = resolvePath(context, node);
  if (resolved.kind === 'measure')
    return (resolved.shape === 'wait' ? 'sample' : resolved.shape) === shape ? resolved.subject : undefined;
  if (resolved.kind === 'level') return shape === 'level' ? [resolved.name] : undefined;
  if (resolved.kind !== 'cells') return undefined;
  const { table, role } = resolved.of;
  const hasShape =
    shape === 'sample' ? table === 'tallies' : table === 'variables' && isMeasured({ role, ...resolved.of.shape() });
  if (!hasShape) return undefined;
  // Reports a missing subscript.
  createCellRef(context, resolved, node);
  return getMetricSubject(resolved);
}

export function checkDistributionQuery(
  context: CheckContext,
  node: ExprOf<'call'>,
  name: DistributionFunction,
): Expression {
  const { checker } = context;
  requireOutput(context, node);
  const [measureNode, argumentNode] = node.args.items;
  const shape = name === 'probability' ? 'level' : 'sample';
  const subject =
    resolveSubject(context, measureNode, shape) ??
    checker.fail(`${shape}-expected`, measureNode, { name, text: checker.excerpt(measureNode) });
  const value = checkNumber(context, argumentNode);
  abortIfInvalid([value]);
  // Observations are compared with the threshold during the run, so it must be known before.
  const argument = name === 'within' ? evaluateToLiteral(checker, value) : value;
  const order = name === 'quantile' ? getLiteralNumber(argument) : undefined;
  if (order !== undefined && !(order >= 0 && order <= 1))
    checker.fail('bad-quantile', argumentNode, { value: printNumber(order) });
  const measures = expandSubject(context, subject, node);
  return { kind: 'metric', ...measures, query: { name, argument }, type: NUMBER, span: checker.span(node) };
}

/** Adds an output for each of `overrides.metrics`. Its errors have no location, since its text is not the model's. */
export function checkMetricCalls(checker: Checker): void {
  for (const text of checker.overrides.metrics ?? []) {
    const syntax = parseExpression(text);
    const reporter = new Reporter(text);
    const context = createRootContext(checker, checker.globals, '');
    const forbiddenEffects = { ...context.forbiddenEffects, draw: 'draw-in-result' } as const;
    const checkCall = (): Expression =>
      checkNumber({ ...context, runsIn: 'output', forbiddenEffects }, syntax.expression);
    const value = syntax.diagnostics.length > 0 ? undefined : checker.withReporter(reporter, checkCall);
    const error = [...syntax.diagnostics, ...reporter.diagnostics].find(({ severity }) => severity === 'error');
    if (error) checker.reporter.error(error.code as Code, null, error.params);
    else if (value) checker.model.outputs.push({ name: text, span: checker.span({ from: 0, to: 0 }), value });
  }
}
