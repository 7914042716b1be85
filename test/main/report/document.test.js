import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { expect, onTestFinished, test, vi } from 'vitest';
import { outlineReport, writeReport } from '../../../main/report/write-report.ts';
import { currentThread } from '../../../main/runner/task.ts';
import { openStore } from '../../../main/store/store.ts';
import { createTemporaryDirectory } from '../../support/directories.js';
import { BANK, runProclabInProcess } from '../../support/in-process.js';

/** The response is exactly 3 + 2·a − a·b. */
const POLYNOMIAL = 'param a = 1\nparam b = 1\nprocess P { hold 1 }\nstart P\noutput y = 3 + 2 * a - a * b';

function createWorkspace(text) {
  const directory = createTemporaryDirectory();
  const [model, db] = ['model.plab', 'runs.db'].map((name) => join(directory, name));
  writeFileSync(model, text);
  async function runCommand(...args) {
    expect(await runProclabInProcess([...args, '--db', db])).toMatchObject({ status: 0, stderr: '' });
  }
  async function generateReport(extension, ...args) {
    const out = join(directory, `report.${extension}`);
    await runCommand('report', '--out', out, ...args);
    return readFileSync(out);
  }
  return {
    db,
    simulate: (command, ...args) => runCommand(command, model, '--threads', '1', ...args),
    generateHtml: async (...args) => String(await generateReport('html', ...args)),
    async generateDocx(...args) {
      const files = unzipSync(await generateReport('docx', ...args));
      return (part) => strFromU8(files[`word/${part}.xml`]);
    },
  };
}

const stripTags = (xml) => xml.replace(/<[^>]*>/g, '').replaceAll('\u00a0', ' ');
const extractTexts = (xml, tag) =>
  [...xml.matchAll(new RegExp(`<(${tag})(?: [^>]*)?>(.*?)</\\1>`, 'gs'))].map((match) => stripTags(match[2]));
const extractStyledTexts = (xml, style) =>
  [...xml.matchAll(new RegExp(`<w:pStyle w:val="(?:${style})"/>.*?</w:p>`, 'gs'))].map(([paragraph]) =>
    stripTags(paragraph.replace(/<w:instrText.*?<\/w:instrText>/g, '').replace(/<w:(tab|br)\/>/g, ' ')).trim(),
  );
const extractRow = (html, label) =>
  extractTexts(
    html.split('<tr>').find((row) => row.startsWith(`<td>${label}`)),
    'td',
  );

test('a Word report has a title page, filled contents, numbered captions, equations and only named styles', async () => {
  const { simulate, generateDocx } = createWorkspace(BANK);
  await simulate('run');
  const readPart = await generateDocx(
    ...['1', '--lang', 'uk', '--sections', 'title,contents,scheme,tables,gpss,theory,conclusions'],
    ...['--student', 'А & <Б>', '--course', '«Моделювання»', '--conclusions', 'Перший $& {{value}}\n\nДругий _{x}'],
  );
  const [xml, styles] = [readPart('document'), readPart('styles')];
  expect(extractStyledTexts(xml, 'Subtitle|TitleAuthor')).toEqual([
    'з дисципліни «Моделювання» на тему «Bank»',
    'Студент: А &amp; &lt;Б&gt;',
  ]);
  expect(extractStyledTexts(xml, 'TOC\\d')).toEqual([
    '1 Опис моделі 3',
    '1.1 Схема моделі 3',
    '1.2 Таблиці моделі 3',
    expect.stringMatching(/^2 Перевірка за теорією [45]$/),
    expect.stringMatching(/^Висновки [6-8]$/),
  ]);
  expect(extractStyledTexts(xml, '(Table|Figure)Caption').slice(0, 3)).toEqual([
    'Рисунок 1 — Схема моделі',
    'Таблиця 1 — Параметри',
    'Таблиця 2 — Таблиця станів процесів (ТСП)',
  ]);
  const paragraphs = extractStyledTexts(xml, 'BodyText');
  expect(paragraphs).toContain('Модель задано такими даними (таблиці 1–4).');
  expect(paragraphs.slice(-2)).toEqual(['Перший $&amp; {{value}}', 'Другий _{x}']);
  expect(xml).toMatch(/<m:oMath>.*<m:nary>.*<m:f>/);
  expect(xml).toContain('<w:pgSz w:w="11906" w:h="16838"');
  expect(xml.match(/<w:tblHeader\/>/g)).toHaveLength(xml.match(/"ReportTable"/g).length);
  expect(xml.replace(/<w:sdt>.*<\/w:sdt>/s, '')).not.toMatch(/<w:(b|i|sz|rFonts|jc|ind|spacing|shd|tblBorders)[ />]/);
  for (const [, id] of xml.matchAll(/<w:(?:p|r|tbl)Style w:val="(\w+)"/g))
    expect(styles).toContain(`w:styleId="${id}"`);
  expect(/<w:docDefaults>.*<\/w:docDefaults>/.exec(styles)[0]).toMatch(/Times New Roman.*<w:sz w:val="28"\/>.*uk-UA/);
  expect(styles).toMatch(/w:line="360" w:lineRule="auto"/);
  expect([1, 2].map((index) => readPart(`header${index}`).includes('PAGE'))).toEqual([false, true]);
});

