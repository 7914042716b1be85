/** Small deterministic models whose expected values are worked out in the comments. */
import { expect, test } from 'vitest';
import { Execution } from '../../../engine/simulator/execution.ts';
import { getGpssReport, requireValidGpssModel, runGpssText } from '../../support/simulate-gpss.js';

const TIMER = 'GENERATE 100 ¦ TERMINATE 1 ¦ START 1';
/** One transaction that arrives at `time`. */
const formatArrival = (time, blocks, priority = 0) => `GENERATE ,,${time},1,${priority} ¦ ${blocks} ¦ TERMINATE`;
const formatModel = (...segments) => [...segments, TIMER].join(' ¦ ');

const STRING_CALLS = [
  ['Align("AB","12345",4)', '12AB5'],
  ['Place("AB","12",4)', '12 AB'],
  ['Catenate("Desk",7)', 'Desk7'],
  ['PolyCatenate("a","b","c","d")', 'abcd'],
  ['Copies("ab",3)', 'ababab'],
  ['Find("cd","abcd")', 3],
  ['Find("x","abcd")', 0],
  ['Left("abcd",3)', 'abc'],
  ['Right("abcd",3)', 'bcd'],
  ['Right("abcd",0)', ''],
  ['Substring("abcd",2,2)', 'bc'],
  ['Length(Trim("  Каса "))', 4],
  ['Uppercase(Word("one  two three",2))', 'TWO'],
  ['StringCompare("a","b")', -1],
  ['Value(String(2.5))+1', 3.5],
  ['Lowercase("AB")="ab"', 1],
  ['Catenate("x","y")=Left("xyz",2)', 1],
];

