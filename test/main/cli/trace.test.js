import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { createTemporaryDirectory } from '../../support/directories.js';
import { runProclabInProcess } from '../../support/in-process.js';

const PRIORITIES = 'test/cases/ordering/priorities.plab';
const TRUCKS = 'test/cases/textbook/dump-trucks.plab';

const runTrace = (...args) => runProclabInProcess(['trace', ...args]);
const parseJsonLines = ({ stdout }) => stdout.trimEnd().split('\n').map(JSON.parse);

function writeModelFile(text) {
  const file = join(createTemporaryDirectory(), 'model.plab');
  writeFileSync(file, text);
  return file;
}

test('as JSON Lines, each activation has its reason and the tables as they stood', async () => {
  const lines = parseJsonLines(await runTrace(PRIORITIES, '--json'));
  expect(lines.map(({ time, process }) => `${time} ${process}`)).toEqual([2, 5, 1, 3, 4].map((n) => `5 Job#${n}`));
  expect(lines[0].reason).toEqual({
    code: 'priority',
    params: { first: 'Job#2', second: 'Job#1', priority: 3, against: 1 },
  });
  expect(lines[0].due.map(({ process }) => process)).toEqual(['Job#2', 'Job#1', 'Job#3']);
  expect(lines[0].scheduled.map(({ process }) => process)).toEqual(['Job#5', 'Job#1', 'Job#3', 'Job#4']);
});

test('it is filtered by time and by process', async () => {
  const lines = parseJsonLines(await runTrace(TRUCKS, '--json', '--from', '10', '--to', '36', '--process', 'truck#2'));
  expect(lines.map(({ time, process }) => `${time} ${process}`)).toEqual(['10 Truck#2', '24 Truck#2', '36 Truck#2']);
});

test('as text, an instant is a block', async () => {
  const { stdout } = await runTrace(TRUCKS, '--from', '76', '--column', 'Loader.busy', '--terms', 'chernenkiy');
  expect(stdout).toBe(`Clock 76
  КОС: Truck#2
    Truck#2: prints “76 back 2”; takes Loader; loads = 7; holds until 86
  ТБВ afterwards: 80 Truck#6; 82 Truck#1; 86 Truck#2; 92 Truck#4; 124 Truck#3; 144 Truck#5
  Loader.busy = 2

`);
});

test('as CSV, it is the localized hand table, and no cell is a formula', async () => {
  const file = writeModelFile('var x = 0\nprocess P { hold 0.5; x = 1.5; print "=1+1;" }\nstart P');
  const { stdout } = await runTrace(file, '--csv', '--lang', 'uk', '--column', '-x');
  const { data } = Papa.parse(stdout.trim(), { delimiter: ';' });
  expect(data[0]).toEqual(['Час', 'СОАП', 'Що зробила кожна активізація', 'МСП після', "'-x"]);
  expect(data[3]).toEqual(['0,5', 'P#1', 'P#1: x = 1,5; друкує «=1+1;»; завершується', '', '-1,5']);
});

test('a run that fails is traced up to its failure', async () => {
  const result = await runTrace(
    writeModelFile('var x = 0\nprocess P { hold 2; print "before"; x = 1 / x }\nstart P'),
    '--json',
  );
  const [, last, { error }] = parseJsonLines(result);
  expect(last.deeds).toMatchObject([{ code: 'printed' }]);
  expect(error).toMatchObject({ code: 'division-by-zero', time: 2, line: 2 });
  expect(result.status).toBe(1);
});

test.each([
  [['--process', 'Truk'], 'It has: Truck.'],
  [['--process', 'Truck#abc'], 'as in Truck#3'],
  [['--column', 'Loadr.busy'], '--column Loadr.busy: '],
  [['--column', 'random()'], '--column random(): '],
])('%j is bad usage', async (args, message) => {
  expect(await runTrace(TRUCKS, ...args)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});
