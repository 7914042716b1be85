import { fstatSync, writeFileSync } from 'node:fs';
import { Writable } from 'node:stream';
import { runProgram } from './program.ts';

const STDOUT_FD = 1;

/** `process.stdout` ignores a short write to a file. `writeFileSync` continues after one, so a full disk is an error. */
function createFileOutput(): Writable {
  return new Writable({
    write(chunk: Buffer, _encoding, callback) {
      try {
        writeFileSync(STDOUT_FD, chunk);
      } catch (error) {
        return callback(error as Error);
      }
      callback();
    },
  });
}

const stdout: Writable = fstatSync(STDOUT_FD).isFile() ? createFileOutput() : process.stdout;

stdout.on('error', (error: NodeJS.ErrnoException) => {
  // The reader closed the pipe, as in `proclab trace … | head`.
  if (error.code === 'EPIPE') process.exit(0);
  console.error(`proclab: stdout: ${error.message}`);
  process.exit(1);
});

void runProgram(process.argv.slice(2), { stdout, stderr: process.stderr }).then(
  (status) => (process.exitCode = status),
);
