import * as fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { analyseData } from '../../../engine/data/analyse.ts';
import { findTimeUnit } from '../../../engine/data/reading/headings.ts';
import { readTables } from '../../../engine/data/reading/table.ts';
import * as draws from '../../../engine/base/random/distributions.ts';
import { createStream } from '../base/random/theory.js';
import { createWorkbook, readSample } from './support.js';

const VALUES = [2.5, 1.4, 3, 0.5, 4.1, 2.2];
const CELLS = VALUES.map((value) => String(value).replace('.', ','));
const NAMES = ['Олег', 'Ірина', 'Максим', 'Петро', 'Марія', 'Софія'];
const formatRows = (formatRow) => CELLS.map(formatRow).join('\n');
const NUMBERED = `№;Час\n${formatRows((cell, i) => `${i + 1};${cell}`)}`;
const NAMED = `Клієнт;Час\n${formatRows((cell, i) => `${NAMES[i]};${cell}`)}`;
const SINGLE = `Час\n${CELLS.join('\n')}`;

async function expectValues(content, expected, choices) {
  const { values, ...problem } = await readSample(content, choices);
  expect(values ?? problem).toEqual(expected.map((value) => expect.closeTo(value, 9)));
}

describe('rows of statistics', () => {
  test.each([
    `${NUMBERED}\nЩось інше;9,9\nІ ще;0,1`,
    `${NUMBERED}\n\n;13,7\n;2,28`,
    `${NUMBERED}\n;2,283333`,
    `${NUMBERED}\n7;13,7`,
    `${NUMBERED}\nΣ;13,7\nx̄;2,28\nλ;0,44`,
    `${NUMBERED}\nM[x];2,28\nD[x];1,57`,
    `${NUMBERED}\nСума;13,7\nКвантиль 0,95;3,8`,
    `${NAMED}\nСереднє;2,3`,
    `${NAMED}\nРазом;14`,
    `${NAMED}\nМаксимум;4,1\nМінімум;0,5`,
    `${NAMED}\nЗагалом;13,7\nНа одного;2,28`,
    `${NAMED}\n;13,7`,
    `${SINGLE}\n13,7`,
    `${SINGLE}\n\n13,7\n2,28`,
    `${SINGLE}\n2,283333`,
    `${SINGLE}\nСереднє\n2,28`,
    `${SINGLE}\nСереднє: 2,28`,
    `Час;\n${formatRows((cell) => `${cell};`)}\n13,7;сума\n2,28;середнє`,
    `Клієнт;Час\n${formatRows((cell, i) => `Клієнт ${i + 1};${cell}`)}\nРозкид;7`,
    `Дата;Час\n${formatRows((cell) => `04.03.2024;${cell}`)}\nНайдовше;4,1`,
    '№;Час\n1;2,5\n2;1,4\n3;3\nЗа день;6,9\n1;0,5\n2;4,1\n3;2,2\nЗа день;6,8\nЗа два дні;13,7',
    '№;Час\nСереднє;2,28\n1;2,5\n2;1,4\n3;3\n4;0,5\n5;4,1\n6;2,2',
    `№;Час;;;\n1;2,5;;Середнє;2,28\n2;1,4;;Сума;13,7\n3;3\n4;0,5\n5;4,1\n6;2,2`,
  ])('are left out of %j', (text) => expectValues(text, VALUES));

  test.each([
    NAMED,
    '№;Час\n1;2,5\n2;1,4\n3;3\n4;0,5\n;4,1\n;2,2',
    '№;Час\n1;2,5\n2;1,4\n3;3\nб/н;0,5\n4;4,1\n5;2,2',
    '№;Час;Примітка\n1;2,5;\n2;1,4;середнє замовлення\n3;3;\n4;0,5;\n5;4,1;\n6;2,2;сума велика',
    'Час\n2,5\n1,4\n3\n0,5\n\n4,1\n2,2',
    'Час;Примітка\n2,5;\n1,4;\n3;\n0,5;\n4,1;довго\n2,2;',
  ])('are not found in %j', (text) => expectValues(text, VALUES));

  test('an ambiguous row is an error that `omit` or `keep` resolves', async () => {
    const text = `${NUMBERED}\n;4,1`;
    expect(await readSample(text)).toMatchObject({ problem: 'data:problem.row-unclear', line: 8 });
    await expectValues(text, VALUES, { omit: [8] });
    await expectValues(text, [...VALUES, 4.1], { keep: [8] });
  });

  test('an unlabelled list of statistics under a single column is reported as ambiguous', async () => {
    const text = `${SINGLE}\n4,1\n0,5\n1,6\n6\n1,3`;
    expect(await readSample(text)).toMatchObject({ problem: 'data:problem.row-unclear', line: 8 });
    await expectValues(text, VALUES, { omit: [8, 9, 10, 11, 12] });
  });

  test('fewer than 1 in 200 clean random columns lose a row or raise a question', async () => {
    const state = createStream('clean columns', 1);
    let failureCount = 0;
    for (let i = 0; i < 600; i++) {
      const [count, mean, digits] = [[6, 12, 40][i % 3], [2, 7, 30, 200, 4][i % 5], i % 4];
      const cells = Array.from({ length: count }, () => draws.exponential(state, 0, mean).toFixed(digits));
      if ((await readSample(`t\n${cells.join('\n')}`)).values?.length !== count) failureCount++;
    }
    expect(failureCount).toBeLessThan(3);
  }, 30_000);

  test('any labelled rows under numbered ones are left out', async () => {
    const tenths = fc.integer({ min: 1, max: 999 }).map((value) => value / 10);
    const footerRows = fc.array(fc.tuple(fc.stringMatching(/^[а-я]{4,9}$/), tenths), { maxLength: 6 });
    const property = fc.asyncProperty(fc.uniqueArray(tenths, { minLength: 8 }), footerRows, async (values, footer) => {
      const rows = [['№', 'Час'], ...values.map((value, i) => [i + 1, value]), ...footer];
      await expectValues(rows.map((row) => row.join(';')).join('\n'), values);
    });
    await fc.assert(property, { seed: 1, numRuns: 100 });
  });
});

