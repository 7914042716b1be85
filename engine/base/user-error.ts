import type { MessageParams } from './i18n/message.ts';
import { getErrorCode, type ErrorKey } from './error-codes.ts';
import type { Diagnostic } from './diagnostic.ts';

type UserErrorKey = ErrorKey | `diagnostics:${string}`;

export interface UserErrorData {
  /** The translation key, `namespace:code`. */
  readonly key: UserErrorKey;
  readonly params: MessageParams;
  /** The error is in the request, not the model: the command line exits with code 2. */
  readonly usage?: boolean;
  /** All diagnostics from the checker; `key` belongs to the first. */
  readonly diagnostics?: readonly Diagnostic[];
}

/** A user-facing error. Its `data` is serializable, and passes from a worker through the service to the window. */
export class UserError extends Error {
  readonly data: UserErrorData;

  constructor(key: UserErrorKey, params: MessageParams = {}, extraData: Partial<UserErrorData> = {}) {
    super(`${key} ${JSON.stringify(params)}`);
    this.data = { ...extraData, key, params };
  }

  /** Stable, such as `no-such-run`. */
  get code(): string {
    return this.data.diagnostics?.[0].code ?? getErrorCode(this.data.key);
  }

  static usage(key: ErrorKey, params: MessageParams = {}): UserError {
    return new UserError(key, params, { usage: true });
  }

  static fromDiagnostics(diagnostics: readonly Diagnostic[], usage = false): UserError {
    return new UserError(`diagnostics:${diagnostics[0].code}`, diagnostics[0].params, { diagnostics, usage });
  }

  static fromData(data: UserErrorData): UserError {
    return new UserError(data.key, data.params, data);
  }

  /** Converts any thrown value to a UserError. */
  static from(error: unknown): UserError {
    if (error instanceof UserError) return error;
    if (error instanceof Error && error.name === 'AbortError') return new UserError('system:cancelled');
    return new UserError('system:unexpected', { detail: error instanceof Error ? error.message : String(error) });
  }
}

/** The return value or error of a call, as serializable data. */
export type Result<Value> = { readonly value: Value } | { readonly error: UserErrorData };

export async function captureResult<Value>(operation: () => Value | Promise<Value>): Promise<Result<Value>> {
  try {
    return { value: await operation() };
  } catch (error) {
    return { error: UserError.from(error).data };
  }
}

export function unwrapResult<Value>(result: Result<Value>): Value {
  if ('error' in result) throw UserError.fromData(result.error);
  return result.value;
}
