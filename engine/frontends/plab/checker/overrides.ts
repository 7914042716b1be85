/** `--set name=value`: another value for a `param`, or for the priority of a process type or a transition. */
import { createNameLookup, normalizeSpelling } from '../../../ir/names.ts';
import { Reporter } from '../reporter.ts';
import { findClosestName } from '../../../base/suggest.ts';
import { parseExpression } from '../syntax/parse.ts';
import type { Range } from '../syntax/tree.ts';
import { evaluateConstantValues, type Values } from './arrays.ts';
import type { Shape } from './entities.ts';
import type { CheckContext } from './check-context.ts';
import type { Checker } from './state.ts';
import { NUMBER } from './types.ts';
import { removeSubscripts, sortOverrides } from '../../../ir/parameter-cells.ts';

function isTableColumn({ globals }: Checker, name: string): boolean {
  return globals.find(name.split('.')[0], ({ kind }) => kind === 'table').length > 0;
}

/** Resolves the target of each override. The last override of a name takes effect. */
export function matchOverrides(checker: Checker): void {
  const { overridable, overrides, reporter } = checker;
  if (!overrides.set?.length) return;
  const find = createNameLookup(overridable, String);
  for (const [written, value] of sortOverrides(overrides.set)) {
    const fullName = normalizeSpelling(written.trim());
    const name = removeSubscripts(fullName);
    const target = find(name);
    const suggestion = target ? undefined : findClosestName(name, overridable);
    if (target && name === fullName) {
      checker.overridden.set(target, value);
    } else if (target?.endsWith('.priority') && !isTableColumn(checker, target)) {
      reporter.error('unknown-override-cell', null, { name: target, cell: fullName });
    } else if (target) checker.cellOverrides.getOrInsert(target, []).push([fullName, value]);
    else if (suggestion) reporter.error('misspelt-override', null, { name, suggestion });
    else reporter.error('unknown-override', null, { name });
  }
}

/**
 * Returns the override of `name`, if any, with the span of `written`. Its type and dimension count must match
 * `expectedShape`.
 */
export function evaluateOverride(
  context: CheckContext,
  name: string,
  expectedShape: Shape,
  written: Range,
): (Values & Shape) | undefined {
  const text = context.checker.overridden.get(name);
  return text === undefined ? undefined : evaluateOverrideText(context, name, text, expectedShape, written);
}

export function evaluateOverrideText(
  context: CheckContext,
  name: string,
  text: string,
  expectedShape: Shape,
  written: Range,
): Values & Shape {
  const { checker } = context;
  const { expression, diagnostics } = parseExpression(text);
  const [syntaxError] = diagnostics;
  if (syntaxError?.code === 'decimal-comma' || syntaxError?.code === 'unclear-comma')
    checker.fail(syntaxError.code, null, { ...syntaxError.params, name });
  const values = syntaxError
    ? undefined
    : checker.withReporter(new Reporter(text), () => evaluateConstantValues(context, expression));
  if (
    !values ||
    values.type.kind !== expectedShape.type.kind ||
    values.dimensions.length !== expectedShape.dimensions.length
  ) {
    const example = expectedShape.dimensions.reduce(
      (cell) => `[${cell}, ${cell}]`,
      expectedShape.type.kind === 'bool' ? 'true' : '2.5',
    );
    return checker.fail('bad-override', null, { name, value: text, example });
  }
  return { ...values, cells: values.cells.map((cell) => ({ ...cell, span: checker.span(written) })) };
}

export function evaluatePriorityOverride(context: CheckContext, written: Range): Values['cells'][number] | undefined {
  if (context.checker.overridden.size === 0) return undefined;
  return evaluateOverride(context, `${context.declaration}.priority`, { type: NUMBER, dimensions: [] }, written)
    ?.cells[0];
}