describe('the default column', () => {
  test.each([
    `Клієнт;Час\n${formatRows((cell, i) => `${[1, 2, 5, 6, 9, 12][i]};${cell}`)}`,
    `Талон;Час\n${formatRows((cell, i) => `${[1041, 1047, 1052, 1060, 1061, 1077][i]};${cell}`)}`,
    `№;Час\n${formatRows((cell, i) => `${[1, 2, 2, 3, 5, 4][i]};${cell}`)}`,
    `День;№;Час\n${formatRows((cell, i) => `${i < 3 ? 1 : 2};${(i % 3) + 1};${cell}`)}`,
    `Каса;Час\n${formatRows((cell, i) => `${[1, 2, 2, 1, 2, 1][i]};${cell}`)}`,
    `Дата;Час\n${formatRows((cell, i) => `${i < 3 ? '04.03' : '05.03'};${cell}`)}`,
    formatRows((cell, i) => `${[1, 2, 4, 5, 6, 7][i]};${cell}`),
    `№;1;2;3;4;5;6\nЧас;${CELLS.join(';')}`,
    `Заміри\nЧас, хв;${CELLS.join(';')}`,
    '№;Час;№;Час\n1;2,5;4;1,4\n2;3;5;0,5\n3;4,1;6;2,2',
  ])('of %j holds the measurements', (text) => expectValues(text, VALUES));
});

