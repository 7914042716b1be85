/** Checks the type and the data of a FUNCTION. */
import type { MessageParams } from '../../../base/i18n/message.ts';
import type { GpssCommand } from '../../../ir/gpss/model.ts';
import type { Code } from '../../plab/reporter.ts';
import type { Range, StatementNode } from '../syntax/tree.ts';
import type { GpssContext } from './context.ts';
import { checkConstant, checkExpression } from './expressions.ts';
import { requireOperand } from './operands.ts';

type FunctionCommand = Extract<GpssCommand, { kind: 'function' }>;

export interface FunctionDefect {
  readonly label: string | number;
  readonly code: Code;
  readonly range: Range;
  readonly params: MessageParams;
}

/** Returns a defect if the data are invalid. It is an error only in a function that the model uses. */
export function checkFunction(
  context: GpssContext,
  statement: StatementNode,
  label: string | number,
): Omit<FunctionCommand, 'span'> | FunctionDefect {
  const typeNode = requireOperand(context, statement, 1);
  // A Cyrillic С, Е or М looks the same.
  const typeText = context.reporter
    .excerpt(typeNode)
    .toUpperCase()
    .replace(/[СЕМ]/, (letter) => 'CEM'['СЕМ'.indexOf(letter)]);
  const [, type, count] = /^([CDELM])([1-9]\d*)$/.exec(typeText) ?? context.fail('gpss-function-type', typeNode);
  const argument = checkExpression(context, requireOperand(context, statement, 0));
  const createDefect = (code: Code, range: Range, params: MessageParams = {}): FunctionDefect => ({
    label,
    code,
    range,
    params: { text: context.reporter.excerpt(range), ...params },
  });

  const points: FunctionCommand['points'][number][] = [];
  for (const point of statement.points) {
    if (!point.y) return createDefect('gpss-function-pair', point.x);
    const x = checkConstant(context, point.x);
    if (x < (points.at(-1)?.x ?? x)) return createDefect('gpss-function-order', point.x);
    points.push({ x, y: checkExpression(context, point.y) });
  }
  if (points.length !== Number(count))
    return createDefect('gpss-function-size', typeNode, { expected: count, actual: points.length });
  return { kind: 'function', label, argument, type: type as FunctionCommand['type'], points };
}

export function reportFunctionDefect(
  { reporter, usedFunctions, constants }: GpssContext,
  defect: FunctionDefect,
): void {
  const { label, code, range, params } = defect;
  const hasNumber = typeof label === 'number' || constants.has(label);
  if (usedFunctions.has(String(label)) || (hasNumber && usedFunctions.has(null))) reporter.error(code, range, params);
  else reporter.warning(code, range, params);
}
