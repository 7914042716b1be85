/** Emits the body of a FUNCTION. */
import type { GpssExpression } from '../../ir/gpss/expressions.ts';
import type { GpssCommand } from '../../ir/gpss/model.ts';
import { type Code, type Operand, joinLines, js } from '../code.ts';
import { createConstantTable } from '../tables.ts';
import { gpssAbi as abi } from './abi.ts';
import { buildAliasTable } from './alias-table.ts';
import type { GpssUnit } from './unit.ts';

type Emit = (expression: GpssExpression) => Code;

/** Returns a function that emits y of the point at an index. Only the selected y is evaluated. */
function createValueReader(
  { base }: GpssUnit,
  ys: readonly GpssExpression[],
  emitValue: Emit,
): (index: Operand) => Code {
  if (ys.every((y) => y.kind === 'number')) {
    const table = base.addConstant(createConstantTable(ys.map(({ value }) => value)));
    return (index) => js`${table}[${index}]`;
  }
  const cases = ys.map((y, i) => js`case ${i}: return ${emitValue(y)};`);
  const name = base.defineFunction(
    ['p', 'i'],
    js`${abi.consumeStepBudget(1, -1)};\nswitch (i) {\n${joinLines(cases)}\n}`,
  );
  return (index) => js`${name}(p, ${index})`;
}

/** For type C, cell i is the segment from point i, and the last cell has the probability of the first point itself. */
function computeCellProbabilities(xs: readonly number[], isContinuous: boolean): number[] {
  const total = xs[xs.length - 1];
  const probabilities = xs.map((x, i) => (x - (xs[i - 1] ?? 0)) / total);
  return isContinuous ? [...probabilities.slice(1), probabilities[0]] : probabilities;
}

export function emitFunctionBody(
  unit: GpssUnit,
  { argument, type, points }: Extract<GpssCommand, { kind: 'function' }>,
  emitValue: Emit,
  emitStream: Emit,
): Code {
  const xs = points.map(({ x }) => x);
  const lastIndex = xs.length - 1;
  const readY = createValueReader(
    unit,
    points.map(({ y }) => y),
    emitValue,
  );
  const stream = argument.kind === 'attribute' && argument.attribute === 'RN' ? emitStream(argument.entity) : null;
  const noteInexact = js`${abi.noteInexactDraw()};`;

  if (stream && (type === 'C' || type === 'D') && xs[0] >= 0 && xs[lastIndex] > 0) {
    const table = unit.base.addConstant(
      createConstantTable(buildAliasTable(computeCellProbabilities(xs, type === 'C'))),
    );
    return joinLines([
      (xs[lastIndex] !== 1 || (type === 'C' && xs[0] > 0)) && noteInexact,
      js`const stream = ${stream}, i = ${abi.drawAliasCell('stream', table)};`,
      type === 'D'
        ? js`return ${readY('i')};`
        : js`if (i === ${lastIndex}) return ${readY(0)};
const y = ${readY('i')};
return y + (${abi.drawBelow('stream', abi.FRACTION_SCALE)} * (${readY('i + 1')} - y)) / ${abi.FRACTION_SCALE};`,
    ]);
  }

  const lines = [stream && noteInexact, js`const x = ${stream ? abi.drawFraction(stream) : emitValue(argument)};`];
  if (type === 'L' || type === 'M')
    return joinLines([...lines, js`return ${readY(abi.getElementIndex(js`[${xs.length}]`, '[x]'))};`]);
  lines.push(
    js`const xs = ${unit.base.addConstant(createConstantTable(xs))}, i = ${abi.findFunctionPoint('xs', 'x')};`,
  );
  if (type !== 'C') return joinLines([...lines, js`return ${readY('i')};`]);
  return joinLines([
    ...lines,
    js`if (i === 0 || x >= xs[i]) return ${readY('i')};`,
    js`const y = ${readY('i - 1')};`,
    js`return y + ((x - xs[i - 1]) * (${readY('i')} - y)) / (xs[i] - xs[i - 1]);`,
  ]);
}
