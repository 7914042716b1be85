import type { MessageParams } from '../base/i18n/message.ts';
import type { KernelCapacity } from './config.ts';
import type { RuntimeErrorCode } from '../base/error-codes.ts';

export const NO_SITE = -1;

/** An error in the model at run time. `site` is the compiler's index of a source location. */
export class ModelRuntimeError extends Error {
  constructor(
    readonly code: RuntimeErrorCode,
    readonly site: number,
    readonly params: MessageParams,
    /** The row named by the message parameter `other`. */
    readonly other: number | null,
  ) {
    super(code);
  }
}

export function throwRuntimeError(
  code: RuntimeErrorCode,
  site: number,
  params: MessageParams = {},
  other: number | null = null,
): never {
  throw new ModelRuntimeError(code, site, params, other);
}

export class CapacityExceededError extends Error {
  constructor(readonly exceededField: keyof KernelCapacity) {
    super(exceededField);
  }
}
