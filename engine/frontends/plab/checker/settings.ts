/** `model`, `run` and `stop when`. */
import { printNumber } from '../../../base/numbers/print.ts';
import { LIMITS } from '../../../ir/limits.ts';
import type { RunSettings } from '../../../ir/model.ts';
import { toStringLiteral } from '../../../ir/names.ts';
import { createReplacementFix, type Code } from '../reporter.ts';
import { RUN_CLAUSES } from '../syntax/keywords.ts';
import type { Declaration, DeclarationOf, Expr } from '../syntax/tree.ts';
import { evaluateConstant } from './constants.ts';
import { createConditionContext } from './effects.ts';
import { checkCondition, checkNumber } from './expressions.ts';
import { createRootContext } from './check-context.ts';
import { reportDraftError } from './lookup.ts';
import { tryCheck, type Checker } from './state.ts';

function checkStringLiteral(checker: Checker, node: Expr): string | null {
  if (node.kind === 'string') return node.value;
  const fix = createReplacementFix(node, toStringLiteral(checker.reporter.text.slice(node.from, node.to)));
  return (
    tryCheck(() =>
      node.kind === 'draft' ? reportDraftError(checker, node) : checker.fail('string-expected', node, {}, [fix]),
    ) ?? null
  );
}

export function checkTitle(checker: Checker, node: DeclarationOf<'model'>): void {
  if (checker.allocateIndex('model') > 0) checker.fail('repeated-clause', node, { keyword: 'model' });
  checker.model.title = checkStringLiteral(checker, node.title);
  checker.model.unit = node.unit && checkStringLiteral(checker, node.unit.value);
}

export function checkStopCondition(checker: Checker, node: DeclarationOf<'stopWhen'>): void {
  const context = createConditionContext(createRootContext(checker, checker.globals, ''), 'clock-in-stop');
  checker.model.stopConditions.push(checkCondition(context, node.condition));
}

const isTime = (value: number): boolean => value >= 0 && value < Infinity;

const RULES: Record<keyof RunSettings, readonly [Code, (value: number) => boolean]> = {
  until: ['bad-run-time', isTime],
  warmup: ['bad-run-time', isTime],
  replications: ['bad-replications', (value) => Number.isInteger(value) && value >= 1 && value <= LIMITS.replications],
  seed: ['bad-seed', (value) => Number.isSafeInteger(value) && value >= 0],
  period: ['bad-period', (value) => value > 0 && value < Infinity],
};

/** Returns the value of the setting `name` and its syntax node, which is null for an override. */
function resolveSetting(
  checker: Checker,
  runs: readonly DeclarationOf<'run'>[],
  name: keyof RunSettings,
): { value: number | null; node: Expr | null } {
  const [clause, repeated] = runs.flatMap((run) => run[name] ?? []);
  if (repeated) checker.reporter.error('repeated-clause', repeated, { keyword: name });
  const written =
    clause &&
    Number(evaluateConstant(checker, checkNumber(createRootContext(checker, checker.globals, ''), clause.value)));
  const override = checker.overrides[name];
  const node = override === undefined && clause ? clause.value : null;
  const value = override === undefined ? (written ?? checker.model.settings[name] ?? null) : override;
  const [code, accepts] = RULES[name];
  if (value !== null && !accepts(value))
    checker.fail(code, node, { name, value: printNumber(value), limit: LIMITS.replications });
  return { value, node };
}

export function checkSettings(checker: Checker, declarations: readonly Declaration[]): void {
  const runs = declarations.filter((node) => node.kind === 'run');

  const [until, warmup, replications, seed, period] = RUN_CLAUSES.map((name) =>
    tryCheck(() => resolveSetting(checker, runs, name)),
  );
  const settings = {
    until: until?.value ?? null,
    warmup: warmup?.value ?? 0,
    replications: replications?.value ?? 1,
    seed: seed?.value ?? 1,
    ...(period?.value ? { period: period.value } : {}),
  };
  checker.model.settings = settings;
  const [drain] = runs.flatMap((run) => run.drain ?? []);
  if (drain && settings.until !== null) checker.model.drain = true;
  else if (drain && until && !runs.some((run) => run.until))
    checker.reporter.error('clause-needs-other', drain, { clause: 'drain', other: 'until' });
  if (settings.period && (settings.until ?? 0) / settings.period > LIMITS.periods)
    checker.reporter.error('too-many-periods', period?.node ?? null, { limit: LIMITS.periods });
  if (settings.until !== null && settings.warmup > 0 && settings.warmup >= settings.until) {
    const params = { warmup: printNumber(settings.warmup), until: printNumber(settings.until) };
    checker.reporter.error('warm-up-too-long', (until?.node && warmup?.node) ?? null, params);
  }
}
