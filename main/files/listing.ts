/** Directory listings for the built-in file picker. */
import { existsSync } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { hasExtension } from './file-access.ts';
import { toFileError } from './disk.ts';

export interface Entry {
  readonly name: string;
  readonly path: string;
  readonly isFolder: boolean;
}

export interface Listing {
  readonly folder: string;
  readonly parent: string | null;
  readonly separator: string;
  /** The home directory and the file system roots. */
  readonly places: readonly string[];
  /** Directories first; hidden entries are omitted. */
  readonly entries: readonly Entry[];
}

function listRootDirectories(): string[] {
  if (process.platform !== 'win32') return ['/'];
  return [...'CDEFGHIJKLMNOPQRSTUVWXYZ'].map((letter) => `${letter}:\\`).filter((root) => existsSync(root));
}

export async function listDirectory(requestedPath: string, extensions: readonly string[]): Promise<Listing> {
  const directory = resolve(requestedPath);
  const directoryEntries = await readdir(directory, { withFileTypes: true }).catch((error) => {
    throw toFileError(error, directory);
  });
  const entries = await Promise.all(
    directoryEntries.map(async (entry): Promise<Entry> => {
      const path = join(directory, entry.name);
      const target = entry.isSymbolicLink() ? await stat(path).catch(() => entry) : entry;
      return { name: entry.name, path, isFolder: target.isDirectory() };
    }),
  );
  const { compare } = new Intl.Collator('uk', { numeric: true });
  return {
    folder: directory,
    parent: dirname(directory) === directory ? null : dirname(directory),
    separator: join('/'),
    places: [homedir(), ...listRootDirectories()],
    entries: entries
      .filter(
        ({ name, isFolder: isDirectory }) => !name.startsWith('.') && (isDirectory || hasExtension(name, extensions)),
      )
      .sort((a, b) => Number(b.isFolder) - Number(a.isFolder) || compare(a.name, b.name)),
  };
}
