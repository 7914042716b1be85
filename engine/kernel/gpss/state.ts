/** The GPSS configuration, the run's scalars, and errors. */
import type { RuntimeErrorCode } from '../../base/error-codes.ts';
import type { MessageParams } from '../../base/i18n/message.ts';
import { clock } from '../clock.ts';
import { plan } from '../config.ts';
import { NO_SITE, throwRuntimeError } from '../errors.ts';
import { step } from '../process-table.ts';
import { allocateScalars } from '../storage/memory.ts';
import { type GpssConfig, getLabelBlock } from './codes.ts';

export const gpssPlan = plan.gpss as GpssConfig;
export const { slotCount, hasRetries, hasBlockReads, hasTraceBlocks } = gpssPlan;
export const blockCount = gpssPlan.blocks.length;

/** CLEAR preserves these. */
export const gpssState = allocateScalars({
  seed: 1,
  replication: 1,
  /** The index of the command after the current START. */
  nextCommand: 0,
  /** The site of the running command, or NO_SITE while transactions move. */
  commandSite: NO_SITE,
  terminationCount: 0,
  printsReport: 1,
  printsChains: 0,
  nextNameValue: 10_000,
  usedSlotCount: gpssPlan.measuredCount + 1,
});

export function getCurrentSite(): number {
  return gpssState.commandSite === NO_SITE ? getLabelBlock(step[clock.active]) - 1 : gpssState.commandSite;
}

export function throwGpssError(code: RuntimeErrorCode, params?: MessageParams): never {
  return throwRuntimeError(code, getCurrentSite(), params);
}

export function requireFiniteValue(value: number): number {
  return value - value === 0 ? value : throwGpssError('gpss-not-finite');
}

export function requireDivisor(value: number): number {
  return value !== 0 ? value : throwGpssError('gpss-division-by-zero');
}

/** Truncates `value`, which must be at least `minimum`. */
export function truncateOperand(value: number, minimum: number): number {
  return value >= minimum && value < Infinity
    ? Math.floor(value)
    : throwGpssError('gpss-too-small', { value, minimum });
}

export function divideOrZero(dividend: number, divisor: number): number {
  return divisor === 0 ? 0 : dividend / divisor;
}
