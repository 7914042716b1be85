import { createHash } from 'node:crypto';
import { unwatchFile, watchFile } from 'node:fs';
import { UserError } from '../../engine/base/user-error.ts';
import type { ModelSource } from '../../engine/frontends/languages.ts';
import { replaceFile } from './disk.ts';
import { readModelFile, resolveTextPath } from './model-file.ts';

/** Polling also works on network drives, and survives the file's being replaced. */
const POLL_INTERVAL_MS = 700;

export interface ModelFile {
  readonly path: string;
  /** Hash of the text that was last read or written. */
  readonly stamp: string;
}

const hashText = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 32);

/** Resolves with null if `path` does not exist. */
function hashFile(path: string): Promise<string | null> {
  return readModelFile(path).then(
    ({ text }) => hashText(text),
    (error) => (UserError.from(error).code === 'file-missing' ? null : 'unreadable'),
  );
}

/** Reads and writes the model that the window has open, and notices when another program changes it. */
export class OpenModels {
  readonly #onChange: (path: string) => void;
  #watchedFile: ModelFile | undefined;
  #stopWatching = (): void => {};

  constructor(onChange: (path: string) => void) {
    this.#onChange = onChange;
  }

  async read(path: string): Promise<ModelFile & ModelSource> {
    const source = await readModelFile(path);
    return { ...this.watch({ path, stamp: hashText(source.text) }), ...source };
  }

  /**
   * Throws if `stamp` is given and another program has changed the file since it had that hash. The returned path differs
   * from `requestedPath` if that is a binary file.
   */
  async save(requestedPath: string, text: string, stamp?: string): Promise<ModelFile> {
    const path = await resolveTextPath(requestedPath);
    if (stamp && ![stamp, hashText(text), null].includes(await hashFile(path))) {
      throw new UserError('system:changed-outside', { path });
    }
    const previousFile = this.#watchedFile;
    this.close();
    try {
      await replaceFile(path, text);
    } catch (error) {
      if (previousFile) this.watch(previousFile);
      throw error;
    }
    return this.watch({ path, stamp: hashText(text) });
  }

  /** Replaces the previous watch. */
  watch(file: ModelFile): ModelFile {
    this.close();
    this.#watchedFile = file;
    let watching = true;
    let lastHash: string | null = file.stamp;
    const checkForChange = async (): Promise<void> => {
      const stamp = await hashFile(file.path);
      // A return to `file.stamp` is reported too, so that the window can remove its banner.
      if (watching && stamp !== lastHash) this.#onChange(file.path);
      lastHash = stamp;
    };
    const listener = (): void => void checkForChange();
    watchFile(file.path, { interval: POLL_INTERVAL_MS, persistent: false }, listener);
    listener();
    this.#stopWatching = () => {
      watching = false;
      unwatchFile(file.path, listener);
    };
    return file;
  }

  close(): void {
    this.#stopWatching();
  }
}
