import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, extname, resolve, sep } from 'node:path';
import { UserError } from '../../engine/base/user-error.ts';
import { EXTENSIONS, type Dialog, type DialogRequest } from './dialogs.ts';

const RECENT_FILES_KEY = 'files.recent';
const MAX_RECENT_FILE_COUNT = 12;

/** Persistent storage for the list of recent files. */
interface KeyValueStore {
  get(key: string): unknown;
  set(key: string, value: string[]): void;
}

export function hasExtension(path: string, extensions: readonly string[]): boolean {
  return extensions.includes(extname(path).slice(1).toLowerCase());
}

/** The allowlist of user-selected paths. The service reads and writes no others. */
export class FileAccess {
  /** Absent in a browser, where the application has a picker of its own. */
  readonly dialog: Dialog | undefined;
  readonly #state: KeyValueStore;
  readonly #files = new Set<string>();
  readonly #directories = new Set<string>();
  #lastDirectory: string | undefined;
  #pendingPath: string | null = null;

  constructor(state: KeyValueStore, dialog?: Dialog) {
    this.#state = state;
    this.dialog = dialog;
  }

  /** The directory in which the next dialog opens. */
  get initialDirectory(): string {
    const [latest] = this.listRecent();
    return this.#lastDirectory ?? (latest ? dirname(latest) : homedir());
  }

  /**
   * Adds `selectedPath` to the allowlist and returns the path to use. `replaces` is true if an overwrite still needs
   * confirmation.
   */
  grantAccess(selectedPath: string, { mode, extensions }: DialogRequest): { path: string; replaces: boolean } {
    let path = resolve(selectedPath);
    if (mode === 'save' && !hasExtension(path, extensions)) path += `.${extensions[0]}`;
    if (mode !== 'folder' && !hasExtension(path, extensions)) {
      throw UserError.usage('system:file-wrong-kind', { path, extensions: extensions.join(', ') });
    }
    (mode === 'folder' ? this.#directories : this.#files).add(path);
    this.#lastDirectory = mode === 'folder' ? path : dirname(path);
    return { path, replaces: mode === 'save' && existsSync(path) && !(this.dialog && path === selectedPath) };
  }

  /** Returns the resolved path if it is selected, inside a selected directory, or recent; otherwise throws. */
  requireAccess(requestedPath: string): string {
    const path = resolve(requestedPath);
    const isInside = (directory: string): boolean => path.startsWith(directory + sep) && hasExtension(path, EXTENSIONS);
    if (this.#files.has(path) || this.#directories.has(path) || [...this.#directories].some(isInside)) return path;
    if (this.listRecent().includes(path)) return path;
    throw UserError.usage('system:file-not-chosen', { path });
  }

  /** Stores a model path from the operating system until the window requests it. */
  setPendingFile(path: string): void {
    this.#pendingPath = resolve(path);
    this.#files.add(this.#pendingPath);
  }

  takePendingFile(): string | null {
    const path = this.#pendingPath;
    this.#pendingPath = null;
    return path;
  }

  listRecent(): string[] {
    return (this.#ignoreDatabaseErrors(() => this.#state.get(RECENT_FILES_KEY)) as string[] | null) ?? [];
  }

  addRecent(path: string): void {
    this.#files.add(path);
    this.#setRecent([...new Set([path, ...this.listRecent()])].slice(0, MAX_RECENT_FILE_COUNT));
  }

  removeRecent(path: string): void {
    this.#setRecent(this.listRecent().filter((other) => other !== path));
  }

  #setRecent(paths: string[]): void {
    this.#ignoreDatabaseErrors(() => this.#state.set(RECENT_FILES_KEY, paths));
  }

  /** A database error must not prevent opening or saving a model. */
  #ignoreDatabaseErrors(operation: () => unknown): unknown {
    try {
      return operation();
    } catch {
      return null;
    }
  }
}
