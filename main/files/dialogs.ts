import { MODEL_EXTENSIONS } from '../../engine/frontends/languages.ts';

export const EXTENSIONS = [
  ...MODEL_EXTENSIONS,
  'plabruns',
  'gpr',
  'csv',
  'tsv',
  'txt',
  'xlsx',
  'docx',
  'html',
  'jsonl',
  'png',
  'svg',
] as const;

export interface DialogRequest {
  readonly mode: 'open' | 'save' | 'folder';
  /** In save mode, the first is appended to a name that has none of them. */
  readonly extensions: readonly (typeof EXTENSIONS)[number][];
  /** A file name to suggest. */
  readonly name?: string;
}

/** Shows the native file dialog. Resolves with the selected path, or null if cancelled. */
export type Dialog = (request: DialogRequest & { readonly folder: string }) => Promise<string | null>;
