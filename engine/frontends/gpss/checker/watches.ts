/** Checks a watch: an expression that is evaluated between the steps of a run. */
import { DISTRIBUTION_ARITY } from '../../../ir/gpss/expressions.ts';
import type { CheckedWatch } from '../../frontend.ts';
import { Reporter } from '../../plab/reporter.ts';
import { parseGpssExpression } from '../syntax/parse.ts';
import { tryStatement } from '../syntax/scanner.ts';
import type { ExpressionNode, SyntaxTree } from '../syntax/tree.ts';
import { GpssContext } from './context.ts';
import { checkExpression } from './expressions.ts';

const COMPUTED_ATTRIBUTES = new Set(['BV', 'FN', 'V']);

function listChildren(node: ExpressionNode): readonly ExpressionNode[] {
  if (node.kind === 'attribute') return node.entity ? [node.entity, ...node.indices] : [];
  if (node.kind === 'unary') return [node.operand];
  if (node.kind === 'binary') return [node.left, node.right];
  return node.kind === 'call' ? node.args : node.kind === 'element' ? node.indices : [];
}

/** Whether evaluating `root` could draw a random number or call a user procedure, which may assign. */
function hasEffect(root: ExpressionNode, { statements }: SyntaxTree, context: GpssContext): boolean {
  const definitions = Map.groupBy(statements, ({ label }) => label?.text);
  // The set grows during the iteration, and visits each definition once.
  const nodes = new Set([root]);
  for (const node of nodes) {
    if (
      node.kind === 'call' &&
      (Object.hasOwn(DISTRIBUTION_ARITY, node.name.text) || context.procedures.has(node.name.text))
    )
      return true;
    for (const child of listChildren(node)) nodes.add(child);
    if (node.kind !== 'attribute') continue;
    if (node.code === 'RN') return true;
    if (!COMPUTED_ATTRIBUTES.has(node.code)) continue;
    if (node.entity?.kind !== 'name') return true;
    for (const { operands, points } of definitions.get(node.entity.text) ?? [])
      for (const child of [operands[0], ...points.map(({ y }) => y)]) if (child) nodes.add(child);
  }
  return false;
}

export function checkWatch(tree: SyntaxTree, text: string): CheckedWatch {
  const reporter = new Reporter(text);
  const context = new GpssContext(reporter, tree);
  const node = parseGpssExpression(reporter, tree.labels);
  const gpssExpression =
    node &&
    tryStatement(() =>
      hasEffect(node, tree, context) ? context.fail('gpss-watch-effect', node) : checkExpression(context, node),
    );
  return { expression: null, ...(gpssExpression && { gpssExpression }), diagnostics: reporter.diagnostics };
}
