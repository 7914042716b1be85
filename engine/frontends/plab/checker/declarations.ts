/** The two passes over declarations: the first binds names, the second checks code. */
import type { Declaration } from '../syntax/tree.ts';
import { declareSymbol, type DeclarationContext } from './declaration-context.ts';
import { declareFunction, declareLevel, declareOutput, declareParameter } from './definitions.ts';
import { declareLink, declarePlace, declareTokenAttributes } from './nets/places.ts';
import { attachSegment } from './nets/segments.ts';
import { declareTransition } from './nets/transitions.ts';
import { declareProcess, declareStart } from './processes.ts';
import { checkStopCondition, checkTitle } from './settings.ts';
import { declareSource } from './sources.ts';
import { tryCheck } from './state.ts';
import { declareCounter, declareList, declareResource, declareTally, declareVariable } from './stores.ts';
import { declareTable } from './tables.ts';

function processDeclaration(scope: DeclarationContext, node: Declaration): void {
  switch (node.kind) {
    case 'model':
      return checkTitle(scope.checker, node);
    case 'stopWhen':
      return void scope.deferred.code.push(() => checkStopCondition(scope.checker, node));
    case 'param':
      return declareParameter(scope, node);
    case 'table':
      return declareTable(scope, node);
    case 'var':
      return declareVariable(scope, node);
    case 'counter':
      return declareCounter(scope, node);
    case 'level':
      return declareLevel(scope, node);
    case 'tally':
      return declareTally(scope, node);
    case 'resource':
      return declareResource(scope, node);
    case 'list':
      return declareList(scope, node);
    case 'function':
      return declareFunction(scope, node);
    case 'procedure':
      return void declareSymbol(scope, node.name, 'procedure', { kind: 'procedure', syntax: node });
    case 'process':
      return declareProcess(scope, node);
    case 'source':
      return declareSource(scope, node);
    case 'start':
      return declareStart(scope, node);
    case 'output':
      return declareOutput(scope, node);
    case 'token':
      return declareTokenAttributes(scope, node);
    case 'place':
      return declarePlace(scope, node);
    case 'transition':
      return declareTransition(scope, node);
    case 'attach':
      return attachSegment(scope, node);
    case 'link':
      return declareLink(scope, node);
    // The parser reports `invalid`; `run` and `segment` are handled in separate passes.
    case 'invalid':
    case 'run':
    case 'segment':
      return;
  }
}

const IN_SEGMENTS: ReadonlySet<Declaration['kind']> = new Set([
  'place',
  'transition',
  'attach',
  'link',
  'param',
  'var',
  'counter',
  'tally',
  'level',
  'function',
  'output',
  'invalid',
]);

export function declareAll(scope: DeclarationContext, declarations: readonly Declaration[]): void {
  const { checker } = scope;
  const isAllowed = (node: Declaration): boolean => scope.segments.length === 0 || IN_SEGMENTS.has(node.kind);
  // Declare segments first, because an `attach` may precede its segment.
  for (const node of declarations) {
    if (node.kind === 'segment' && isAllowed(node))
      declareSymbol(scope, node.name, 'segment', { kind: 'segment', syntax: node });
  }
  for (const node of declarations) {
    checker.addExpandedSize(node, 10);
    if (isAllowed(node)) tryCheck(() => processDeclaration(scope, node));
    else checker.reporter.error('not-in-segment', node, { word: node.kind.replace('When', ' when') });
  }
}

export function checkDeclared({ checker, deferred: later }: DeclarationContext): void {
  later.links.forEach((callback) => tryCheck(callback));
  checker.net.numberPlaces();
  [...later.code, ...later.outputs].forEach((callback) => tryCheck(callback));
}
