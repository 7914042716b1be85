/** The declarations that name an expression: `param`, `level`, `function` and `output`. */
import type { Expression } from '../../../ir/nodes.ts';
import type { ParameterValue, ValueType } from '../../../ir/model.ts';
import type { DeclarationOf, Expr, Name, Range } from '../syntax/tree.ts';
import { evaluateConstantValues, storeConstants, type Values } from './arrays.ts';
import { declareSymbol, createCheckContext, getQualifiedName, type DeclarationContext } from './declaration-context.ts';
import { Effects, createConditionContext } from './effects.ts';
import { checkExpression } from './expressions.ts';
import { defineLocal, createNestedContext, type CheckContext } from './check-context.ts';
import { evaluateOverride } from './overrides.ts';
import { inferReturnType } from './recursion.ts';
import { convertToType, abortIfInvalid, NUMBER, resolveTypeAnnotation } from './types.ts';
import { toCellTree, type CellTree } from './array-values.ts';
import { applyCellOverrides } from './cell-overrides.ts';
import type { Lazy, Shape, Stored } from './entities.ts';

function toParameterValue(tree: CellTree): ParameterValue {
  if (Array.isArray(tree)) return tree.map(toParameterValue);
  return tree.kind === 'literal' ? (tree.value ?? 0) : 0;
}

/** Registers a `param` or a table's column, and returns its value after overrides. `written` is its source range. */
export function declareParameterValue(
  scope: DeclarationContext,
  declaredName: Name,
  written: Range,
  evaluateDefault: () => Values & Shape,
): Lazy<Expression | Stored> {
  const { checker } = scope;
  const [name, context, index] = [
    getQualifiedName(scope, declaredName),
    createCheckContext(scope, declaredName),
    checker.allocateIndex('parameters'),
  ];
  checker.overridable.push(name);
  const storeValue = (defaults: Values & Shape): Expression | Stored => {
    const rowNames = defaults.labels?.[0];
    const override = evaluateOverride(context, name, defaults, written);
    if (rowNames && override && override.dimensions[0] !== rowNames.length)
      checker.fail('wrong-size', null, { name, wanted: rowNames.length, given: override.dimensions[0] });
    const wholeValues = override ? { ...override, labels: defaults.labels } : defaults;
    const values = applyCellOverrides(context, name, wholeValues, written);
    checker.model.parameters[index] = {
      name,
      span: checker.span(declaredName),
      value: toParameterValue(toCellTree(values)),
      ...(rowNames && { rowNames }),
    };
    return values.dimensions.length > 0 ? storeConstants(context, name, declaredName, values) : values.cells[0];
  };
  // `evaluateDefault` recurses along a chain of parameters, so the frame that calls it is kept small.
  const value = checker.createLazy(declaredName, () => storeValue(evaluateDefault()));
  scope.deferred.code.push(value);
  return value;
}

export function declareParameter(scope: DeclarationContext, node: DeclarationOf<'param'>): void {
  // A bound function adds no stack frame.
  const evaluateDefault = evaluateConstantValues.bind(null, createCheckContext(scope, node.name), node.value);
  const value = declareParameterValue(scope, node.name, node.value, evaluateDefault);
  declareSymbol(scope, node.name, 'param', { kind: 'constant', value });
}

/** Checks a value that can be averaged: a number, or a boolean as 0 or 1. */
function checkMeasurableValue(context: CheckContext, node: Expr): Expression {
  const value = checkExpression(context, node);
  abortIfInvalid([value]);
  return value.type.kind === 'bool' ? value : convertToType(context.checker, value, NUMBER);
}

export function declareLevel(scope: DeclarationContext, node: DeclarationOf<'level'>): void {
  const { checker } = scope;
  const [name, index, effects] = [getQualifiedName(scope, node.name), checker.allocateIndex('levels'), new Effects()];
  const resolveType = checker.createLazy(node.name, () => {
    const value = checkMeasurableValue(
      { ...createConditionContext(createCheckContext(scope, node.name), 'clock-in-level'), effects },
      node.value,
    );
    checker.model.levels[index] = { name, span: checker.span(node.name), value };
    return value.type;
  });
  declareSymbol(scope, node.name, 'level', { kind: 'level', index, name, type: resolveType, effects });
  scope.deferred.code.push(resolveType);
}

export function declareOutput(scope: DeclarationContext, node: DeclarationOf<'output'>): void {
  const { checker } = scope;
  const read = checker.createLazy(node.name, () => {
    const context = createCheckContext(scope, node.name);
    const value = checkMeasurableValue(
      { ...context, runsIn: 'output', forbiddenEffects: { ...context.forbiddenEffects, draw: 'draw-in-result' } },
      node.value,
    );
    const count = checker.model.outputs.push({
      name: getQualifiedName(scope, node.name),
      span: checker.span(node.name),
      value,
    });
    return { index: count - 1, type: value.type };
  });
  declareSymbol(scope, node.name, 'output', { kind: 'output', read });
  scope.deferred.outputs.push(read);
}

export function declareFunction(scope: DeclarationContext, node: DeclarationOf<'function'>): void {
  const { checker } = scope;
  const [index, effects] = [checker.allocateIndex('functions'), new Effects()];
  const context: CheckContext = {
    ...createNestedContext(createCheckContext(scope, node.name)),
    locals: [],
    forbiddenEffects: {},
    effects,
    isGuarded: true,
  };
  const parameters = checker.createLazy(node.name, () => {
    for (const parameter of node.parameters?.items ?? [])
      defineLocal(context, parameter.name, resolveTypeAnnotation(context, parameter), node.value);
    return [...context.locals];
  });
  let isChecking = false;
  let inferredType: ValueType | undefined;
  const checked = checker.createLazy(node.name, () => {
    const parameterCount = parameters().length;
    isChecking = true;
    const found = checkExpression(context, node.value);
    isChecking = false;
    abortIfInvalid([found]);
    const value = inferredType ? convertToType(checker, found, inferredType) : found;
    checker.model.functions[index] = {
      name: context.declaration,
      span: checker.span(node.name),
      locals: context.locals,
      parameterCount,
      value,
    };
    return inferredType ?? value.type;
  });
  const inferType = (seen: Set<number>): ValueType | undefined => {
    if (seen.has(index)) return undefined;
    seen.add(index);
    parameters();
    return checker.withNesting(node.name, () => inferReturnType(context, node, seen));
  };
  const resolveType = (): ValueType => {
    if (!isChecking) return checked();
    if (inferredType) return inferredType;
    // Set a provisional type, because inference may reach a recursive call, for example in a subscript.
    inferredType = NUMBER;
    inferredType = inferType(new Set()) ?? NUMBER;
    return inferredType;
  };
  declareSymbol(scope, node.name, 'function', {
    kind: 'function',
    index,
    parameters,
    type: resolveType,
    guess: inferType,
    effects,
  });
  scope.deferred.code.push(checked);
}
