// Every model and command in the manual runs. Each page gets an empty database and a folder with a copy of resources/.
//   ```plab              a whole model, which must run    ```plab error      one that must fail
//   ```plab fragment     only its syntax is checked       ```… file=NAME     is also saved for the page's commands
//   ```sh                each line with `proclab` as its command must succeed
import { exec } from 'node:child_process';
import { cpSync, globSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { marked } from 'marked';
import { expect, test } from 'vitest';
import { parseModelText } from '../engine/frontends/plab/syntax/parse.ts';
import { LAUNCHER } from './support/built.js';
import { createTemporaryDirectory } from './support/directories.js';
import { runProclabInProcess } from './support/in-process.js';

/** Translations are omitted: their code blocks equal the English ones. */
const pages = globSync(['README.md', 'docs/*.md']);

/** `serve` and the window run until they are stopped, and have tests of their own. */
const LONG_RUNNING_COMMAND = /^proclab( (serve|open)\b.*| \S+\.plab)?\s*(#.*)?$/;

function readCodeBlocks(page) {
  const fences = [];
  marked.walkTokens(marked.lexer(readFileSync(page, 'utf8')), ({ type, lang = '', text }) => {
    if (type === 'code') fences.push({ words: lang.split(/\s+/), text });
  });
  return fences;
}

function extractCommands(text) {
  const lines = text.replaceAll('\\\n', ' ').replaceAll('npx proclab', 'proclab').split('\n');
  return lines.filter((line) => /^((seq .*\| *)?parallel .*)?proclab\b/.test(line) && !LONG_RUNNING_COMMAND.test(line));
}

/** Creates a working directory and an environment in which `proclab` runs the build with a temporary database. */
function createExecOptions() {
  const cwd = createTemporaryDirectory();
  cpSync('resources', join(cwd, 'resources'), { recursive: true });
  const bin = createTemporaryDirectory();
  writeFileSync(join(bin, 'proclab'), `#!/bin/sh\nexec '${process.execPath}' '${LAUNCHER}' "$@"\n`, { mode: 0o755 });
  return { cwd, env: { PATH: bin + delimiter + process.env.PATH, HOME: bin }, maxBuffer: 2 ** 28 };
}

async function expectModel(text, infoTokens, file) {
  if (infoTokens.includes('fragment')) {
    const diagnosticLists = [text, `process Fragment {\n${text}\n}`].map((each) => parseModelText(each).diagnostics);
    return expect.soft(diagnosticLists, text).toContainEqual([]);
  }
  writeFileSync(file, text);
  const { status, stderr } = await runProclabInProcess(['run', file, '--no-save', '--threads', '1']);
  expect.soft(status, `${text}\n${stderr}`).toBe(infoTokens.includes('error') ? 1 : 0);
}

const hasExamples = (page) =>
  readCodeBlocks(page).some(
    ({ words: [kind], text }) => kind === 'plab' || (kind === 'sh' && extractCommands(text).length > 0),
  );

test.skipIf(process.platform === 'win32').each(pages.filter(hasExamples))('%s', { timeout: 600_000 }, async (page) => {
  const execOptions = createExecOptions();
  for (const { words: infoTokens, text } of readCodeBlocks(page)) {
    const name = infoTokens.find((word) => word.startsWith('file='))?.slice('file='.length);
    if (name) {
      mkdirSync(dirname(join(execOptions.cwd, name)), { recursive: true });
      writeFileSync(join(execOptions.cwd, name), `${text}\n`);
    }
    if (infoTokens[0] === 'plab') await expectModel(text, infoTokens, join(execOptions.env.HOME, 'model.plab'));
    for (const command of infoTokens[0] === 'sh' ? extractCommands(text) : []) {
      const failure = await promisify(exec)(command, execOptions).then(
        () => null,
        (error) => `${error.message}${error.stdout}`,
      );
      expect.soft(failure).toBeNull();
    }
  }
});
