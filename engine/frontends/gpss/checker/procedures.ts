/** Converts PLUS procedures to IR. */
import type { PlusProcedure, PlusStatement } from '../../../ir/gpss/expressions.ts';
import { LIMITS } from '../../../ir/limits.ts';
import { tryStatement } from '../syntax/scanner.ts';
import type { Name, PlusNode, ProcedureNode } from '../syntax/tree.ts';
import type { GpssContext } from './context.ts';
import { checkExpression, checkInteger } from './expressions.ts';

function checkProcedure(context: GpssContext, node: ProcedureNode): PlusProcedure {
  const temporaries = new Set<string>();
  const matrices: PlusProcedure['matrices'][number][] = [];
  const labels = new Set<string>();
  const jumpTargets: Name[] = [];

  const checkBody = (statement: PlusNode | null): PlusStatement[] =>
    (statement && tryStatement(() => checkStatement(statement))) ?? [];

  function checkStatement(statement: PlusNode): PlusStatement[] {
    const span = context.reporter.span(statement);
    switch (statement.kind) {
      case 'compound':
        return statement.body.flatMap(checkBody);
      case 'temporary':
        for (const { text } of statement.names) temporaries.add(text);
        return [];
      case 'temporaryMatrix': {
        const dimensions = statement.dimensions.map((size) => checkInteger(context, size, 1, LIMITS.cells));
        matrices.push({ name: statement.name.text, dimensions });
        return [];
      }
      case 'assign': {
        const target = checkExpression(context, statement.target) as Extract<
          PlusStatement,
          { kind: 'assign' }
        >['target'];
        if (target.kind === 'name') context.plusVariables.add(target.name);
        return [{ kind: 'assign', span, target, value: checkExpression(context, statement.value) }];
      }
      case 'evaluate':
        return [{ kind: 'evaluate', span, value: checkExpression(context, statement.value) }];
      case 'if': {
        const [body, otherwise] = [checkBody(statement.then), checkBody(statement.otherwise)];
        return [{ kind: 'if', span, condition: checkExpression(context, statement.condition), body, otherwise }];
      }
      case 'while': {
        const body = checkBody(statement.body);
        return [{ kind: 'while', span, condition: checkExpression(context, statement.condition), body }];
      }
      case 'return':
        return [{ kind: 'return', span, value: statement.value && checkExpression(context, statement.value) }];
      case 'goto':
        jumpTargets.push(statement.label);
        return [{ kind: 'goto', span, label: statement.label.text }];
      case 'labeled':
        if (labels.has(statement.label.text)) context.fail('gpss-duplicate-label', statement.label);
        labels.add(statement.label.text);
        return [{ kind: 'label', span, label: statement.label.text }, ...checkBody(statement.body)];
    }
  }

  const body = checkBody(node.body);
  for (const target of jumpTargets)
    if (!labels.has(target.text)) context.reporter.error('gpss-undefined-block', target, { text: target.text });
  const parameters = node.parameters.map(({ text }) => text);
  for (const name of [...parameters, ...temporaries, ...matrices.map(({ name }) => name)])
    context.plusVariables.add(name);
  return {
    name: node.name.text,
    span: context.reporter.span(node),
    parameters,
    temporaries: [...temporaries],
    matrices,
    body,
  };
}

/**
 * Call it after the blocks and commands are checked. A procedure that nothing calls keeps only its heading: lab
 * templates often carry one that reads a file, and the model runs without it.
 */
export function checkProcedures(context: GpssContext): PlusProcedure[] {
  const checked = new Map<string, PlusProcedure>();
  // The set grows during the iteration, as calls are found.
  for (const name of context.usedProcedures) {
    const node = context.procedures.get(name);
    if (node) checked.set(name, checkProcedure(context, node));
  }
  return [...context.procedures].map(
    ([name, node]) =>
      checked.get(name) ?? checkProcedure(context, { ...node, body: { ...node, kind: 'compound', body: [] } }),
  );
}