describe('frequency tables', () => {
  const SAMPLE = [0, 1, 1, 1, 2, 2, 3, 3];
  const ROWS = '0;1\n1;3\n2;2\n3;2';

  test.each([
    `Число заявок;Частота ni\n${ROWS}`,
    `Число заявок;Кількість інтервалів\n${ROWS}\nРазом;8`,
    `Number of calls;Number of days\n${ROWS}\n;8`,
    `Value;Count\n${ROWS}`,
    `Заявок за хвилину;Кількість хвилин\n${ROWS}`,
    `k;Абсолютна частота\n${ROWS}`,
    'a;b;c\n0;1;0,125\n1;3;0,375\n2;2;0,25\n3;2;0,25',
    'Частота;Заявок\n1;0\n3;1\n2;2\n2;3',
    'xi;0;1;2;3\nni;1;3;2;2',
  ])('%j is expanded', (text) => expectValues(text, SAMPLE));

  test.each([`Заявок;Днів спостережено\n${ROWS}`, `a;b\n${ROWS}`, ROWS])(
    '%j is reported as ambiguous',
    async (text) => {
      expect((await readSample(text)).problem).toBe('data:problem.frequencies-unclear');
      await expectValues(text, SAMPLE, { frequencies: true });
      await expectValues(text, [1, 3, 2, 2], { frequencies: false, column: 2 });
    },
  );

  test.each(['День;Кількість заявок\n1;5\n2;3\n3;7\n4;2', 'Клієнт;Час\n0;5\n1;3\n2;7\n3;2'])(
    '%j holds measurements',
    (text) => expectValues(text, [5, 3, 7, 2]),
  );

  test.each(['Час;Клієнтів\n0-2;15\n2-4;22\n4-6;9', 'від;до;n\n0;2;15\n2;4;22\n4;6;9'])('%j is refused', async (text) =>
    expect((await readSample(text)).problem).toBe('data:problem.grouped'),
  );
});

describe('clock times', () => {
  const DURATIONS = [2.5, 1.75, 3, 0.5];

  test.each([
    'Service (mm:ss)\n02:30\n01:45\n03:00\n00:30',
    'Время, мин:сек\n2:30\n1:45\n3:00\n0:30',
    'Час\nхв:сс\n2:30\n1:45\n3:00\n0:30',
    'Тривалість, хв\n2:30\n1:45\n3:00\n0:30',
    'Час (хв.сс)\n2.30\n1.45\n3.00\n0.30',
    'Час (хв:сс)\n2:30:00\n1:45:00\n3:00:00\n0:30:00',
    'Час (хв:сс)\n0:02:30\n0:01:45\n0:03:00\n0:00:30',
    't\n2:30.0\n1:45.0\n3:00.0\n0:30.0',
    '№;хв;с\n1;2;30\n2;1;45\n3;3;0\n4;;30',
    '№;Час (хв:сс)\n1;2:30\n2;1:45\n3;3:00\n4;0:30\n;7:45',
  ])('%j are minutes and seconds', (text) => expectValues(text, DURATIONS));

  test('a workbook that took 2:30 for hours follows the heading, and one with seconds needs none', async () => {
    const createRows = (daySeconds, format) => DURATIONS.map((value) => [{ value: (value * 60) / daySeconds, format }]);
    await expectValues(await createWorkbook([['Час (хв:сс)'], ...createRows(1440, 'h:mm')]), DURATIONS);
    await expectValues(await createWorkbook([['Час'], ...createRows(86_400, 'mm:ss')]), DURATIONS);
  });

  test('durations without a unit are reported as ambiguous', async () => {
    const text = 'Час\n2:30\n1:45\n3:00\n0:30';
    expect((await readSample(text)).problem).toBe('data:problem.clock-unclear');
    await expectValues(text, DURATIONS, { notation: 'm:ss' });
    await expectValues(text, DURATIONS, { notation: 'h:mm', unit: 'h' });
  });

  const MINUTES = Array.from({ length: 20 }, (_, i) => 485 + 7 * i);
  test.each([
    ['0805', (hour, minute) => `${hour.padStart(2, '0')}${minute}`],
    ['805', (hour, minute) => `${hour}${minute}`],
    ['080500', (hour, minute) => `${hour.padStart(2, '0')}${minute}00`],
    ['8.05', (hour, minute) => `${hour}.${minute}`],
    ['8,05', (hour, minute) => String(Number(`${hour}.${minute}`)).replace('.', ',')],
  ])('times of day written as %s are recognised', (_, formatTime) => {
    const cells = MINUTES.map((time) => formatTime(String(Math.floor(time / 60)), String(time % 60).padStart(2, '0')));
    return expectValues(`Прихід\n${cells.join('\n')}`, Array(19).fill(7), { gaps: true });
  });

  test('other ascending numbers stay numbers, and a few that could be times are asked about', async () => {
    await expectValues(`t\n${MINUTES.join('\n')}`, MINUTES);
    const text = 't\n845\n851\n858\n904\n910';
    expect((await readSample(text, { gaps: true })).problem).toBe('data:problem.colon-unclear');
    await expectValues(text, [6, 7, 6, 6], { gaps: true, notation: 'h:mm' });
    await expectValues(text, [6, 7, 46, 6], { gaps: true, notation: 'number' });
  });
});

