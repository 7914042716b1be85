import { expect, test } from 'vitest';
import { createTranslator } from '../../../engine/base/i18n/translator.ts';
import { compareWithPrintedReports, readReportFile } from '../../../engine/report/gpss/differences.ts';
import { buildStandardReportTables, formatStandardReport } from '../../../engine/report/gpss/standard-report.ts';
import { createGpssContainer } from '../../support/gpss-container.js';

const entity = { number: 10_000, retry: 0 };
const REPORT = {
  startTime: 0,
  endTime: 480,
  printed: true,
  names: [
    { name: 'DESK', value: 10_000 },
    { name: 'UNUSED', value: null },
  ],
  blocks: [{ type: 'GENERATE', label: 'DOOR', entries: 40, current: 2, retry: 0 }],
  facilities: {
    DESK: {
      ...entity,
      entries: 38,
      utilization: 0.75,
      averageTime: 9.4737,
      available: true,
      owner: 38,
      pending: 0,
      interrupted: 0,
      delay: 2,
    },
  },
  queues: {
    LINE_BEFORE_THE_DESK: {
      ...entity,
      max: 4,
      current: 2,
      entries: 40,
      zeroEntries: 10,
      averageContent: 0.5,
      averageTime: 6,
      averageNonZeroTime: 8,
    },
  },
  storages: {},
  tables: {
    STAY: {
      ...entity,
      mean: 15,
      sd: 2.5,
      classes: [
        { from: null, to: 10, frequency: 1, cumulativePercent: 25 },
        { from: 10, to: null, frequency: 3, cumulativePercent: 100 },
      ],
    },
  },
  userChains: {},
  transactionGroups: {},
  numericGroups: {},
  logicSwitches: {},
  savevalues: { LOST: 3 },
  savevalueDetails: { LOST: entity },
  matrices: { CELLS: { ...entity, dimensions: [1, 2], values: [5, 6] } },
  currentEvents: [],
  futureEvents: [
    {
      transaction: 38,
      priority: 0,
      time: 482.5,
      assemblySet: 38,
      current: 1,
      next: 2,
      parameters: [
        { name: '1', value: 7 },
        { name: 'KIND', value: 2 },
      ],
    },
  ],
};

const TEXT = `           START TIME           END TIME  BLOCKS  FACILITIES  STORAGES
                0.000            480.000     1        1          0


              NAME                       VALUE
          DESK                        10000.000
          UNUSED                      UNSPECIFIED


 LABEL              LOC  BLOCK TYPE     ENTRY COUNT CURRENT COUNT RETRY
DOOR                1    GENERATE            40             2       0


FACILITY         ENTRIES  UTIL.   AVE. TIME AVAIL. OWNER PEND INTER RETRY DELAY
 DESK                38    0.750       9.474  1       38    0    0     0      2


QUEUE              MAX CONT. ENTRY ENTRY(0) AVE.CONT. AVE.TIME   AVE.(-0) RETRY
 LINE_BEFORE_THE_DESK 4   2     40     10     0.500      6.000      8.000   0


TABLE              MEAN    STD.DEV.       RANGE           RETRY FREQUENCY CUM.%
 STAY             15.000    2.500                           0
                                       _  -       10.000             1    25.00
                                  10.000  -  _                       3   100.00


SAVEVALUE               RETRY       VALUE
 LOST                     0          3.000


MATRIX             RETRY  INDICES          VALUE
 CELLS               0
                          1 1              5.000
                          1 2              6.000


FEC XN   PRI         BDT      ASSEM  CURRENT  NEXT  PARAMETER    VALUE
    38    0         482.500     38      1      2       1          7.000
                                                    KIND          2.000`;

const compareText = (text, reports = [REPORT]) =>
  compareWithPrintedReports(readReportFile(createGpssContainer(text, 3258)), { reports })[0];

test('prints the columns at the offsets of GPSS World', () => expect(formatStandardReport(REPORT)).toBe(TEXT));

test('gives a table for each section with rows', () => {
  const tables = buildStandardReportTables({ reports: [REPORT] }, createTranslator('en'));
  expect(tables).toHaveLength(9);
  expect(tables.find(({ title }) => title === 'Tables').rows[1]).toEqual(['', '', '', '_ - 10.000', '', '1', '25.00']);
});

test('a truncated name, an omitted section and other spacing are not differences', () => {
  const text = TEXT.replace('LINE_BEFORE_THE_DESK', 'LINE_BEFORE_THE').split('FEC XN')[0].replaceAll('  ', '\t');
  expect(compareText(text.replace(/^\t{13}/gm, ' '.repeat(26))).differences).toEqual([]);
});

test('a change to the last digit of any real number is a difference', () => {
  for (const { 0: digits, index } of TEXT.matchAll(/\d+\.\d+/g)) {
    const end = index + digits.length;
    expect(compareText(`${TEXT.slice(0, end - 1)}9${TEXT.slice(end)}`).differences, digits).not.toEqual([]);
  }
  expect(compareText(TEXT.replace('9.474', '9.473')).differences).toEqual([
    { section: 'facilities', row: 'DESK', column: 'AVE. TIME', expected: '9.473', actual: '9.474' },
  ]);
});

test('lists a row that only one side has', () => {
  expect(compareText(TEXT.replace(' LOST ', ' GOOD ')).differences).toMatchObject([
    { row: 'LOST', expected: null },
    { row: 'GOOD', actual: null },
  ]);
});

test('compares with the closest report of the run', () => {
  expect(compareText(TEXT, [{ ...REPORT, endTime: 240 }, REPORT])).toMatchObject({ reportNumber: 2, differences: [] });
});

test('refuses a file with no report', () => expect(() => compareText('GENERATE 5')).toThrow('gpss-not-a-report'));
