/** The messages between the shell and the service process. The page communicates only with the service. */
import type { UserErrorData } from '../../engine/base/user-error.ts';
import type { Language } from '../../engine/base/i18n/message.ts';
import type { Dialog } from '../files/dialogs.ts';
import type { MenuCommand } from '../service/events.ts';

export type ToShell =
  | { readonly kind: 'ready'; readonly url: string }
  | { readonly kind: 'failed'; readonly problem: UserErrorData }
  | { readonly kind: 'language'; readonly language: Language }
  | { readonly kind: 'dialog'; readonly id: number; readonly request: Parameters<Dialog>[0] };

export type ToService =
  | { readonly kind: 'menu'; readonly command: MenuCommand }
  | { readonly kind: 'open'; readonly path: string }
  | { readonly kind: 'chosen'; readonly id: number; readonly path: string | null };
