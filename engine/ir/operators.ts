import { pow } from '../base/numbers/elementary.ts';
import { addExact, computeRemainder, subtractExact } from '../base/numbers/exact.ts';
import type { BinaryOperator } from './nodes.ts';

/** The binary operators with the kernel's arithmetic, for evaluation before a run. Boolean operands are 0 and 1. */
export const BINARY_OPERATORS: Record<BinaryOperator, (a: number, b: number) => number | boolean> = {
  '+': addExact,
  '-': subtractExact,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '%': computeRemainder,
  '^': pow,
  '==': (a, b) => a === b,
  '!=': (a, b) => a !== b,
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
  and: (a, b) => Boolean(a && b),
  or: (a, b) => Boolean(a || b),
};
