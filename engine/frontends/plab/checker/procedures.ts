/** A procedure is inlined and checked at each call. */
import type { Statement } from '../../../ir/nodes.ts';
import { createReplacementFix } from '../reporter.ts';
import { STATEMENT_FORMS } from '../syntax/keywords.ts';
import type { DeclarationOf, StatementSyntaxOf } from '../syntax/tree.ts';
import { checkArguments } from './calls.ts';
import { checkExpression } from './expressions.ts';
import { defineLocal, createRootContext, type CheckContext } from './check-context.ts';
import { reportUnknownName, findEntity } from './lookup.ts';
import { NameScope } from './names.ts';
import type { Checker } from './state.ts';
import { checkStatements } from './statements.ts';
import { resolveTypeAnnotation } from './types.ts';

type Procedure = DeclarationOf<'procedure'>;

/** The body's scope contains the global names and its own, not the caller's. */
function enterProcedure(caller: CheckContext, procedure: Procedure): { frame: CheckContext; locals: number[] } {
  const context: CheckContext = {
    ...caller,
    names: new NameScope(caller.checker.globals),
    declaration: procedure.name.text,
    calls: [...caller.calls, procedure],
    inLoop: false,
    inElse: false,
    hasRemaining: false,
  };
  const parameters = procedure.parameters?.items ?? [];
  caller.checker.expanded.add(procedure);
  return {
    frame: context,
    locals: parameters.map((parameter) =>
      defineLocal(context, parameter.name, resolveTypeAnnotation(context, parameter), procedure.body),
    ),
  };
}

function findProcedure(context: CheckContext, { callee, args }: StatementSyntaxOf<'call'>): Procedure {
  const { checker, names } = context;
  const found = findEntity(checker, names, callee, ({ kind }) => kind === 'procedure');
  if (found?.kind === 'procedure') return found.syntax;
  for (const arg of args?.items ?? []) checkExpression(context, arg);
  const other = findEntity(checker, names, callee);
  const before = { from: callee.from, to: callee.from };
  if (other?.kind === 'process')
    checker.fail('start-expected', callee, { name: callee.text }, [createReplacementFix(before, 'start ')]);
  if (other) checker.fail('does-nothing', callee, { text: callee.text });
  const listCandidates = (): string[] => [
    ...names.listNames(({ kind }) => kind === 'procedure'),
    ...STATEMENT_FORMS.keys(),
  ];
  return reportUnknownName(checker, callee, listCandidates, 'unknown-procedure');
}

export function inlineCall(caller: CheckContext, statementNode: StatementSyntaxOf<'call'>): Statement {
  const { checker } = caller;
  const procedure = findProcedure(caller, statementNode);
  const name = procedure.name.text;
  if (caller.calls.includes(procedure)) checker.fail('recursive-procedure', statementNode.callee, { name });
  checker.addExpandedSize(statementNode, 10);
  const { frame: context, locals } = enterProcedure(caller, procedure);
  const values = checkArguments(
    caller,
    statementNode.callee,
    statementNode.args?.items ?? [],
    locals.map((local) => context.locals[local]),
  );
  const bindings = locals.map((local, i) => ({ local, value: values[i] }));
  return {
    kind: 'procedure',
    name,
    bindings,
    body: checkStatements(context, procedure.body),
    span: checker.span(statementNode),
  };
}

/** Collects the diagnostics and symbols of a procedure that is never called. */
export function checkUncalled(checker: Checker, procedure: Procedure): void {
  const rootContext: CheckContext = {
    ...createRootContext(checker, checker.globals, ''),
    locals: [],
    runsIn: 'unknown',
    forbiddenEffects: {},
    isGuarded: true,
  };
  checkStatements(enterProcedure(rootContext, procedure).frame, procedure.body);
}
