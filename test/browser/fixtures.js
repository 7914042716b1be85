import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { runProclab, spawnService } from '../support/built.js';

export { expect };

/**
 * `app` is the built service with a temporary database, already open in `page`. A page error or a Svelte warning fails
 * the test.
 */
export const test = base.extend({
  app: async ({ page }, use) => {
    const home = mkdtempSync(join(tmpdir(), 'proclab-'));
    const db = join(home, '.data', 'proclab.db');
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.stack));
    page.on('console', (message) => message.text().includes('svelte.dev/e/') && errors.push(message.text()));
    let service = await spawnService({ db, home });
    try {
      await page.goto(service.url);
      await use({
        /** The user's home directory, where the file picker starts. */
        home,
        db,
        call: (path, input) => service.call(path, input),
        proclab: (...args) => runProclab([...args, '--db', db], { cwd: home }),
        stop: (signal) => service.stop(signal),
        /** Starts a stopped service on its former port, leaving `page` as it is. Returns the new URL. */
        async startOnSamePort() {
          service = await spawnService({ db, home, port: new URL(service.url).port });
          return service.url;
        },
        /** A `signal` of 'SIGKILL' simulates a crash. */
        async restart(signal) {
          await service.stop(signal);
          service = await spawnService({ db, home });
          await page.goto(service.url);
        },
      });
    } finally {
      await service.stop();
      rmSync(home, { recursive: true, force: true });
    }
    expect(errors).toEqual([]);
  },
});