const CASES = {
  'string procedures compute values that compare by content': [
    formatModel(formatArrival(1, STRING_CALLS.map(([call], i) => `SAVEVALUE ${i + 1},(${call})`).join(' ¦ '))),
    { savevalues: Object.fromEntries(STRING_CALLS.map(([, expected], i) => [i + 1, expected])) },
  ],
  // Transaction 1 arrives at 2 with priority 3, and stays until 12.
  'queries read another transaction': [
    formatModel(
      formatArrival(2, 'ASSIGN 4,9 ¦ ADVANCE 10', 3),
      formatArrival(
        5,
        'SAVEVALUE 1,(QueryXNParameter(1,4)) ¦ SAVEVALUE 2,(QueryXNPriority(1)) ¦ SAVEVALUE 3,(QueryXNM1(1)) ¦ SAVEVALUE 4,(QueryXNExist(1))',
      ),
      formatArrival(20, 'SAVEVALUE 5,(QueryXNExist(1)) ¦ SAVEVALUE 6,(QueryXNAssemblySet(XN1))'),
    ),
    { savevalues: { 1: 9, 2: 3, 3: 2, 4: 1, 5: 0, 6: 3 } },
  ],
  'procedures and EQU names consume system numbers': [
    formatModel('RATE EQU 2 ¦ PROCEDURE TWICE(ARG) RETURN 2#ARG;', formatArrival(1, 'SEIZE DESK')),
    { facilities: { DESK: { number: 10_002 } } },
  ],
  // Arrivals 2 to 4 wait; the release at 4.5 wakes them, and the run ends before they test again.
  'a woken transaction counts in RETRY until it tests again': [
    'GENERATE 1 ¦ GATE NU DESK ¦ SEIZE DESK ¦ ADVANCE 3.5 ¦ RELEASE DESK ¦ TERMINATE 1 ¦ START 1',
    { facilities: { DESK: { owner: 0, retry: 3 } } },
  ],
  'a GENERATE with the limit 0 creates nothing': [
    formatModel('GENERATE 1,,,0 ¦ TERMINATE'),
    { blocks: [{ entries: 0 }, { entries: 0 }, { entries: 1 }, { entries: 1 }] },
  ],
  // 3 of 4 units are in use. The request for 3 waits, the later one for 1 enters at once, and the former enters at 11.
  'a request that fits passes a waiting one': [
    formatModel(
      'POOL STORAGE 4',
      formatArrival(1, 'ENTER POOL,3 ¦ ADVANCE 10 ¦ LEAVE POOL,3'),
      formatArrival(2, 'ENTER POOL,3 ¦ SAVEVALUE BIG,AC1'),
      formatArrival(3, 'ENTER POOL ¦ SAVEVALUE SMALL,AC1'),
    ),
    { savevalues: { BIG: 11, SMALL: 3 }, storages: { POOL: { entries: 7, max: 4, remaining: 0 } } },
  ],
  // The first is served 1–4 and 9–16, the preemptor 4–9, and the waiter from 16.
  'a preempted owner resumes before the delay chain': [
    formatModel(
      formatArrival(1, 'SEIZE CPU ¦ ADVANCE 10 ¦ RELEASE CPU ¦ SAVEVALUE OWNER,AC1'),
      formatArrival(2, 'SEIZE CPU ¦ SAVEVALUE WAITER,AC1 ¦ RELEASE CPU'),
      formatArrival(4, 'PREEMPT CPU,PR ¦ ADVANCE 5 ¦ RETURN CPU', 1),
    ),
    { savevalues: { OWNER: 16, WAITER: 16 }, facilities: { CPU: { entries: 3, averageTime: 5 } } },
  ],
  // The second preemptor waits on the pending chain until 7, and precedes the victim, which has 9 left at 9.
  'interrupt mode does not preempt a preemptor': [
    formatModel(
      formatArrival(1, 'SEIZE CPU ¦ ADVANCE 10 ¦ RELEASE CPU ¦ SAVEVALUE OWNER,AC1'),
      formatArrival(2, 'PREEMPT CPU ¦ ADVANCE 5 ¦ RETURN CPU'),
      formatArrival(3, 'PREEMPT CPU ¦ SAVEVALUE PENDING,AC1 ¦ ADVANCE 2 ¦ RETURN CPU'),
    ),
    { savevalues: { PENDING: 7, OWNER: 18 } },
  ],
  'PREEMPT redirects its victim and stores the residual time': [
    formatModel(
      formatArrival(1, 'SEIZE CPU ¦ ADVANCE 10 ¦ RELEASE CPU ¦ OUT SAVEVALUE REST,P1'),
      formatArrival(4, 'PREEMPT CPU,PR,OUT,1,RE ¦ ADVANCE 1 ¦ RETURN CPU', 1),
    ),
    { savevalues: { REST: 7 }, facilities: { CPU: { owner: 0, interrupted: 0 } } },
  ],
  'FUNAVAIL suspends the owner until FAVAIL': [
    formatModel(
      formatArrival(1, 'SEIZE CPU ¦ ADVANCE 10 ¦ RELEASE CPU ¦ SAVEVALUE DONE,AC1'),
      formatArrival(4, 'FUNAVAIL CPU ¦ ADVANCE 20 ¦ FAVAIL CPU'),
    ),
    { savevalues: { DONE: 31 } },
  ],
  'FUNAVAIL with CO lets the owner finish, and refuses the next': [
    formatModel(
      formatArrival(1, 'SEIZE CPU ¦ ADVANCE 10 ¦ RELEASE CPU ¦ SAVEVALUE DONE,AC1'),
      formatArrival(2, 'SEIZE CPU ¦ SAVEVALUE LATER,AC1'),
      formatArrival(4, 'FUNAVAIL CPU,CO ¦ ADVANCE 20 ¦ FAVAIL CPU'),
    ),
    { savevalues: { DONE: 11, LATER: 24 } },
  ],
  'SUNAVAIL refuses entry until SAVAIL': [
    formatModel(
      'POOL STORAGE 2',
      formatArrival(1, 'SUNAVAIL POOL ¦ ADVANCE 5 ¦ SAVAIL POOL'),
      formatArrival(2, 'ENTER POOL ¦ SAVEVALUE T,AC1'),
    ),
    { savevalues: { T: 6 } },
  ],
  // Serial numbers 1 to 3 are also the delays; all leave GATHER at 1 + 3, and one leaves ASSEMBLE.
  'SPLIT, GATHER and ASSEMBLE': [
    formatModel(
      formatArrival(
        1,
        'SPLIT 2,WORK,1 ¦ WORK ADVANCE P1 ¦ GATHER 3 ¦ SAVEVALUE TOTAL+,AC1 ¦ ASSEMBLE 3 ¦ SAVEVALUE OUT+,1',
      ),
    ),
    { savevalues: { TOTAL: 12, OUT: 1 } },
  ],
  'MATCH waits for a member of the same set': [
    formatModel(
      formatArrival(1, 'SPLIT 1,COPY ¦ ONE MATCH TWO ¦ SAVEVALUE T,AC1 ¦ TERMINATE ¦ COPY ADVANCE 7 ¦ TWO MATCH ONE'),
      formatArrival(2, 'TRANSFER ,TWO'),
    ),
    { savevalues: { T: 8 } },
  ],
  // P1 is 2, 0, 1 in order of arrival. BACK takes the greatest, and the others follow in ascending order.
  'a user chain ordered by a parameter': [
    formatModel(
      'GENERATE 1,,,3 ¦ ASSIGN 1,((AC1+1)@3) ¦ LINK LINE,P1 ¦ OUT SAVEVALUE DIGITS,(X$DIGITS#10+P1) ¦ TERMINATE',
      formatArrival(10, 'UNLINK LINE,OUT,1,BACK ¦ UNLINK LINE,OUT,ALL'),
    ),
    { savevalues: { DIGITS: 201 }, userChains: { LINE: { size: 0, max: 3, entries: 3, averageTime: 8 } } },
  ],
  // Members have P1 = 1 to 4. Those above 2 are removed, and the maximum of the rest is 2.
  groups: [
    formatModel(
      'GENERATE 1,,,4 ¦ ASSIGN 1,AC1 ¦ JOIN TEAM ¦ JOIN CODES,(AC1@2) ¦ ADVANCE 50 ¦ SAVEVALUE TOTAL+,P1 ¦ TERMINATE',
      formatArrival(
        10,
        'REMOVE G TEAM,ALL,,1,2 ¦ SCAN MAX TEAM,1,,1,2 ¦ SAVEVALUE TOP,P2 ¦ SAVEVALUE SIZE,GT$TEAM ¦ ALTER TEAM,ALL,1,100',
      ),
    ),
    {
      savevalues: { TOP: 2, SIZE: 2, TOTAL: 207 },
      transactionGroups: { TEAM: { size: 0 } },
      numericGroups: { CODES: { size: 2 } },
    },
  ],
  'SELECT, COUNT and indirect addressing': [
    formatModel(
      'INITIAL X1,5 ¦ INITIAL X2,3 ¦ INITIAL X3,9',
      formatArrival(
        1,
        'SELECT MIN 1,1,3,,X ¦ COUNT G 2,1,3,4,X ¦ SEIZE P1 ¦ SAVEVALUE LEAST,X*1 ¦ SAVEVALUE MANY,P2 ¦ SELECT NU 3,2,3 ¦ SAVEVALUE IDLE,P3',
      ),
    ),
    { savevalues: { LEAST: 3, MANY: 2, IDLE: 3 }, facilities: { 2: { entries: 1 } } },
  ],
  'a GATE waits for a logic switch, and a TEST for a block count': [
    formatModel(
      formatArrival(1, 'GATE LS DOOR ¦ SAVEVALUE OPENED,AC1 ¦ ADVANCE 2 ¦ GOAL SAVEVALUE 9,0'),
      formatArrival(2, 'TEST E N$GOAL,1 ¦ SAVEVALUE SEEN,AC1'),
      formatArrival(5, 'LOGIC S DOOR'),
    ),
    { savevalues: { OPENED: 5, SEEN: 7 } },
  ],
  'a woken transaction of higher priority moves first': [
    formatModel(
      formatArrival(1, 'GATE LS DOOR ¦ SAVEVALUE LAST,1', 5),
      formatArrival(2, 'LOGIC S DOOR ¦ SAVEVALUE LAST,2'),
    ),
    { savevalues: { LAST: 2 } },
  ],
  'DISPLACE, EXECUTE and a subroutine': [
    formatModel(
      formatArrival(1, 'ADVANCE 50 ¦ OUT SAVEVALUE REST+,P1'),
      formatArrival(
        11,
        'DISPLACE 1,OUT,1 ¦ TRANSFER SBR,SUB,5 ¦ EXECUTE SUB ¦ TERMINATE ¦ SUB SAVEVALUE CALLS+,1 ¦ TRANSFER P,5,1',
      ),
    ),
    { savevalues: { REST: 40, CALLS: 2 } },
  ],
  'functions, matrices and procedures': [
    formatModel(
      'RAMP FUNCTION P1,C2 ¦ 0,0/10,100 ¦ STAIR FUNCTION P1,D2 ¦ 2,7/5,8 ¦ GRID MATRIX ,2,3 ¦ INITIAL MX$GRID(2,3),6',
      'PROCEDURE FACTORIAL(NUM) BEGIN ¦ TEMPORARY ACC; ¦ ACC = 1; ¦ WHILE (NUM > 1) DO BEGIN ACC = ACC # NUM; NUM = NUM - 1; END; ¦ RETURN ACC; ¦ END;',
      formatArrival(
        1,
        'ASSIGN 1,3 ¦ SAVEVALUE 1,FN$RAMP ¦ SAVEVALUE 2,FN$STAIR ¦ MSAVEVALUE GRID-,2,3,1 ¦ SAVEVALUE 3,(FACTORIAL(MX$GRID(2,3))) ¦ SAVEVALUE 4,(4#ATN(1))',
      ),
    ),
    {
      savevalues: { 1: 30, 2: 8, 3: 120, 4: expect.closeTo(Math.PI, 14) },
      matrices: { GRID: { values: [0, 0, 0, 0, 0, 5] } },
    },
  ],
  // The values 1 to 5, in the classes ≤ 2, ≤ 4 and above.
  'a table has inclusive upper limits': [
    formatModel('TIMES TABLE AC1,2,2,3 ¦ GENERATE 1,,,5 ¦ TABULATE TIMES ¦ TERMINATE'),
    {
      tables: {
        TIMES: { mean: 3, sd: Math.sqrt(2.5), classes: [{ frequency: 2 }, { frequency: 2 }, { frequency: 1 }] },
      },
    },
  ],
  // Service runs 7–12, 14–19, …; from 10 to 20 the facility is busy for 2 + 5.
  'RESET restarts the counts from the current contents': [
    'GENERATE 7 ¦ SEIZE CPU ¦ ADVANCE 5 ¦ RELEASE CPU ¦ TERMINATE ¦ GENERATE 10 ¦ TERMINATE 1 ¦ START 1 ¦ RESET ¦ START 1',
    { startTime: 10, endTime: 20, facilities: { CPU: { entries: 2, utilization: expect.closeTo(0.7, 12) } } },
  ],
  'CLEAR restarts the clock, and OFF keeps savevalues': [
    'GENERATE 10 ¦ SAVEVALUE RUNS+,1 ¦ TERMINATE 1 ¦ START 5 ¦ CLEAR ¦ START 2 ¦ CLEAR OFF ¦ START 1',
    { startTime: 0, endTime: 10, savevalues: { RUNS: 3 } },
  ],
};

