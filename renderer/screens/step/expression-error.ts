import type { SessionInput } from '../../../engine/debugger/session.ts';
import { t } from '../../platform/locale.svelte.ts';
import { steppingApi } from '../../features/stepping/api.ts';

/** Returns the translated error for `expression` in the model of `subject`, or null if it is valid. */
export async function findExpressionError(
  subject: SessionInput,
  expression: string,
  type?: 'bool',
): Promise<string | null> {
  const error = await steppingApi.check({ subject, expression, type });
  return error && t(error.key, error.params);
}
