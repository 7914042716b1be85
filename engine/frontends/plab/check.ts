/** Checks a model's text and returns the checked model or its diagnostics. */
import { checkBatchLists } from './checker/groups.ts';
import { markBalkingExits } from './checker/balking.ts';
import { checkDeclared, declareAll } from './checker/declarations.ts';
import type { DeclarationContext } from './checker/declaration-context.ts';
import { checkMetricCalls } from './checker/distribution-queries.ts';
import { reportIndirectUses } from './checker/effects.ts';
import { checkUnattached } from './checker/nets/segments.ts';
import { matchOverrides } from './checker/overrides.ts';
import { checkUncalled } from './checker/procedures.ts';
import { checkSettings } from './checker/settings.ts';
import { Checker, LIMIT_EXCEEDED } from './checker/state.ts';
import { finishResource } from './checker/stores.ts';
import { checkWatch } from './checker/watches.ts';
import { checkEnding, checkMeasuredCount, sortSetupSteps } from './checker/whole-model.ts';
import type { CheckedModel, Overrides } from '../../ir/model.ts';
import type { Symbols } from './symbols.ts';
import { parseModelText } from './syntax/parse.ts';
import type { Declaration } from './syntax/tree.ts';
import type { CheckResult } from '../frontend.ts';

export interface PlabCheckResult extends CheckResult {
  readonly symbols: Symbols;
}

function createGlobalScope(checker: Checker): DeclarationContext {
  return { checker, names: checker.globals, path: '', segments: [], deferred: { links: [], code: [], outputs: [] } };
}

function checkModel(checker: Checker, declarations: readonly Declaration[]): void {
  if (declarations.length === 0) checker.reporter.warning('empty-model', { from: 0, to: 0 });
  const scope = createGlobalScope(checker);
  declareAll(scope, declarations);
  matchOverrides(checker);
  checkDeclared(scope);
  checkMetricCalls(checker);
  checkSettings(checker, declarations);
  checker.resourceUses.forEach((_, index) => finishResource(checker, index));
  reportIndirectUses(checker);
}

/** A copy of the tables as they stand, so that checking unused code adds nothing to the model. */
function copyModel({ model, streams }: Checker): CheckedModel {
  const tables = Object.entries(model).map(([key, value]): [string, unknown] => [
    key,
    Array.isArray(value) ? value.slice() : value,
  ]);
  return { ...model, ...Object.fromEntries(tables), setup: sortSetupSteps(model), streams: streams.keys() };
}

function checkUnused(checker: Checker, declarations: readonly Declaration[]): void {
  for (const node of declarations) {
    if (node.kind === 'segment' && !checker.expanded.has(node)) checkUnattached(createGlobalScope(checker), node);
  }
  for (const node of declarations)
    if (node.kind === 'procedure' && !checker.expanded.has(node)) checkUncalled(checker, node);
  reportIndirectUses(checker);
}

/** Never throws. `watchTexts` are further expressions to check against the model's global names. */
export function checkModelText(
  text: string,
  overrides: Overrides = {},
  watchTexts: readonly string[] = [],
): PlabCheckResult {
  const syntax = parseModelText(text);
  const checker = new Checker(text, overrides);
  let validResult: Pick<CheckResult, 'model' | 'watches'> | undefined;
  try {
    checkModel(checker, syntax.declarations);
    // After an error, the model's tables may have missing entries.
    if (syntax.diagnostics.length === 0 && !checker.reporter.failed) {
      checkEnding(checker, syntax.declarations);
      checkMeasuredCount(checker);
      checkBatchLists(checker);
      markBalkingExits(checker.model);
      const watches = watchTexts.map((watch) => checkWatch(checker, watch));
      validResult = { watches, model: copyModel(checker) };
    }
    checkUnused(checker, syntax.declarations);
  } catch (thrown) {
    if (thrown !== LIMIT_EXCEEDED) throw thrown;
  }
  const { symbols, reporter } = checker;
  const diagnostics = syntax.diagnostics.length > 0 ? syntax.diagnostics : reporter.diagnostics;
  const failed = diagnostics.some(({ severity }) => severity === 'error');
  return { diagnostics, symbols, ...(validResult && !failed ? validResult : { model: null, watches: [] }) };
}