test('the rows of a short table stay on one page, and those of a long one do not', async () => {
  const parameters = Array.from({ length: 30 }, (_, index) => `param p${index} = 1\n`).join('');
  const { simulate, generateDocx } = createWorkspace(`${parameters}process P { hold 1 }\nstart P\nstart P\nstart P`);
  await simulate('run');
  const xml = (await generateDocx('1', '--sections', 'tables'))('document');
  const [parameterRows, , arrivalRows] = xml.match(/<w:tbl>.*?<\/w:tbl>/gs).map((table) =>
    table
      .split('</w:tr>')
      .slice(1, -1)
      .map((row) => row.includes('<w:keepNext/>')),
  );
  expect(parameterRows).toEqual(Array(30).fill(false));
  expect(arrivalRows).toEqual([true, true, false]);
});

test('sections follow the given order, and those without content are omitted', async () => {
  const { simulate, generateHtml } = createWorkspace(BANK);
  await simulate('run');
  await simulate('run', '--set', 'tellers=3');
  const html = await generateHtml('1', '--run', '2', '--sections', 'results,task,gpss,listing,tables,conclusions');
  expect(extractTexts(html, 'h1')).toEqual(['1 Results of the run', '2 Description of the model']);
  expect(extractTexts(html, 'h2').slice(0, 3)).toEqual([
    '1.1 Run #1: Bank',
    '1.2 Run #2: Bank',
    '2.1 Listing of the model',
  ]);
  const numbers = extractTexts(html, 'figcaption').flatMap((caption) => /^Table (\d+)/.exec(caption)?.[1] ?? []);
  expect(numbers.map(Number)).toEqual(numbers.map((_, index) => index + 1));
});

test.each([
  // Erlang's C formula at a = 4/3, c = 2 gives 16/15.
  ['M/M/2', BANK, '1.067'],
  // With a = 4/3 the states 0 to 3 have the weights 1, 4/3, 8/9 and 16/27, so the queue is 16/103.
  [
    'M/M/2/3',
    BANK.replace('capacity tellers', 'capacity tellers queue 1').replace('(2) }', '(2) else { exit } }'),
    '0.1553',
  ],
  // ρ² / (2 (1 − ρ)) at ρ = 2/3.
  ['M/G/1', BANK.replace('tellers = 2', 'tellers = 1').replace('exponential(2)', '1'), '0.6667'],
])('the check against theory gives the mean queue of %s as an equation', async (system, text, expected) => {
  const { simulate, generateHtml } = createWorkspace(text);
  await simulate('run');
  const html = await generateHtml('1', '--sections', 'theory');
  expect(html).toContain(`system ${system},`);
  expect(extractTexts(html, 'math').find((formula) => formula.startsWith('Lq'))).toMatch(new RegExp(`=${expected},$`));
});