describe('observation periods', () => {
  const formatPeriod = (prefix, hour) =>
    ['00', '02', '05', '06'].map((minute) => `${prefix}${hour}:${minute}`).join('\n');

  test.each([
    `t\n${formatPeriod('04.03.2024 ', 16)}\n${formatPeriod('05.03.2024 ', 16)}`,
    `d;t\n${formatPeriod('2024-03-04;', 9)}\n${formatPeriod('2024-03-05;', 10)}`,
    `d;t\n${formatPeriod('03/04/2024;', 9)}\n${formatPeriod('04/04/2024;', 9)}`,
    `d;t\n${formatPeriod('Пн;', 9)}\n${formatPeriod('Вт;', 14)}`,
    `d;t\nПн${formatPeriod(';', 9)}\nВт${formatPeriod(';', 9)}`,
    `t\n${formatPeriod('', 9)}\n\n${formatPeriod('', 14)}`,
    `t\n${formatPeriod('', 16)}\n${formatPeriod('', 9)}`,
    `t\n${formatPeriod('', 9)}\n${formatPeriod('', 14)}`,
    'День;t\n1;0\n1;2\n1;5\n1;6\n2;1\n2;3\n2;6\n2;7',
  ])('the pause in %j is not an interval', (text) => expectValues(text, [2, 3, 1, 2, 3, 1], { gaps: true }));

  test.each([
    ['t\n23:50\n23:55\n23:58\n0:04\n0:10', [5, 3, 6, 6]],
    ['d;t\n04.03.2024;23:50\n04.03.2024;23:55\n04.03.2024;23:58\n05.03.2024;0:04\n05.03.2024;0:10', [5, 3, 6, 6]],
    ['d;t\n04.03.2024;9:00\n04.03.2024;9:10\n06.03.2024;9:10\n07.03.2024;8:10', [10, 2880, 1380]],
  ])('%j is one observation', (text, expected) => expectValues(text, expected, { gaps: true }));

  test('a mistyped moment is an error, and the periods can be turned off', async () => {
    const mistyped = 't\n9:00\n9:02\n9:05\n8:06\n9:08\n9:11\n9:15';
    expect(await readSample(mistyped, { gaps: true })).toMatchObject({
      problem: 'data:problem.not-ascending',
      line: 5,
    });
    const text = `t\n${formatPeriod('', 9)}\n${formatPeriod('', 14)}`;
    await expectValues(text, [2, 3, 1, 294, 2, 3, 1], { gaps: true, periods: false });
  });
});

describe('separators and decimal marks', () => {
  test.each([
    ['t\n1,25\n1.375\n2,5', [1.25, 1.375, 2.5]],
    ['t\n1.25\n1,375\n2.5\n3.1', [1.25, 1.375, 2.5, 3.1]],
    ['t\n98.340\n4.077\n1036.963', [98.34, 4.077, 1036.963]],
    ['t\n980,5\n1.375\n870', [980.5, 1375, 870]],
    ['125 130\n98 101\n140 99', [125, 130, 98, 101, 140, 99]],
    ['12 15 19\n14 11 13\n125 130', [12, 15, 19, 14, 11, 13, 125, 130]],
    ['t\n1 250\n980\n2 300', [1250, 980, 2300]],
    ['125 030\n140 122', [125_030, 140_122]],
    ['Came,Service\n7,5\n3,8\n9,4', [7, 3, 9]],
    ['No, Time\n1,5\n2,8\n3,4', [5, 8, 4]],
  ])('%j', (text, expected) => expectValues(text, expected));

  test.each([
    ['125 130\n140 122', 'space-unclear', { spaces: 'separator' }, [125, 130, 140, 122]],
    ['125 130\n140 122', 'space-unclear', { spaces: 'thousands' }, [125_130, 140_122]],
    ['Time,minutes per client\n2,5\n1,4\n3,1', 'comma-unclear', { decimal: ',' }, [2.5, 1.4, 3.1]],
    ['t\n5,5\n1.375\n400', 'mark-unclear', { decimal: '.' }, [5.5, 1.375, 400]],
  ])('%j is reported as ambiguous', async (text, code, choices, expected) => {
    expect((await readSample(text)).problem).toBe(`data:problem.${code}`);
    await expectValues(text, expected, choices);
  });
});

