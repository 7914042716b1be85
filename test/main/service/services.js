import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { onTestFinished } from 'vitest';
import { fromJson } from '../../../engine/base/json.ts';
import { spawnService } from '../../support/built.js';
import { createTemporaryDirectory } from '../../support/directories.js';

/** Starts the built service and stops it when the current test ends. */
export async function startTemporaryService({ home = createTemporaryDirectory(), ...options } = {}) {
  const db = join(home, 'proclab.db');
  const service = await spawnService({ home, db, ...options });
  onTestFinished(() => service.stop());
  return { ...service, home, db };
}

/** Returns a function that waits for the next event named `eventName`. */
export async function subscribeToEvents({ url }) {
  const response = await fetch(url.replace('/?', '/api/events?'));
  const input = Readable.fromWeb(response.body);
  const reader = createInterface(input).on('error', () => {});
  const lines = reader[Symbol.asyncIterator]();
  return async (eventName) => {
    for (;;) {
      const { value: line } = await lines.next();
      const event = line.startsWith('data: ') && fromJson(line.slice('data: '.length));
      if (event.name === eventName) return event.data;
    }
  };
}
