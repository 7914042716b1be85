/** The built-in functions and draws. Each has a line of help, `builtins:<name>`. */
import type { DistributionFunction, MathFunction, WaitOutcome } from '../../ir/nodes.ts';
import { DRAWS } from '../../base/random/signatures.ts';

export type DrawName = keyof typeof DRAWS;

/** `min`, `max` and `sum` take several numbers, one array, or `e for x in D`. */
export const FUNCTIONS = {
  abs: ['x'],
  floor: ['x'],
  ceil: ['x'],
  round: ['x'],
  sqrt: ['x'],
  exp: ['x'],
  ln: ['x'],
  sin: ['x'],
  cos: ['x'],
  min: ['a', 'b'],
  max: ['a', 'b'],
  sum: ['a', 'b'],
  count: ['c for x in D'],
  shortest: ['resources'],
  quantile: ['sample', 'q'],
  within: ['sample', 'x'],
  probability: ['level', 'k'],
  pick: ['weights'],
} as const satisfies Record<DistributionFunction | MathFunction | 'count' | 'shortest' | 'pick', readonly string[]>;

export type FunctionName = keyof typeof FUNCTIONS;

export const BUILTINS: Readonly<Record<DrawName | FunctionName, readonly string[]>> = { ...DRAWS, ...FUNCTIONS };

export function isDraw(name: string): name is DrawName {
  return Object.hasOwn(DRAWS, name);
}

export function isBuiltin(name: string): name is DrawName | FunctionName {
  return Object.hasOwn(BUILTINS, name);
}

export function hasPairArguments(name: string): name is 'discrete' | 'continuous' {
  return name === 'discrete' || name === 'continuous';
}

/** `normal(mean, sd)` */
export function formatBuiltinSignature(name: DrawName | FunctionName): string {
  return hasPairArguments(name) ? `${name}(${DRAWS[name].join(': ')}, …)` : `${name}(${BUILTINS[name].join(', ')})`;
}

export const OUTCOMES: readonly WaitOutcome[] = ['refused', 'timedOut', 'interrupted', 'preempted'];