describe('units', () => {
  test.each([
    ['Service, s', 's'],
    ['Час обслуговування (сек.)', 's'],
    ['wait_sec', 's'],
    ['serviceSeconds', 's'],
    ['Время в минутах', 'min'],
    ['Час,хвилин на клієнта', 'min'],
    ['Loading min', 'min'],
    ['Время, час', 'h'],
    ['Час', null],
    ['Загальний час', null],
    ['Заявок за хвилину', null],
    ['Інтенсивність, 1/хв', null],
    ['Time of day', null],
    ['Каса C', null],
  ])('the unit of %j is %s', (heading, expected) => expect(findTimeUnit(heading)).toBe(expected));

  test.each(['t, с\n90\n30', '№;t\n;с\n1;90\n2;30', 'Заміри в секундах\nt\n90\n30'])('%j is converted', (text) =>
    expectValues(text, [1.5, 0.5], { unit: 'min' }),
  );

  test('numbers in an unknown unit are converted only once the user states it', async () => {
    await expectValues('t\n90\n30', [90, 30], { unit: 'min' });
    await expectValues('t\n90\n30', [1.5, 0.5], { unit: 'min', dataUnit: 's' });
  });
});

test('the preview of a long table has its ends and the line of a problem', async () => {
  const cells = Array.from({ length: 9000 }, (_, i) => (i === 5000 ? '2o' : (i * 37) % 101));
  const { preview } = await analyseData(`t\n${cells.join('\n')}`);
  expect(preview.rowCount).toBe(9000);
  expect(preview.rows.map(({ line }) => line).slice(199, 202)).toEqual([201, 5002, 8802]);
});

describe('workbooks', () => {
  const createRawWorkbook = (rowsXml) =>
    zipSync(
      {
        'xl/workbook.xml': strToU8('<workbook><sheets><sheet name="A &amp; B" r:id="r1"/></sheets></workbook>'),
        'xl/_rels/workbook.xml.rels': strToU8('<Relationships><Relationship Id="r1" Target="s.xml"/></Relationships>'),
        'xl/s.xml': strToU8(`<worksheet><sheetData>${rowsXml}</sheetData></worksheet>`),
      },
      { level: 0 },
    );

  test('a sheet of a million rows is read', async () => {
    const [table] = await readTables(createRawWorkbook('<row><c><v>7</v></c></row>'.repeat(1e6)));
    expect([table.sheet, table.rows.length, table.rows.at(-1)]).toEqual(['A & B', 1e6, { line: 1e6, cells: [7] }]);
  }, 60_000);

  test('an error cell is reported with its row number', async () => {
    const bytes = createRawWorkbook(
      '<row r="2"><c r="B2" t="inlineStr"><is><t>t</t></is></c></row><row r="3"><c r="B3"><f>1+1</f><v>2</v></c></row>' +
        '<row r="5"><c r="B5" t="e"><v>#DIV/0!</v></c></row><row r="6"><c r="B6"><v>3.5</v></c></row>' +
        '<row r="7"><c r="B7"><v>1</v></c></row>',
    );
    expect(await readSample(bytes)).toEqual({ problem: 'data:problem.not-a-number', line: 5, value: '#DIV/0!' });
  });
});
