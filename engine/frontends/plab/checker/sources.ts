/** Input flows. */
import type { Arrivals } from '../../../ir/model.ts';
import type { Clause, DeclarationOf } from '../syntax/tree.ts';
import { evaluateConstantValues } from './arrays.ts';
import { evaluateConstant } from './constants.ts';
import { findExclusiveClause } from './creation.ts';
import { declareSymbol, createCheckContext, type DeclarationContext } from './declaration-context.ts';
import { checkNumber, checkOptionalCount, checkOptionalNumber } from './expressions.ts';
import type { CheckContext } from './check-context.ts';
import { resolvePath } from './paths.ts';
import { tryCheck } from './state.ts';
import { checkBlock } from './statements.ts';
import { convertToType, NUMBER, getLiteralNumber } from './types.ts';

type Source = DeclarationOf<'source'>;

function checkTimeArrivals(context: CheckContext, node: Source, { value }: Clause): Arrivals {
  const { checker } = context;
  if (node.first) checker.reporter.error('conflicting-clauses', node.first, { first: 'at', second: 'first' });
  const resolved = resolvePath(context, value);
  if (resolved.kind === 'cells' && resolved.of.table === 'variables' && resolved.subscripts.length === 0) {
    const { dimensions, type } = resolved.of.shape();
    if (dimensions.length === 1 && type.kind === 'number') return { kind: 'times', variable: resolved.of.index };
  }
  return checker.fail('times-expected', value);
}

function checkRateArrivals(context: CheckContext, node: Source, clause: Clause): Arrivals {
  const { checker } = context;
  const [length, first] = [checkOptionalNumber(context, node.per), checkOptionalNumber(context, node.first)];
  const { cells } = evaluateConstantValues(context, clause.value);
  const rates = cells.map((cell) => getLiteralNumber(convertToType(checker, cell, NUMBER)) ?? 0);
  const per = length && Number(evaluateConstant(checker, length));
  if (rates.some((rate) => rate < 0)) checker.fail('negative-rate', clause.value);
  if (length && !(Number(per) > 0)) checker.fail('positive-expected', length.span);
  if (rates.length > 1 && !length) checker.fail('rates-without-per', clause);
  if (node.per && cells.length === 1 && clause.value.kind !== 'array') {
    checker.fail('per-with-one-rate', node.per, {
      rate: checker.excerpt(clause.value),
      per: checker.excerpt(node.per.value),
    });
  }
  return { kind: 'rate', rates, per, first, stream: checker.streams.getStreamIndex(context.declaration, clause) };
}

function checkArrivals(context: CheckContext, node: Source): Arrivals {
  const { checker } = context;
  const { kind, clause } =
    findExclusiveClause(context, node, ['every', 'at', 'rate']) ?? checker.fail('source-without-flow', node.name);
  if (kind === 'rate') return checkRateArrivals(context, node, clause);
  if (node.per) checker.reporter.error('clause-needs-other', node.per, { clause: 'per', other: 'rate' });
  if (kind === 'at') return checkTimeArrivals(context, node, clause);
  return {
    kind: 'every',
    interval: checkNumber(context, clause.value),
    first: checkOptionalNumber(context, node.first),
  };
}

export function declareSource(scope: DeclarationContext, node: Source): void {
  const { checker } = scope;
  declareSymbol(scope, node.name, 'source', { kind: 'source' });
  scope.deferred.code.push(() => {
    const context: CheckContext = { ...createCheckContext(scope, node.name), locals: [], runsIn: 'source' };
    const arrivals = tryCheck(() => checkArrivals(context, node));
    const limit = checkOptionalCount(context, node.limit, 0);
    const body = checkBlock(
      { ...context, forbiddenEffects: { ...context.forbiddenEffects, resource: 'resource-in-source' } },
      node.body,
    );
    if (!arrivals) return;
    const count = checker.model.sources.push({
      name: node.name.text,
      span: checker.span(node.name),
      locals: context.locals,
      arrivals,
      limit,
      body,
    });
    checker.model.setup.push({ kind: 'source', index: count - 1 });
  });
}
