/** Starts the desktop window from plain Node. Importing `electron` here would start its download unannounced. */
import { spawn, type SpawnOptions } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Message } from '../../engine/base/i18n/message.ts';

const DOWNLOAD_TIMEOUT_MS = 600_000;
const MAX_DETAIL_LENGTH = 300;
const FORWARDED_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

const applicationDirectory = join(import.meta.dirname, '../..');

export function hasDisplay(): boolean {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}

/**
 * Resolves with null if `program` exits with status 0 or the user terminates it; otherwise with the error line of its
 * stderr.
 */
function runAndGetError(program: string, args: readonly string[], options: SpawnOptions = {}): Promise<string | null> {
  const child = spawn(program, args, { ...options, stdio: ['ignore', 'ignore', 'pipe'] });
  let stderr = '';
  child.stderr?.on('data', (chunk) => (stderr = (stderr + chunk).slice(-10_000)));
  const forwardSignal = (signal: NodeJS.Signals): void => {
    child.kill(signal);
    process.kill(process.pid, signal);
  };
  for (const signal of FORWARDED_SIGNALS) process.once(signal, forwardSignal);
  return new Promise<string | null>((resolve) => {
    child.on('error', (error) => resolve(error.message));
    child.on('close', (status, signal) => {
      const line = /^.*fatal.*$/im.exec(stderr)?.[0] ?? /^.*error.*$/im.exec(stderr)?.[0] ?? String(status ?? signal);
      resolve(status === 0 || (signal === 'SIGTERM' && !child.killed) ? null : line.slice(0, MAX_DETAIL_LENGTH));
    });
  }).finally(() => FORWARDED_SIGNALS.forEach((signal) => process.off(signal, forwardSignal)));
}

async function findElectron(onDownload: () => void): Promise<string | Message> {
  // An installed application's command line runs on the application's own binary.
  if (process.versions.electron) return process.execPath;
  const electronDirectory = join(applicationDirectory, 'node_modules/electron');
  if (!existsSync(electronDirectory)) return { code: 'no-electron', params: {} };
  if (!existsSync(join(electronDirectory, 'path.txt'))) {
    onDownload();
    const detail = await runAndGetError(process.execPath, [join(electronDirectory, 'install.js')], {
      timeout: DOWNLOAD_TIMEOUT_MS,
    });
    if (detail) return { code: 'no-download', params: { detail } };
  }
  return join(electronDirectory, 'dist', readFileSync(join(electronDirectory, 'path.txt'), 'utf8'));
}

/** Resolves with null once the window has been closed, or with the reason why it cannot run (`cli:open.<code>`). */
export async function runDesktop(args: readonly string[], onDownload: () => void): Promise<Message | null> {
  if (!hasDisplay()) return { code: 'no-display', params: {} };
  const electron = await findElectron(onDownload);
  if (typeof electron !== 'string') return electron;
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
  const detail = await runAndGetError(electron, process.versions.electron ? args : [applicationDirectory, ...args], {
    env,
  });
  return detail === null ? null : { code: 'no-start', params: { detail } };
}
