// The built product, as a user runs it. `npm test` builds it first.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { fromJson, toJson } from '../../engine/base/json.ts';

export const LAUNCHER = resolve('main/launcher/proclab.js');

/** Runs `proclab` in English. Give it `--db` or `--no-save`. */
export function runProclab(args, { launcher = LAUNCHER, ...options } = {}) {
  const settings = { maxBuffer: 2 ** 28, ...options, env: { ...process.env, LC_ALL: 'C.UTF-8', ...options.env } };
  return new Promise((done) => {
    execFile(process.execPath, [launcher, ...args], settings, (error, stdout, stderr) => {
      const status = error ? (error.code ?? error.signal) : 0;
      done({ status, stdout, stderr, json: () => JSON.parse(stdout) });
    });
  });
}

/** `callService(url, 'runs/list', {})` returns the route's value, or throws an error with the `UserError` fields. */
export async function callService(url, path, input) {
  const { origin, searchParams } = new URL(url);
  const headers = { authorization: `Bearer ${searchParams.get('token')}` };
  const response = await fetch(`${origin}/api/${path}`, { method: 'POST', headers, body: toJson(input) });
  const { value, error } = fromJson(await response.text());
  if (error) throw Object.assign(new Error(`${error.key} ${JSON.stringify(error.params)}`), error);
  return value;
}

/** Starts `proclab serve` on the database `db`, with `home` as the user's home folder. */
export async function spawnService({ db, home, env, port = 0, launcher = LAUNCHER }) {
  const child = spawn(process.execPath, [launcher, 'serve', '--json', '--db', db, '--port', String(port)], {
    cwd: home,
    env: { ...process.env, HOME: home, USERPROFILE: home, ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const { value: line } = await createInterface(child.stdout)[Symbol.asyncIterator]().next();
  const url = JSON.parse(line ?? '{}').url;
  if (!url) throw new Error(`The service did not start: ${line}`);
  return {
    url,
    call: (path, input) => callService(url, path, input),
    /** Resolves with the exit status and the signal. */
    async stop(signal = 'SIGTERM') {
      child.kill(signal);
      return exited;
    },
  };
}
