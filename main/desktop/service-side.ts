import type { ParentPort } from 'electron';
import { UserError } from '../../engine/base/user-error.ts';
import type { Dialog } from '../files/dialogs.ts';
import type { ContextOptions } from '../service/context.ts';
import { startService, type Service } from '../service/service.ts';
import type { ToService, ToShell } from './protocol.ts';

export interface ShellServiceOptions extends ContextOptions {
  /** The URL of the service that this one replaces after a crash. */
  readonly previousUrl?: string;
}

/** Reuses the port and the token of `previousUrl`, so that the page reconnects without a reload and keeps its edits. */
async function resumeService({ previousUrl, ...options }: ShellServiceOptions): Promise<Service> {
  if (!previousUrl) return startService(options);
  const { port, searchParams } = new URL(previousUrl);
  const token = searchParams.get('token') ?? undefined;
  // A process that took the port may have received the token from the page, so a new port gets a new token.
  return startService({ ...options, port: Number(port), token }).catch(() => startService(options));
}

/** The service, with its dialogs, menus and opened files coming from the shell. Null if it failed to start. */
export async function serveShell(port: ParentPort, options: ShellServiceOptions): Promise<Service | null> {
  const sendToShell = (message: ToShell): void => port.postMessage(message);
  const pendingDialogs = new Map<number, (path: string | null) => void>();
  let lastDialogId = 0;
  const requestDialog: Dialog = (request) =>
    new Promise((resolve) => {
      pendingDialogs.set(++lastDialogId, resolve);
      sendToShell({ kind: 'dialog', id: lastDialogId, request });
    });

  // An unhandled rejection does not end a utility process, so the shell would get neither a message nor `exit`.
  const service = await resumeService({ ...options, dialog: requestDialog }).catch(UserError.from);
  if (service instanceof UserError) {
    sendToShell({ kind: 'failed', problem: service.data });
    return null;
  }
  const { events, files } = service.context;
  events.listen(({ name, data }) => name === 'language' && sendToShell({ kind: 'language', language: data }));
  port.on('message', ({ data: message }: { data: ToService }) => {
    if (message.kind === 'menu') events.emit('menu', { command: message.command });
    else if (message.kind === 'open') {
      files.setPendingFile(message.path);
      events.emit('file-opened', null);
    } else {
      pendingDialogs.get(message.id)?.(message.path);
      pendingDialogs.delete(message.id);
    }
  });
  sendToShell({ kind: 'ready', url: service.url });
  return service;
}
