/** Run-time checks called by generated code. Each `require…` function returns the validated value. */
import { NONE } from './codes.ts';
import { throwRuntimeError } from './errors.ts';
import { type } from './process-table.ts';

export function requireFinite(value: number, site: number): number {
  return value - value === 0
    ? value
    : throwRuntimeError(Number.isNaN(value) ? 'not-a-number' : 'number-too-large', site);
}

export function requireNonZero(value: number, site: number): number {
  return value !== 0 ? value : throwRuntimeError('division-by-zero', site);
}

/** Returns the zero-based offset of the one-based `index`. */
export function requireSubscript(index: number, size: number, site: number): number {
  const integer = index | 0;
  return integer === index && integer >= 1 && integer <= size ? integer - 1 : throwSubscriptError(index, size, site);
}

function throwSubscriptError(index: number, size: number, site: number): never {
  return throwRuntimeError(Number.isInteger(index) ? 'index-out-of-range' : 'index-not-whole', site, { index, size });
}

export function requireInteger(value: number, minimum: number, site: number): number {
  return Number.isInteger(value) && value >= minimum
    ? value
    : throwRuntimeError('not-a-count', site, { value, least: minimum });
}

export function requireProbability(value: number, site: number): number {
  return value >= 0 && value <= 1 + 1e-9 ? value : throwRuntimeError('not-a-probability', site, { value });
}

/** If `hasElse` is true, `total` may be less than 1. */
export function checkProbabilitySum(total: number, hasElse: boolean, site: number): void {
  if (total > 1 + 1e-9 || (!hasElse && total < 1 - 1e-9)) throwRuntimeError('probabilities', site, { total });
}

export function requireProcess(process: number, site: number): number {
  return process !== NONE ? process : throwRuntimeError('attribute-of-none', site);
}

export function requireProcessType(process: number, processType: number, site: number): number {
  return process === NONE || type[process] === processType
    ? process
    : throwRuntimeError('wrong-process-type', site, { processType }, process);
}

/** The minimum or maximum of an empty set is infinite. */
export function requireNonEmpty(extreme: number, site: number): number {
  return Math.abs(extreme) !== Infinity ? extreme : throwRuntimeError('extreme-of-nothing', site);
}

export function assertCondition(condition: boolean, site: number): void {
  if (!condition) throwRuntimeError('assertion-failed', site);
}
