/** `--set "staff[10]=3"`: another value for one cell or row of a `param` array. */
import { Reporter } from '../reporter.ts';
import { parseExpression } from '../syntax/parse.ts';
import { listSubscripts } from '../syntax/subscripts.ts';
import type { Expr, Range } from '../syntax/tree.ts';
import { fromCellTree, toCellTree, type Values } from './array-values.ts';
import type { CheckContext } from './check-context.ts';
import { evaluateConstant, isSubscript } from './constants.ts';
import type { Shape } from './entities.ts';
import { checkNumber } from './expressions.ts';
import { evaluateOverrideText } from './overrides.ts';
import { abortCheck } from './state.ts';

/** Returns no subscripts if `target` is invalid. A dimension with `labels` accepts no row name of another table. */
function evaluateSubscripts(context: CheckContext, target: string, { labels }: Values): number[] {
  const { checker } = context;
  const { expression, diagnostics } = parseExpression(target);
  const evaluateSubscript = (node: Expr, depth: number): number => {
    const value = Number(evaluateConstant(checker, checkNumber(context, node)));
    const definition = checker.symbols.occurrences.get(node.from)?.definition;
    return definition?.kind === 'row' && labels?.[depth]?.includes(definition.name.text) === false ? NaN : value;
  };
  if (diagnostics.length > 0) return [];
  return checker.withReporter(new Reporter(target), () => listSubscripts(expression).map(evaluateSubscript)) ?? [];
}

/** Applies the cell overrides of the parameter `name` to `values`, in the order given. */
export function applyCellOverrides(
  context: CheckContext,
  name: string,
  values: Values & Shape,
  written: Range,
): Values & Shape {
  const { checker } = context;
  const overrides = checker.cellOverrides.get(name);
  if (!overrides) return values;
  const { type, dimensions, labels } = values;
  const tree = toCellTree(values);
  for (const [target, text] of overrides) {
    const subscripts = evaluateSubscripts(context, target, values);
    if (subscripts.length === 0) checker.fail('unknown-override-cell', null, { name, cell: target });
    let node = tree;
    subscripts.forEach((subscript, depth) => {
      if (!Array.isArray(node) || !isSubscript(subscript, node.length))
        return checker.fail('unknown-override-cell', null, { name, cell: target });
      if (depth === subscripts.length - 1) {
        const shape = { type, dimensions: dimensions.slice(subscripts.length) };
        node[subscript - 1] = toCellTree(evaluateOverrideText(context, target, text, shape, written));
      }
      node = node[subscript - 1];
    });
  }
  return { ...(fromCellTree(tree) ?? abortCheck()), type, ...(labels && { labels }) };
}