test('the check against theory accepts a long run, and rejects one that is all transient', async () => {
  const { simulate, generateHtml } = createWorkspace(BANK);
  await simulate('run', '--until', '20000', '--warmup', '500', '--replications', '10');
  await simulate('run', '--until', '5', '--replications', '100');
  const getVerdict = async (id) =>
    extractRow(await generateHtml(id, '--sections', 'theory'), 'Teller: mean queue').at(-1);
  expect([await getVerdict('1'), await getVerdict('2')]).toEqual(['yes', 'no']);
});

test('a sweep is reported with its question, its best scenario and the listing of that scenario', async () => {
  const { simulate, generateHtml } = createWorkspace(BANK);
  // Erlang's C formula gives mean waits of 1.6 for two tellers and 0.217 for three.
  const sweep = ['sweep', '--until', '2000', '--vary', 'tellers=2..4', '--minimize', 'tellers', '--where'];
  await simulate(...sweep, 'Teller.wait.mean <= 0.5');
  const html = await generateHtml('--experiment', '1');
  expect(html).toContain('Goal: minimise “tellers”.');
  expect(html).toContain('Teller: mean wait, min ≤ 0.5.');
  expect(html).toContain('Best scenario: tellers = 3.');
  expect(html).toContain('param tellers = 3');
  expect(html).not.toMatch(/Conclusions|undefined|NaN|report:/);
  await simulate(...sweep, 'Teller.wait.mean <= 0.001');
  expect(await generateHtml('--experiment', '1', '--sections', 'experiment')).not.toContain('Best scenario');
});

test('a design, a fitted curve and an optimisation share one document', async () => {
  const { simulate, generateHtml } = createWorkspace(POLYNOMIAL);
  await simulate('design', '--factor', 'a=0..2', '--factor', 'b=2..4', '--response', 'y');
  await simulate('sweep', '--vary', 'a=1..4', '--show', 'y', '--fit', 'line');
  await simulate('optimize', '--vary', 'a=1..3', '--maximize', 'y', '--seconds', '20');
  const html = await generateHtml(...['1', '2', '3'].flatMap((id) => ['--experiment', id]), '--sections', 'experiment');
  expect(extractTexts(html, 'h2')).toEqual([
    '1.1 Factorial experiment on a, b',
    '1.2 Sweep of a',
    '1.3 Optimisation of a',
  ]);
  // With a = 1 + x1 and b = 3 + x2 in the design, and b = 1 in the sweep.
  expect(extractTexts(html, 'math').slice(1)).toEqual(['y=2−1·x1−1·x2−1·x1·x2.', 'y=3+2·a−1·a·b.', 'y=3+1·a.']);
  expect(extractTexts(html, 'figcaption')).toContain('Figure 3 — Response surface. y');
  expect(html).toContain('Best scenario: a = 3.');
});

test('a preview after an edit of the text computes nothing, and one after a change to the run does', async () => {
  const { db, simulate } = createWorkspace(BANK);
  await simulate('run');
  const store = openStore(db);
  onTestFinished(() => store.database.close());
  const workers = { ...currentThread, run: vi.fn(currentThread.run) };
  const specification = { subjects: [{ kind: 'run', id: 1 }], language: 'en' };
  const { sections, defaultSections } = await outlineReport(specification, { store, workers });
  expect(sections.filter((id) => !defaultSections.includes(id))).toEqual(['details']);
  expect(sections).not.toContain('notes');
  expect(await writeReport({ ...specification, conclusions: 'Typed' }, 'html', { store, workers })).toContain('Typed');
  expect(workers.run).toHaveBeenCalledOnce();
  store.runs.label(1, { notes: 'A new note' });
  expect(await writeReport(specification, 'html', { store, workers })).toContain('A new note');
});

test.each([
  [['1', '--sections', 'title,summary'], 'no section “summary”'],
  [[], '--experiment'],
  [['--experiment', '9'], '9'],
])('report %j is a usage error', async (args, message) => {
  const directory = createTemporaryDirectory();
  const paths = ['--out', join(directory, 'report.html'), '--db', join(directory, 'runs.db')];
  const expected = { status: 2, stderr: expect.stringContaining(message) };
  expect(await runProclabInProcess(['report', ...args, ...paths])).toMatchObject(expected);
});
