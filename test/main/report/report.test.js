import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { createTemporaryDirectory } from '../../support/directories.js';
import { BANK, runProclabInProcess } from '../../support/in-process.js';

const BY_HAND = readFileSync('resources/examples/by-hand/model.plab', 'utf8');

/** Saves a run for each of `runs`, and gives the bytes of the report on them all. */
async function generateReport(text, extension, { runs = [[]], args = [], modelName = 'model.plab' } = {}) {
  const directory = createTemporaryDirectory();
  const [model, out, db] = [modelName, `report.${extension}`, 'runs.db'].map((name) => join(directory, name));
  writeFileSync(model, text);
  for (const options of runs) await runProclabInProcess(['run', model, '--threads', '1', '--db', db, ...options]);
  const written = await runProclabInProcess([
    'report',
    ...runs.map((_, i) => String(i + 1)),
    '--out',
    out,
    '--db',
    db,
    ...args,
  ]);
  expect(written).toMatchObject({ status: 0, stderr: '' });
  return readFileSync(out);
}

const generateHtmlReport = async (text, options) => String(await generateReport(text, 'html', options));
const extractCells = (xml, row, cell) =>
  [...xml.matchAll(new RegExp(`<${row}>.*?</${row}>`, 'gs'))].map(([found]) =>
    found
      .split(`</${cell}>`)
      .slice(0, -1)
      .map((one) =>
        one
          .replace(/<(w:)?br\/?>/g, '\n')
          .replace(/<[^>]*>/g, '')
          .replaceAll('\u00a0', ' '),
      ),
  );

test('a report has the task, the course’s tables, the hand table, the results and the seed', async () => {
  const html = await generateHtmlReport(`// Find the wait\n// at the tellers.\n//\n// Then add one.\n${BANK}`, {
    runs: [['--seed', '7', '--set', 'tellers=3']],
  });
  const rows = extractCells(html, 'tr', 'td');
  expect(html).toContain('<p>Find the wait at the tellers.</p>\n<p>Then add one.</p>');
  expect(rows).toContainEqual(['tellers', '3']);
  expect(rows).toContainEqual(['Customer', '0', '', 'use Teller for exponential(2)']);
  expect(rows).toContainEqual(['Door', 'every exponential(1.5)', '∞', 'start Customer']);
  expect(rows.find((row) => row[1] === 'Teller.utilization')[2]).toMatch(/^0\.\d+ ± 0\.\d+$/);
  expect(html).toMatch(/5 replications.*seed 7\. ProcLab \d+\.\d+\.\d+, engine version \d/);
  expect(html.match(/<svg/g).length).toBeGreaterThanOrEqual(4);
  expect(html).not.toMatch(/<script|<link|src=|undefined|NaN/);
});

test('the listing has the values that the run used', async () => {
  const html = await generateHtmlReport(BANK, {
    runs: [['--set', 'tellers=4', '--set', 'Customer.priority=2', '--seed', '7']],
  });
  expect(html).toContain('run until 200 replications 5 seed 7\nparam tellers = 4');
  expect(html).toContain('process Customer priority 2');
  expect(html).not.toContain('tellers = 2');
});

test('an example’s task is left out once the run contradicts it', async () => {
  const text = readFileSync('resources/examples/tellers/model.plab', 'utf8');
  const generateReportWith = (assignment) =>
    generateHtmlReport(text, { runs: [['--until', '600', '--replications', '2', '--set', assignment]] });
  expect(await generateReportWith('tellers=4')).toContain('2.5 minutes on average');
  expect(await generateReportWith('service=2')).not.toContain('2.5 minutes on average');
});

test('the Word document has real tables, with the instants that a student works out by hand, and pictures', async () => {
  const files = unzipSync(await generateReport(BY_HAND, 'docx', { args: ['--lang', 'uk'] }));
  const xml = strFromU8(files['word/document.xml']);
  const rows = extractCells(xml, 'w:tr', 'w:tc');
  const header = rows.findIndex((row) => row[1] === 'СОАП');
  expect(rows.slice(header + 1, header + 11).map(([time]) => Number(time))).toEqual([0, 2, 3, 5, 7, 8, 9, 10, 13, 15]);
  expect(rows.find((row) => row[1] === 'Till.utilization')[2]).toBe('0,75');
  expect(xml).toContain('Покупці підходять до однієї каси');
  const pictures = Object.keys(files).filter((name) => name.endsWith('.png'));
  expect(pictures.length).toBeGreaterThanOrEqual(3);
  for (const name of pictures) expect(strFromU8(files[name].subarray(1, 4))).toBe('PNG');
});

test('the report on a comparison says what differs, and gives verdicts', async () => {
  const runs = [2, 4].map((tellers) => ['--set', `tellers=${tellers}`, '--replications', '20']);
  const rows = extractCells(await generateHtmlReport(BANK, { runs }), 'tr', 'td');
  expect(rows).toContainEqual(['tellers', '2', '4']);
  expect(rows.find(([name]) => name?.startsWith('Teller: mean wait')).at(-1)).toBe('lower');
});

test('a run that failed is reported with its cause', async () => {
  expect(await generateHtmlReport('var n = 0\nprocess P { hold 2; print 1 / n }\nstart P')).toContain(
    'Division by zero',
  );
});

test('markup and control characters in the user’s text stay text', async () => {
  const hostile = '<script>alert(1)</script> & </w:t>';
  const text = `// ${hostile}\nmodel "${hostile}" unit "<b>"\nvar x = 0\nprocess P { hold 1; x = 1; hold 1; print "${hostile}" }\nstart P`;
  const args = ['--task', `${hostile}\u0001`];
  expect(await generateHtmlReport(text, { args })).not.toMatch(/<script|<b>/);
  const xml = strFromU8(unzipSync(await generateReport(text, 'docx', { args }))['word/document.xml']);
  expect(xml).toContain('&lt;script&gt;alert(1)&lt;/script&gt; &amp; &lt;/w:t&gt;');
  expect(xml).not.toContain('\u0001');
});

test('a name of no known format is refused', async () => {
  const refused = await runProclabInProcess([
    'report',
    '1',
    '--out',
    'report.pdf',
    '--db',
    join(createTemporaryDirectory(), 'runs.db'),
  ]);
  expect(refused).toMatchObject({ status: 2, stderr: expect.stringContaining('.docx or .html') });
});

test('a comparison of GPSS runs has both standard reports, and a hand table of CEC and FEC', async () => {
  const text = 'Cut EQU 4\nGENERATE 10\nSEIZE Barber\nADVANCE Cut\nRELEASE Barber\nTERMINATE 1\nSTART 5';
  const html = await generateHtmlReport(text, { modelName: 'lab.gps', runs: [[], ['--set', 'Cut=6']] });
  // The barber is busy for 20 of 54 time units, and then for 30 of 56.
  expect(html).toMatch(/id="section-gpss".*0\.370.*0\.536.*id="section-comparison"/s);
  expect(html).toMatch(/<th[^>]*>CEC</);
});

test('an E-net without processes has no flowchart', async () => {
  const path = 'resources/examples/net-two-lines/model.plab';
  const html = await generateHtmlReport(readFileSync(path, 'utf8'), { args: ['--sections', 'scheme,flowcharts'] });
  expect(html).toContain('id="section-scheme"');
  expect(html).not.toContain('id="section-flowcharts"');
  const { status, stderr } = await runProclabInProcess(['diagram', path, '--kind', 'flowchart']);
  expect([status, stderr]).toEqual([1, expect.stringContaining('has no flowcharts')]);
});
