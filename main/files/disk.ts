/** Reads and replaces user files, converting system errors to `UserError`. */
import { createReadStream, existsSync, type Stats } from 'node:fs';
import { mkdir, open, realpath, rename, rm, rmdir, stat, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { UserError } from '../../engine/base/user-error.ts';
import type { ErrorCode } from '../../engine/base/error-codes.ts';

const MAX_DATA_FILE_MB = 50;

const ERROR_CODES_BY_ERRNO: Readonly<Record<string, ErrorCode<'system:'>>> = {
  ENOENT: 'file-missing',
  ENOTDIR: 'file-missing',
  EISDIR: 'file-is-folder',
  EACCES: 'file-denied',
  EPERM: 'file-denied',
  EROFS: 'file-denied',
  EBUSY: 'file-busy',
  ENOSPC: 'disk-full',
  EDQUOT: 'disk-full',
  EFBIG: 'disk-full',
};

/** Converts a file system error to a `UserError`; returns any other `error` unchanged. */
export function toFileError(error: unknown, path: string): unknown {
  const { code = '', syscall } = error as NodeJS.ErrnoException;
  if (!syscall) return error;
  const errorCode = ERROR_CODES_BY_ERRNO[code] ?? 'file-failed';
  const usage = errorCode === 'file-missing' || errorCode === 'file-is-folder';
  return new UserError(`system:${errorCode}`, { path, detail: code }, { usage });
}

/** Stops one byte past `limit`, so that the caller can refuse a huge or endless file at once. */
export async function readFileWithLimit(path: string, limit: number): Promise<Buffer> {
  try {
    return Buffer.concat(await createReadStream(path, { end: limit }).toArray());
  } catch (error) {
    throw toFileError(error, path);
  }
}

/** Reads a table of measurements or variants. Throws above `MAX_DATA_FILE_MB`. */
export async function readDataFile(path: string): Promise<Uint8Array> {
  const bytes = await readFileWithLimit(path, MAX_DATA_FILE_MB * 1e6);
  if (bytes.length <= MAX_DATA_FILE_MB * 1e6) return bytes;
  throw new UserError('system:file-too-large', { path, limit: MAX_DATA_FILE_MB });
}

/** An iterable of chunks is streamed. */
type FileContent = string | Uint8Array | Iterable<string>;

/** Throws unless `path` is absent or writable, since a rename would bypass a read-only mode. */
async function statWritableFile(path: string): Promise<Stats | null> {
  const stats = await stat(path).catch(() => null);
  if (stats) await (await open(path, 'r+')).close();
  return stats;
}

/** Writes a temporary file beside `path`, flushes it and renames it over `path`, keeping the mode and the owner. */
async function writeAtomically(path: string, content: FileContent): Promise<void> {
  const targetPath = await realpath(path).catch(() => path);
  const stats = await statWritableFile(targetPath);
  // Renaming over a device or a pipe, such as /dev/null, would replace the node itself.
  if (stats && !stats.isFile()) return writeFile(targetPath, content);
  const temporaryPath = join(dirname(targetPath), `.proclab-${crypto.randomUUID()}.tmp`);
  const handle = await open(temporaryPath, 'wx', stats?.mode);
  try {
    try {
      // Unlike `write`, `writeFile` continues after a short write, so a full disk raises ENOSPC.
      await writeFile(handle, content);
      // Best effort: FAT and network file systems reject these calls.
      if (stats) await handle.chown(stats.uid, stats.gid).catch(() => {});
      if (stats) await handle.chmod(stats.mode).catch(() => {});
      await handle.sync();
    } finally {
      await handle.close();
    }
    await rename(temporaryPath, targetPath);
  } catch (error) {
    await Promise.allSettled([rm(temporaryPath)]);
    throw error;
  }
}

let lastWrite: Promise<unknown> = Promise.resolve();

/** Either `path` holds all of `content`, or this rejects and `path` is unchanged. Writes finish in call order. */
export function replaceFile(path: string, content: FileContent): Promise<void> {
  const write = lastWrite.then(() => writeAtomically(path, content));
  lastWrite = write.catch(() => {});
  return write.catch((error: unknown) => {
    throw toFileError(error, path);
  });
}

/**
 * Creates all of `files` (name to content) in `directory`, or none: a failure removes the files and the directories
 * that this call created. An existing file is never replaced.
 */
export async function createFiles(directory: string, files: ReadonlyMap<string, FileContent>): Promise<void> {
  const missingDirectories: string[] = [];
  for (let path = resolve(directory); !existsSync(path) && path !== dirname(path); path = dirname(path)) {
    missingDirectories.push(path);
  }
  const createdPaths: string[] = [];
  let path = directory;
  try {
    await mkdir(directory, { recursive: true });
    for (const [name, content] of files) {
      path = join(directory, name);
      const handle = await open(path, 'wx');
      createdPaths.push(path);
      await writeFile(handle, content)
        .then(() => handle.sync())
        .finally(() => handle.close());
    }
  } catch (error) {
    await Promise.allSettled(createdPaths.map((createdPath) => rm(createdPath)));
    for (const missingDirectory of missingDirectories) await rmdir(missingDirectory).catch(() => {});
    throw toFileError(error, path);
  }
}
