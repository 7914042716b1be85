/** Reports uncaught errors and unhandled rejections to the user. */
import { UserError } from '../../engine/base/user-error.ts';
import { showErrorToast } from './toasts.svelte.ts';

let failedImportCount = 0;

/** The browser caches a failed dynamic import, so only a reload makes that part of the application available. */
export const hasFailedImport = (): boolean => failedImportCount > 0;

export function reportUnhandledRejections(): void {
  // A failed dynamic import means that the service is unreachable.
  const importErrors = new WeakSet<Error>();
  addEventListener('vite:preloadError', (event) => {
    importErrors.add(event.payload);
    failedImportCount++;
  });

  // `error` is null for notifications that are not failures, such as ResizeObserver's.
  addEventListener('error', ({ error }) => {
    if (error) showErrorToast(error);
  });

  // A library whose worker or script is blocked may neither resolve nor reject.
  addEventListener('securitypolicyviolation', ({ effectiveDirective, blockedURI }) => {
    if (blockedURI === 'blob')
      showErrorToast(new Error(`Content Security Policy ${effectiveDirective} blocked a blob: URL`));
  });

  addEventListener('unhandledrejection', (event) => {
    const reason: unknown = importErrors.has(event.reason as Error)
      ? new UserError('system:service-lost')
      : event.reason;
    showErrorToast(reason);
    // Any error other than a `UserError` is a bug, and is also logged to the console.
    if (reason instanceof UserError) event.preventDefault();
  });
}