test.each(Object.entries(CASES))('%s', (_, [text, expected]) => {
  const report = getGpssReport(text);
  expect(report).toMatchObject(expected);

  // A traced run, restored from a snapshot, ends as the plain run does.
  const execution = new Execution(requireValidGpssModel(text)).start();
  execution.moveTo(12);
  const checkpoint = execution.checkpoint();
  execution.moveTo(Infinity);
  execution.restore(checkpoint);
  execution.moveTo(Infinity);
  expect(execution.result().gpss.reports.at(-1)).toEqual(report);
});

test.each([
  ['RELEASE CPU', 'gpss-not-owner'],
  ['DEPART LINE', 'gpss-negative-content'],
  ['ENTER POOL', 'gpss-undefined-entity'],
  ['ADVANCE (0-1)', 'gpss-bad-interval'],
  ['ADVANCE P1', 'gpss-no-parameter'],
  ['ADVANCE (QueryXNPriority(99))', 'gpss-no-transaction'],
  ['SAVEVALUE 1,(Copies("ab",5001))', 'gpss-string-limit'],
  ['ADVANCE (1/X1)', 'gpss-division-by-zero'],
  ['SEIZE X1', 'gpss-too-small'],
  ['TRANSFER ,NOWHERE', 'gpss-no-block'],
  ['ADVANCE (TRIANGULAR(1,1,2,3))', 'gpss-bad-arguments'],
])('%s fails with %s at its line', (block, code) => {
  expect(runGpssText(formatModel(formatArrival(1, block))).failure).toMatchObject({ code, line: 2, time: 1 });
});

test('opposite seizing orders are a deadlock, and the same order is not', () => {
  const listWarnings = (first, second) =>
    runGpssText(
      formatModel(
        formatArrival(1, 'SEIZE ONE ¦ ADVANCE 5 ¦ SEIZE TWO ¦ RELEASE ONE ¦ RELEASE TWO'),
        formatArrival(2, `SEIZE ${first} ¦ ADVANCE 5 ¦ SEIZE ${second} ¦ RELEASE ONE ¦ RELEASE TWO`),
      ),
    ).warnings;
  expect(listWarnings('TWO', 'ONE')).toMatchObject([{ code: 'deadlock', params: { time: 7 } }]);
  expect(listWarnings('ONE', 'TWO')).toEqual([]);
});

test('a run that runs out of events has a report and a warning', () => {
  const { gpss, warnings } = runGpssText('GENERATE 1,,,2 ¦ SEIZE CPU ¦ TERMINATE 1 ¦ START 2');
  expect(gpss.reports).toMatchObject([{ facilities: { CPU: { owner: 1, delay: 1 } } }]);
  expect(warnings).toMatchObject([
    { code: 'gpss-unfinished' },
    { code: 'stuck', line: 2, params: { resource: 'CPU' } },
  ]);
});
