/** Runs either simulator once in a child process, and returns its result with `cpu` seconds and `peak` bytes. */
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';

export const resolveBenchPath = (...parts) => join(import.meta.dirname, ...parts);

function runCommand(command, args) {
  const started = performance.now();
  const { status, error, stdout, stderr } = spawnSync(command, args, { encoding: 'utf8', maxBuffer: 1 << 28 });
  if (status !== 0) throw new Error(`${command} ${args.join(' ')} failed: ${error?.message ?? stdout + stderr}`);
  return { stdout, stderr, wall: (performance.now() - started) / 1000 };
}

/** Runs `proclab` with `args`, and returns its `stdout` with the resource usage. */
export function runProclabCommand(args) {
  const { stdout, stderr, wall } = runCommand(process.execPath, [
    ...['--import', new URL('usage.js', import.meta.url).href, resolveBenchPath('../../main/launcher/proclab.js')],
    ...args,
  ]);
  return { stdout, ...JSON.parse(stderr.split('\n').at(-1)), wall };
}

/** `set` overrides parameters; any other key is an option of `proclab run`. */
export function runProclab(file, { set = {}, ...options } = {}) {
  const { stdout, ...usage } = runProclabCommand([
    ...['run', file, '--json', '--no-save'],
    ...Object.entries(set).flatMap(([name, value]) => ['--set', `${name}=${value}`]),
    ...Object.entries({ threads: 1, ...options }).flatMap(([name, value]) => [`--${name}`, String(value)]),
  ]);
  return { ...JSON.parse(stdout), ...usage };
}

function ensurePython() {
  const prefix = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'proclab', 'simpy');
  const path = join(prefix, 'bin', 'python');
  if (!existsSync(path)) {
    console.error(`Fetching SimPy 4 from conda-forge into ${prefix}, once.`);
    runCommand('micromamba', ['create', '-q', '-y', '-p', prefix, '-c', 'conda-forge', 'python=3.12', 'simpy=4']);
  }
  return path;
}

export function runSimpy(model, { size, n }) {
  return JSON.parse(
    runCommand(ensurePython(), [resolveBenchPath('simpy/models.py'), model, ...(n ? [size, n] : [size]).map(String)])
      .stdout,
  );
}

export function getSimpyVersion() {
  const script = 'import platform, simpy; print("SimPy", simpy.__version__, "on Python", platform.python_version())';
  return runCommand(ensurePython(), ['-c', script]).stdout.trim();
}
