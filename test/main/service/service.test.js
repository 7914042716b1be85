import { writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runProclab } from '../../support/built.js';
import { createTemporaryDirectory } from '../../support/directories.js';
import { BANK } from '../../support/in-process.js';
import { subscribeToEvents, startTemporaryService } from './services.js';

test('the service answers only its own page, with its token', async () => {
  const { hostname, port, search } = new URL((await startTemporaryService()).url);
  const requestStatus = (method, path, headers) =>
    new Promise((resolve) =>
      request({ hostname, port, method, path, headers }, (response) => resolve(response.resume().statusCode)).end(),
    );
  const requestFacets = (query, headers) => requestStatus('POST', `/api/runs/facets${query}`, headers);

  expect(hostname).toBe('127.0.0.1');
  expect(await requestFacets(search)).toBe(200);
  expect(await requestFacets(search, { host: `localhost:${port}`, origin: `http://localhost:${port}` })).toBe(200);
  expect([
    await requestFacets(''),
    await requestFacets('?token='),
    await requestFacets(`${search.slice(0, -1)}!`),
  ]).toEqual([401, 401, 401]);
  expect([await requestStatus('GET', '/'), await requestStatus('GET', '/api/events')]).toEqual([401, 401]);
  for (const headers of [{ host: `site.invalid:${port}` }, { origin: 'http://site.invalid' }, { origin: 'null' }]) {
    expect(await requestFacets(search, headers)).toBe(403);
  }
  for (const path of ['/assets/../../node/cli.cjs', '/assets/..%2f..%2fnode/cli.cjs']) {
    expect(await requestStatus('GET', path)).toBe(401);
  }
});

test('the page may load and run only what the service gives', async () => {
  const { headers } = await fetch((await startTemporaryService()).url);
  expect(headers.get('content-security-policy')).toMatch(/^default-src 'self';/);
  expect(headers.get('content-security-policy')).not.toContain('script-src');
  expect(headers.get('referrer-policy')).toBe('no-referrer');
});

test('an invalid request or model returns an error and saves nothing', async () => {
  const { call } = await startTemporaryService();
  for (const path of ['runs/get', 'runs/constructor', 'nothing/get']) {
    await expect(call(path, { id: 'one' })).rejects.toMatchObject({ key: 'system:bad-request' });
  }
  const wrong = call('runs/start', { text: '\nprocess P { hold x }' });
  await expect(wrong).rejects.toMatchObject({ diagnostics: [{ code: 'unknown-name', span: { line: 2 } }] });
  expect(await call('runs/ids', {})).toEqual([]);
});

test('a job reports progress and can be cancelled', async () => {
  const service = await startTemporaryService();
  const waitForEvent = await subscribeToEvents(service);
  await service.call('runs/start?job=long', { text: BANK, overrides: { until: 1e12 } });
  expect(await waitForEvent('job-progress')).toMatchObject({ id: 'long', progress: { done: 0, wanted: 5 } });
  await service.call('jobs/cancel', { id: 'long' });
  expect(await waitForEvent('job-ended')).toMatchObject({
    id: 'long',
    outcome: { error: { key: 'system:cancelled' } },
  });
  await service.call('runs/start?job=short', { text: BANK });
  expect((await waitForEvent('job-ended')).outcome.value.record.id).toBe(1);
});

test('a command-line run emits runs-changed and can be rerun', async () => {
  const service = await startTemporaryService();
  await service.call('runs/list', {});
  const waitForEvent = await subscribeToEvents(service);
  writeFileSync(join(service.home, 'bank.plab'), BANK);
  await runProclab(['run', 'bank.plab', '--db', service.db], { cwd: service.home });
  await waitForEvent('runs-changed');
  expect(await service.call('runs/rerun', { id: 1 })).toMatchObject({ reproduced: true });
});

test('a run that cannot be saved is still given, and can be saved later', async () => {
  const home = createTemporaryDirectory();
  writeFileSync(join(home, 'proclab.db'), 'This is not a database.');
  const { result, record, unsaved } = await (await startTemporaryService({ home })).call('runs/start', { text: BANK });
  expect([result.replications, record, unsaved.problem.key]).toEqual([5, null, 'system:database-damaged']);
  const { call } = await startTemporaryService();
  const { id } = await call('runs/save', { run: { result, values: unsaved.values } });
  expect(await call('runs/rerun', { id })).toMatchObject({ reproduced: true });
});

test('a draft survives a crash', async () => {
  const first = await startTemporaryService();
  await first.call('state/set', { key: 'draft.1', value: { text: BANK } });
  await first.stop('SIGKILL');
  const { call } = await startTemporaryService({ home: first.home });
  expect(await call('state/entries', { prefix: 'draft.' })).toEqual([{ key: 'draft.1', value: { text: BANK } }]);
  await call('state/set', { key: 'draft.1', value: null });
  expect(await call('state/get', { key: 'draft.1' })).toBeNull();
});

test.skipIf(process.platform === 'win32')(
  'on SIGTERM the service exits with status 0 and closes its port',
  async () => {
    const service = await startTemporaryService();
    expect(await service.stop('SIGTERM')).toEqual([0, null]);
    await expect(fetch(service.url)).rejects.toThrow();
  },
);
