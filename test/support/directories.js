import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

/** Creates an empty directory that is removed when the current test ends. */
export function createTemporaryDirectory() {
  const directory = mkdtempSync(join(tmpdir(), 'proclab-'));
  onTestFinished(() => rmSync(directory, { recursive: true, force: true }));
  return directory;
}

const NOBODY_UID = 65534;

/** Root bypasses file permissions, so under root `operation` runs with `NOBODY_UID`. */
export async function runUnprivileged(operation) {
  const isRoot = process.geteuid() === 0;
  if (isRoot) process.seteuid(NOBODY_UID);
  try {
    return await operation();
  } finally {
    if (isRoot) process.seteuid(0);
  }
}
