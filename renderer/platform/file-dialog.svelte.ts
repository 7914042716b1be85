/** File selection: the native dialog on the desktop, and `FilePicker` in a browser. */
import { asFileName } from '../../engine/report/file-name.ts';
import type { DialogRequest } from '../../main/files/dialogs.ts';
import { filesApi } from './api/services.ts';
import { t } from './locale.svelte.ts';
import { dismissErrors, showToast } from './toasts.svelte.ts';

export interface Choice {
  readonly path: string;
  readonly replaces: boolean;
}

type Prompt =
  | { readonly kind: 'pick'; readonly request: DialogRequest; readonly answer: (choice: Choice | null) => void }
  | { readonly kind: 'replace'; readonly path: string; readonly answer: (isConfirmed: boolean) => void };

let activePrompt = $state.raw<Prompt | null>(null);

export const getActivePrompt = (): Prompt | null => activePrompt;

async function showPrompt<Answer>(createPrompt: (answer: (value: Answer) => void) => Prompt): Promise<Answer> {
  const answer = await new Promise<Answer>((resolve) => (activePrompt = createPrompt(resolve)));
  activePrompt = null;
  return answer;
}

export const getBaseName = (path: string): string => path.replace(/^.*[\\/]/, '');

/** Returns a path that the service may then read or write, or null if the user cancelled. */
export async function chooseFile(options: DialogRequest): Promise<string | null> {
  const request = { ...options, name: options.name && asFileName(options.name) };
  const choice = (await filesApi.hasDialogs())
    ? await filesApi.dialog(request)
    : await showPrompt<Choice | null>((answer) => ({ kind: 'pick', request, answer }));
  if (!choice) return null;
  const { path, replaces } = choice;
  if (!replaces || (await showPrompt<boolean>((answer) => ({ kind: 'replace', path, answer })))) return path;
  return chooseFile({ ...options, name: getBaseName(path) });
}

/** Call it when a file has been read or written: errors about earlier attempts no longer apply. */
export function dismissFileErrors(): void {
  dismissErrors((code) => code.startsWith('file-') || code === 'disk-full');
}

type Content = string | Uint8Array | Blob;

/** Prompts for a path, then calls `createContent` and writes the result. `name` has no extension. */
export async function saveFile(
  name: string,
  extension: DialogRequest['extensions'][number],
  createContent: () => Content | Promise<Content>,
): Promise<void> {
  const path = await chooseFile({ mode: 'save', extensions: [extension], name: `${name}.${extension}` });
  if (path === null) return;
  const content = await createContent();
  await filesApi.write({
    path,
    content: content instanceof Blob ? new Uint8Array(await content.arrayBuffer()) : content,
  });
  dismissFileErrors();
  showToast(t('files:saved', { name: getBaseName(path) }));
}
