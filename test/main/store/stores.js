import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { openStore } from '../../../main/store/store.ts';
import { createTemporaryDirectory } from '../../support/directories.js';

export function openTemporaryStore(path = join(createTemporaryDirectory(), 'proclab.db')) {
  const store = openStore(path);
  onTestFinished(() => store.database.close());
  return store;
}

/** Matches a thrown `UserError` by `code`. */
export const createErrorPattern = (code) => new RegExp(`:${code} `);
