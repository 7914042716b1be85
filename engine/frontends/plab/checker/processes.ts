/** Process types and `start` declarations. */
import type { Local, ValueType } from '../../../ir/model.ts';
import type { DeclarationOf, Name, Range, StatementSyntaxOf } from '../syntax/tree.ts';
import { evaluateConstantInteger } from './constants.ts';
import { checkCreation, checkRightHandSide } from './creation.ts';
import { declareSymbol, createCheckContext, type DeclarationContext } from './declaration-context.ts';
import type { Lazy, Shape } from './entities.ts';
import { checkNumber, checkOptionalCount, checkOptionalNumber } from './expressions.ts';
import { defineSymbol, createNestedContext, createRootContext, type CheckContext } from './check-context.ts';
import { findEntityOfKind } from './lookup.ts';
import { evaluatePriorityOverride } from './overrides.ts';
import { tryCheck } from './state.ts';
import { checkStatements } from './statements.ts';
import { declareStored } from './stores.ts';
import { createLiteral, UNKNOWN, resolveTypeAnnotation, NUMBER } from './types.ts';

/** The type may be needed before the process body is checked, so the value is checked in a separate context. */
function inferLetType(context: CheckContext, statementNode: StatementSyntaxOf<'let'>): ValueType {
  return statementNode.type
    ? resolveTypeAnnotation(context, statementNode)
    : checkRightHandSide({ ...context, locals: [], isGuarded: true }, statementNode.value).type;
}

/** Parameters and top-level `let`s are the first locals. Their types are resolved lazily. */
function defineAttribute(context: CheckContext, name: Name, visible: Range, resolveType: () => ValueType): Lazy<Local> {
  const { checker, locals } = context;
  const entry = { name: name.text, span: checker.span(name), type: UNKNOWN, attribute: true };
  const index = locals.push(entry) - 1;
  const local = checker.createLazy(name, () => Object.assign(entry, { type: resolveType() }), 'circular-attribute');
  defineSymbol(context, name, 'attribute', visible, { kind: 'local', index, type: () => local().type });
  return local;
}

export function declareProcess(scope: DeclarationContext, node: DeclarationOf<'process'>): void {
  const { checker } = scope;
  const { name, body } = node;
  const index = checker.processes.length;
  const context: CheckContext = {
    ...createNestedContext(createCheckContext(scope, name)),
    locals: [],
    runsIn: 'process',
    processType: index,
    forbiddenEffects: {},
  };
  const parameterLocals = (node.parameters?.items ?? []).map((parameter) =>
    defineAttribute(context, parameter.name, { from: parameter.to, to: node.to }, () =>
      resolveTypeAnnotation(context, parameter),
    ),
  );
  const letLocals = body.items.flatMap((statementNode) => {
    if (statementNode.kind === 'let') {
      const visible = { from: statementNode.to, to: node.to };
      return defineAttribute(context, statementNode.name, visible, () => inferLetType(context, statementNode));
    }
    const clause = statementNode.kind === 'seize' || statementNode.kind === 'use' ? statementNode.as : null;
    return clause ? defineAttribute(context, clause.value, { from: clause.to, to: node.to }, () => NUMBER) : [];
  });
  const getParameters = (): Local[] => parameterLocals.map((local) => local());
  checker.processes.push(
    declareSymbol(scope, name, 'process', {
      kind: 'process',
      index,
      parameters: getParameters,
      attributes: context.names.withoutOuterScopes(),
    }),
  );
  checker.overridable.push(`${name.text}.priority`);
  scope.deferred.code.push(() => {
    for (const local of [...parameterLocals, ...letLocals]) tryCheck(local);
    const span = checker.span(name);
    const written = checkOptionalNumber(context, node.priority) ?? createLiteral(0, span);
    const priority = tryCheck(() => evaluatePriorityOverride(context, written.span)) ?? written;
    checker.model.processTypes[index] = {
      name: name.text,
      span,
      locals: context.locals,
      parameterCount: parameterLocals.length,
      priority,
      body: checkStatements(context, body),
    };
  });
}

function declareHandle(
  scope: DeclarationContext,
  name: Name,
  { process: type, times }: DeclarationOf<'start'>,
): number {
  const { checker } = scope;
  const resolveShape = (context: CheckContext): Shape => ({
    type: { kind: 'process', of: findEntityOfKind(context, type, 'process').index },
    dimensions: times ? [evaluateConstantInteger(checker, checkNumber(context, times.value), 0)] : [],
  });
  return declareStored(scope, name, 'handle', resolveShape, (row, { index, shape }) => {
    checker.model.variables[index] = { ...row, role: 'handle', type: shape().type, initial: null };
  }).index;
}

export function declareStart(scope: DeclarationContext, node: DeclarationOf<'start'>): void {
  const { checker } = scope;
  const handle = node.as && declareHandle(scope, node.as.value, node);
  scope.deferred.code.push(() => {
    // An unnamed start keys its streams by process type and its ordinal among the starts of that type.
    const type = tryCheck(() => findEntityOfKind(createRootContext(checker, scope.names, ''), node.process, 'process'));
    const key = `start ${type?.definition.name.text}`;
    const context = createRootContext(
      checker,
      scope.names,
      node.as?.value.text ?? `${key} ${checker.allocateIndex(key) + 1}`,
    );
    const [at, times] = [checkOptionalNumber(context, node.at), checkOptionalCount(context, node.times, 0)];
    const count = checker.model.starts.push({
      span: checker.span(node),
      ...checkCreation(context, node),
      at,
      times,
      handle,
    });
    checker.model.setup.push({ kind: 'start', index: count - 1 });
  });
}
