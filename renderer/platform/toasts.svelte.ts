import { UserError } from '../../engine/base/user-error.ts';
import { formatErrorMessage } from './locale.svelte.ts';

export interface Toast {
  readonly text: string;
  readonly failed: boolean;
  /** The `UserError` code, if `failed`. */
  readonly code?: string;
  /** The toast has no timeout, and stays until it is dismissed. */
  readonly persistent?: boolean;
  readonly undo?: () => unknown;
  /** Undo is offered only while this holds. It must read reactive state. */
  readonly canUndo?: () => boolean;
}

const MAX_TOAST_COUNT = 3;

let visibleToasts = $state.raw<readonly Toast[]>([]);

export const getToasts = (): readonly Toast[] => visibleToasts;

function addToast(added: Toast): void {
  visibleToasts = [...visibleToasts.filter(({ text, undo }) => undo || text !== added.text), added].slice(
    -MAX_TOAST_COUNT,
  );
}

/** Shows a notification, with an Undo button if `options.undo` is set. */
export function showToast(text: string, options: Partial<Omit<Toast, 'text'>> = {}): void {
  addToast({ text, failed: false, ...options });
}

/** Shows `error` until it is dismissed, or with a timeout if `passing` is true. Also receives unhandled rejections. */
export function showErrorToast(error: unknown, { passing = false } = {}): void {
  const { code } = UserError.from(error);
  if (code !== 'cancelled') addToast({ text: formatErrorMessage(error), failed: true, code, persistent: !passing });
}

/** Removes the error toasts for whose code `isResolved` returns true. */
export function dismissErrors(isResolved: (code: string) => boolean): void {
  visibleToasts = visibleToasts.filter(({ code }) => !(code && isResolved(code)));
}

export function dismissToast(dismissed: Toast): void {
  visibleToasts = visibleToasts.filter((other) => other !== dismissed);
}
