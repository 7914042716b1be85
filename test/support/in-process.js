// The product's source, called on this thread: quicker than the build, and it needs none.
import { Writable } from 'node:stream';
import { runProgram } from '../../main/cli/program.ts';
import { executeRun } from '../../main/runner/execute.ts';
import { currentThread } from '../../main/runner/task.ts';

export const BANK = `model "Bank" unit "min"
run until 200 replications 5
param tellers = 2
resource Teller capacity tellers
process Customer { use Teller for exponential(2) }
source Door every exponential(1.5) { start Customer }
`;

export const executeModelText = (text = BANK, overrides = {}) => executeRun({ text, overrides }, currentThread);

/** Like `runProclab` in built.js. A command that runs models needs `--threads 1`. */
export async function runProclabInProcess(args) {
  const output = { stdout: '', stderr: '' };
  const createCaptureStream = (name) =>
    new Writable({
      write(chunk, _, done) {
        output[name] += chunk;
        done();
      },
    });
  const status = await runProgram(['--lang', 'en', ...args], {
    stdout: createCaptureStream('stdout'),
    stderr: createCaptureStream('stderr'),
  });
  return { status, ...output, json: () => JSON.parse(output.stdout) };
}
