import { copyFileSync, existsSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import writeWorkbook from 'write-excel-file/node';
import { runProclab } from '../../support/built.js';
import { createTemporaryDirectory } from '../../support/directories.js';

const MODEL = `run until 4000 warmup 200
param interval = 2 // minutes
param service = 1
resource Desk
process Guest { use Desk for exponential(service) }
source Door every exponential(interval) { start Guest }
`;

/** As a Ukrainian spreadsheet saves it. */
const TABLE = 'Варіанти до роботи 2;;;\r\n\r\n№;Група;Interval, хв;service\r\n1;КН;2;1,2\r\n2;КН;2,5;0,5\r\n';

async function withVariants(table, ...options) {
  const cwd = createTemporaryDirectory();
  writeFileSync(join(cwd, 'desk.plab'), MODEL);
  writeFileSync(join(cwd, 'table.csv'), table);
  const variantsResult = await runProclab(
    ['variants', 'desk.plab', 'table.csv', '--out', 'out', '--json', '--threads', '1', ...options],
    { cwd },
  );
  return { cwd, variantsResult, path: (...parts) => join(cwd, ...parts) };
}

test('each variant gets its file, and an answer that agrees with the formula', async () => {
  const { variantsResult, path } = await withVariants(TABLE, '--metric', 'Desk.utilization');
  expect(readdirSync(path('out'))).toEqual(['1 КН.plab', '2 КН.plab', 'answers.key.json', 'answers.xlsx']);
  expect(readFileSync(path('out', '2 КН.plab'), 'utf8')).toBe(
    MODEL.replace('= 2 //', '= 2.5 //').replace('= 1\n', '= 0.5\n'),
  );
  variantsResult.json().variants.forEach(({ figures: [{ mean, halfWidth }] }, i) => {
    expect(Math.abs(mean - [1.2 / 2, 0.5 / 2.5][i])).toBeLessThan(2 * halfWidth);
  });
});

test.each([
  ['name,interval,servise\na,2,1\n', 'servise'],
  ['intervl,service\n2,1\n3,1\n', 'intervl'],
  ['gap,service\n3,1\n2.5,1\n', 'gap'],
  ['name,service,urgent\na,1,true\n', 'urgent'],
  ['name,speed\na,2\n', 'interval, service'],
  ['name,interval,service\na,2,1\nb,3,\n', 'Row 3'],
  ['name,interval\na,2\nA,3\n', 'Rows 2 and 3'],
  ['name,interval\na,2\nb,-1\n', '“b” (row 3)'],
])('the table %j is refused with the cause, and nothing is written', async (table, cause) => {
  const { variantsResult, path } = await withVariants(table);
  expect(variantsResult.status).toBe(1);
  expect(variantsResult.json().error.message).toContain(cause);
  expect(existsSync(path('out'))).toBe(false);
});

test('a workbook may begin with a sheet of notes', async () => {
  const sheets = [
    { sheet: 'Notes', data: [['Lab 2'], ['Hand in by Friday']] },
    {
      sheet: 'Group',
      data: [
        ['variant', 'interval'],
        [1, 3],
      ],
    },
  ];
  const { variantsResult } = await withVariants(await writeWorkbook(sheets).toBuffer());
  expect(variantsResult.json().variants).toMatchObject([{ label: '1', values: [['interval', '3']] }]);
});

test('a label cannot escape the output directory, and no file is replaced', async () => {
  const { cwd, path } = await withVariants('name,interval\n../desk,3\n');
  expect(readdirSync(path('out'))).toEqual(['answers.key.json', 'answers.xlsx', 'desk.plab']);
  const again = await runProclab(['variants', 'desk.plab', 'table.csv', '--out', '.'], { cwd });
  expect(again.stderr).toContain('exists already');
  expect(readFileSync(path('desk.plab'), 'utf8')).toBe(MODEL);
});

test('an invalid submission fails only its own row', async () => {
  const { cwd, path } = await withVariants('variant,interval,service\n1,2,1.2\n2,2.5,0.5\n');
  const first = readFileSync(path('out', '1.plab'), 'utf8');
  mkdirSync(path('work', 'folder 2'), { recursive: true });
  copyFileSync(path('out', '2.plab'), path('work', 'folder 2', 'model.plab'));
  const submissions = {
    'own-way_v01': first
      .replace('use Desk for exponential(service)', 'seize Desk; hold exponential(service)')
      .replace('200', '200 seed 99'),
    'constant 1': first.replace('exponential(service)', 'service'),
    'renamed 1': first.replaceAll('Desk', 'Till'),
    'broken 1': first.replace('use Desk', 'use Dsk'),
    'failing 1': first.replace('use Desk', 'assert false; use Desk'),
    nameless: first,
  };
  for (const [name, text] of Object.entries(submissions)) writeFileSync(path('work', `${name}.plab`), text);

  const graded = await runProclab(['grade', 'work', 'out/answers.xlsx', '--out', 'marks.csv', '--json'], { cwd });
  const rows = Object.fromEntries(graded.json().submissions.map((row) => [row.file.replace('.plab', ''), row]));
  const getMark = (file, name) => rows[file].marks.find(({ metric }) => metric === name).mark;
  expect(Object.keys(rows).filter((file) => rows[file].passed)).toEqual([
    join('folder 2', 'model'),
    'own-way_v01',
    'renamed 1',
  ]);
  expect([getMark('constant 1', 'Desk.utilization'), getMark('constant 1', 'Desk.wait.mean')]).toEqual([
    'right',
    'wrong',
  ]);
  expect(rows['renamed 1'].names[0]).toMatchObject({ expected: 'Desk', actual: 'Till', method: 'figures' });
  expect(rows['broken 1'].problem).toMatchObject({ line: 5, message: expect.stringContaining('Dsk') });
  expect(rows['failing 1'].problem).toMatchObject({ line: 5, message: expect.stringContaining('assert') });
  expect(rows.nameless.problem.message).toContain('no variant');
  expect(readFileSync(path('marks.csv'), 'utf8').trim().split('\n')).toHaveLength(8);
});

test('a non-terminating submission times out, and the next one is still processed', async () => {
  const setup = await withVariants('variant,service\n1,1\n');
  writeFileSync(setup.path('sheet.csv'), 'variant,Desk.utilization\n1,0.5\n');
  // At 100 000 draws per arrival, no machine reaches a run limit before the timeout.
  const nonTerminating = `var total = 0
    resource Desk
    process Guest { repeat 100000 { total += random() }; use Desk for 1 }
    source Door every 2 { start Guest }
    stop when total < 0`;
  // A check error is reported however long the check takes.
  const files = { 'a 1.plab': nonTerminating, 'b 1.plab': MODEL.replace('use Desk', 'use Dsk') };
  const { submissions } = await gradeFiles(setup, files, 'sheet.csv', '--seconds', '1');
  expect(submissions).toMatchObject([
    { passed: false, problem: { message: expect.stringContaining('within 1 s') } },
    { passed: false, problem: { line: 5, message: expect.stringContaining('Dsk') } },
  ]);
});

test('a variant with no answer passes nobody, and the marks never replace the answer sheet', async () => {
  const { cwd, path } = await withVariants('load,interval\nLow,4\nAverage,2\nHigh,1.5\n');
  const sheet = 'load,Desk.utilization\nLow,0.25\nAverage,\nHigh,0.1\n';
  writeFileSync(path('sheet.csv'), sheet);
  const graded = await runProclab(['grade', 'out', 'sheet.csv', '--json'], { cwd });
  expect(graded.json().submissions).toMatchObject([
    { variant: 'Average', passed: false, problem: { message: expect.stringContaining('no figures') } },
    { variant: 'High', passed: false },
    { variant: 'Low', passed: true },
  ]);
  expect((await runProclab(['grade', 'out', 'sheet.csv', '--out', './sheet.csv'], { cwd })).status).toBe(2);
  expect(readFileSync(path('sheet.csv'), 'utf8')).toBe(sheet);
});

async function gradeFiles({ cwd, path }, files, sheet, ...options) {
  rmSync(path('work'), { recursive: true, force: true });
  mkdirSync(path('work'));
  for (const [name, text] of Object.entries(files)) writeFileSync(path('work', name), text);
  return (await runProclab(['grade', 'work', sheet, '--json', '--threads', '1', ...options], { cwd })).json();
}

const withService = (service, model = MODEL) => model.replace('service = 1', `service = ${service}`);

test('making variants reports only those that cannot be told apart', async () => {
  const { variantsResult } = await withVariants('variant,interval,service\n1,2,1\n2,2,1.05\n3,2,1.002\n');
  expect(variantsResult.json().variants.map(({ indistinguishableFrom }) => indistinguishableFrom)).toEqual([
    ['3'],
    [],
    ['1'],
  ]);
});

test('grading reports another variant, a changed horizon and skipped files, and takes corrections', async () => {
  const setup = await withVariants('variant,service\n1,1\n2,1.05\n');
  writeFileSync(setup.path('class.csv'), 'Прізвище;Варіант\nБондар Іван;2\nКоваль Олена;1\n');
  const files = {
    '1.plab.txt': withService(1.05),
    'a.plab': MODEL.replace('4000 warmup 200', '50'),
    'b.plab': MODEL,
    'report 1.docx': '',
    'Бондар.plab': withService(1.05),
  };
  const options = ['--class-list', 'class.csv', '--variant', 'a.plab=1'];
  const { submissions, skipped } = await gradeFiles(setup, files, 'out/answers.xlsx', ...options);
  expect(Object.fromEntries(submissions.map((row) => [row.file, row]))).toMatchObject({
    '1.plab.txt': { outcome: 'failed', variant: '1', matchesVariant: '2' },
    'a.plab': { outcome: 'passed', variant: '1', horizon: { until: 4000, warmup: 200 } },
    'b.plab': { outcome: 'unchecked', variant: null },
    'Бондар.plab': { outcome: 'passed', variant: '2' },
  });
  expect(skipped).toEqual(['report 1.docx']);

  const constant = { '1.plab': MODEL.replace('exponential(service)', 'service') };
  const selected = await gradeFiles(setup, constant, 'out/answers.xlsx', '--metric', 'desk.utilization');
  expect(selected.submissions).toMatchObject([{ passed: true, marks: [{ metric: 'Desk.utilization' }] }]);
  for (const option of ['--metric=Desk.wait', '--variant=1.plab=9', '--variant=x.plab=1', '--match=Desk']) {
    expect(await gradeFiles(setup, constant, 'out/answers.xlsx', option)).toHaveProperty('error');
  }
});

test('a figure edited in the answer sheet replaces the key model for that metric', async () => {
  const setup = await withVariants('variant,service\n1,1\n');
  const [utilization] = setup.variantsResult.json().variants[0].figures;
  writeFileSync(setup.path('out', 'edited.csv'), `variant,Desk.utilization,Desk.wait.mean\n1,${utilization.mean},2\n`);
  const { submissions } = await gradeFiles(setup, { '1.plab': MODEL }, 'out/edited.csv');
  expect(submissions[0].marks).toMatchObject([{ mark: 'right' }, { mark: 'wrong', expected: { mean: 2 } }]);
});

test('a sheet of 20 replications without a key file is refined from the model files beside it', async () => {
  const model = MODEL.replace('4000 warmup 200', '200');
  const setup = await withVariants('variant,service\n1,1\n');
  const { cwd, path } = setup;
  mkdirSync(path('old'));
  let sheet = 'Variant,Parameters,Desk.wait.mean,Desk.wait.mean ±\n';
  for (const [index, service] of [1, 1.05].entries()) {
    const file = path('old', `${index + 1}.plab`);
    writeFileSync(file, withService(service, model));
    const run = await runProclab(['run', file, '--replications', '20', '--no-save', '--json'], { cwd });
    const { mean, halfWidth } = run.json().metrics['Desk.wait.mean'];
    sheet += `${index + 1},service = ${service},${mean},${halfWidth}\n`;
  }
  writeFileSync(path('old', 'answers.csv'), sheet);
  const files = { 'v1.plab': model, 'v2.plab': model };
  const gradeOutcomes = async () =>
    (await gradeFiles(setup, files, 'old/answers.csv')).submissions.map(({ outcome }) => outcome);
  expect(await gradeOutcomes()).toEqual(['passed', 'failed']);
  // A file that does not reproduce the sheet is not a key, and the sheet alone cannot separate the two variants.
  writeFileSync(path('old', '2.plab'), model);
  expect(await gradeOutcomes()).toEqual(['passed', 'undecided']);
});
