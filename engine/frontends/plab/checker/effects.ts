/**
 * Effects that some contexts forbid, also through functions and levels: drawing, and reading the clock, a resource or
 * `self`.
 */
import type { Code } from '../reporter.ts';
import type { Range } from '../syntax/tree.ts';
import type { CheckContext } from './check-context.ts';
import type { Checker } from './state.ts';

export type Effect = 'draw' | 'clock' | 'resource' | 'self';
export type ForbiddenEffects = Readonly<Partial<Record<Effect, Code>>>;

/** The transitive effects of one function or level. */
export class Effects {
  readonly found = new Set<Effect>();
  private readonly callers = new Set<Effects>();

  add(effect: Effect): void {
    const reached = new Set<Effects>([this]);
    for (const effects of reached) {
      if (effects.found.has(effect)) continue;
      effects.found.add(effect);
      for (const caller of effects.callers) reached.add(caller);
    }
  }

  include(callee: Effects): void {
    callee.callers.add(this);
    for (const effect of callee.found) this.add(effect);
  }
}

export interface IndirectUse {
  readonly callee: Effects;
  readonly forbiddenEffects: ForbiddenEffects;
  readonly range: Range;
}

export function recordEffect({ checker, forbiddenEffects, effects }: CheckContext, effect: Effect, range: Range): void {
  effects?.add(effect);
  const code = forbiddenEffects[effect];
  if (code) checker.reporter.error(code, range, { text: checker.excerpt(range) });
}

/** `callee` may be only partly checked, so errors are deferred to `reportIndirectUses`. */
export function recordCall({ checker, forbiddenEffects, effects }: CheckContext, callee: Effects, range: Range): void {
  effects?.include(callee);
  checker.indirectUses.push({ callee, forbiddenEffects, range });
}

export function reportIndirectUses(checker: Checker): void {
  for (const { callee, forbiddenEffects, range } of checker.indirectUses.splice(0)) {
    for (const effect of callee.found) {
      const code = forbiddenEffects[effect];
      if (code) checker.reporter.error(code, range, { text: checker.excerpt(range) });
    }
  }
}

/** Returns the context of an expression that is re-evaluated only when the state changes. */
export function createConditionContext(context: CheckContext, clock: Code): CheckContext {
  return { ...context, forbiddenEffects: { ...context.forbiddenEffects, draw: 'draw-in-condition', clock } };
}
