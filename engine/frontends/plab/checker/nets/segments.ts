/** A segment's body is declared again for each `attach`, with the instance path as a name prefix. */
import type { Expression } from '../../../../ir/nodes.ts';
import type { DeclarationOf } from '../../syntax/tree.ts';
import { checkArguments } from '../calls.ts';
import { evaluateToLiteral } from '../constants.ts';
import { checkDeclared, declareAll } from '../declarations.ts';
import {
  declareSymbol,
  createCheckContext,
  getQualifiedName,
  type DeclarationContext,
} from '../declaration-context.ts';
import type { Lazy } from '../entities.ts';
import { findEntityOfKind } from '../lookup.ts';
import { NameScope } from '../names.ts';
import { tryCheck, abortCheck } from '../state.ts';
import { resolveTypeAnnotation } from '../types.ts';

type Segment = DeclarationOf<'segment'>;

function declareInstance(
  outer: DeclarationContext,
  segment: Segment,
  path: string,
  names: NameScope,
  args: Lazy<readonly Expression[]>,
): void {
  const scope = { ...outer, names, path, segments: [...outer.segments, segment] };
  outer.checker.expanded.add(segment);
  segment.parameters?.items.forEach(({ name }, i) =>
    declareSymbol(scope, name, 'param', { kind: 'constant', value: () => args()[i] }),
  );
  outer.checker.withNesting(segment.name, () => declareAll(scope, segment.body.items));
}

export function attachSegment(scope: DeclarationContext, node: DeclarationOf<'attach'>): void {
  const { checker } = scope;
  const name = node.as?.value ?? checker.fail('attach-without-name', node, { name: node.segment.text });
  const context = createCheckContext(scope, name);
  const segment = tryCheck(() => findEntityOfKind(context, node.segment, 'segment').syntax);
  const isRecursive = segment !== undefined && scope.segments.includes(segment);
  if (isRecursive) checker.reporter.error('recursive-segment', node.segment, { name: segment.name.text });
  if (!segment || isRecursive) return void declareSymbol(scope, name, 'copy', { kind: 'constant', value: abortCheck });
  const args = checker.createLazy(name, () => {
    const parameters = (segment.parameters?.items ?? []).map((parameter) => ({
      name: parameter.name.text,
      type: resolveTypeAnnotation(context, parameter),
    }));
    return checkArguments(context, node.segment, node.args?.items ?? [], parameters).map((arg) =>
      evaluateToLiteral(checker, arg),
    );
  });
  const names = new NameScope(checker.globals);
  declareSymbol(scope, name, 'copy', { kind: 'copy', parts: names.withoutOuterScopes() });
  scope.deferred.code.push(args);
  declareInstance(scope, segment, `${getQualifiedName(scope, name)}.`, names, args);
}

/** Collects the diagnostics and symbols of an unattached segment. Its parameters have no values. */
export function checkUnattached(scope: DeclarationContext, segment: Segment): void {
  scope.checker.net.disconnect();
  declareInstance(scope, segment, `${segment.name.text}.`, new NameScope(scope.checker.globals), abortCheck);
  checkDeclared(scope);
}
