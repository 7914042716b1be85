import { describe, expect, test } from 'vitest';
import { examples } from '../../../engine/base/examples.ts';
import { Session } from '../../../engine/debugger/session.ts';
import { SchemeReader } from '../../../engine/diagram/live/read-state.ts';
import { needsObservation } from '../../../engine/diagram/model/draw.ts';
import { createInput, listEdges } from './support.js';

/** Omits the edge inside each station. */
const listTransfers = (text) => listEdges(text).filter((edge) => !/^queue .* > channel/.test(edge));
const createModel = (declarations, body) =>
  `run until 900\n${declarations}\nprocess Job { ${body} }\nsource Door every 5 { start Job }`;

describe('a computed subscript', () => {
  test('in a loop over a variable table gives an arc for each step of each row', () => {
    const text = createModel(
      'var route = [[3, 1, 4], [2, 3, 5]]\nresource M[5]',
      'let kind = randint(1, 2); for step in 1..3 { use M[route[kind][step]] for 1 }',
    );
    expect(listTransfers(text)).toEqual([
      'branch M[route[kind][step]] > queue M[2]',
      'branch M[route[kind][step]] > queue M[3]',
      'channel M[1] > queue M[4]',
      'channel M[2] > queue M[3]',
      'channel M[3] > queue M[1]',
      'channel M[3] > queue M[5]',
      'channel M[4] > exit Exit',
      'channel M[5] > exit Exit',
      'source Door > branch M[route[kind][step]]',
    ]);
  });

  test('pairs the cells that one process uses, also in a large array', () => {
    const text = createModel(
      'resource A[3]\nresource B[20]',
      'let k = randint(1, 2); use A[k] for 1; seize B[5 * k]; hold 1; release B[5 * k]',
    );
    expect(listTransfers(text)).toEqual([
      'branch A[k] > queue A[1]',
      'branch A[k] > queue A[2]',
      'channel A[1] > queue B[5]',
      'channel A[2] > queue B[10]',
      'channel B[10] > exit Exit',
      'channel B[5] > exit Exit',
      'source Door > branch A[k]',
    ]);
    expect(listEdges(text)).toContain('queue A[3] > channel A[3]');
  });

  test('keeps its branch if the choices are independent', () => {
    const text = createModel('resource A[2]\nresource B[2]', 'use A[randint(1, 2)] for 1; use B[randint(1, 2)] for 1');
    expect(listTransfers(text).filter((edge) => edge.startsWith('channel A'))).toEqual([
      'channel A[1] > branch B[randint(1, 2)]',
      'channel A[2] > branch B[randint(1, 2)]',
    ]);
  });

  test.each([
    ['fails', 'use A[k] for 1; use A[k + 5] for 1'],
    ['stalls', 'use A[k] for 1; k = spin(60)'],
  ])('leads to every cell if the run %s', (_, body) => {
    const declarations = 'var k = 1\nresource A[2]\nfunction spin(n) = if n == 0 then 1 else spin(n - 1) + spin(n - 1)';
    expect(listTransfers(createModel(declarations, body))).toContain('branch A[k] > queue A[2]');
  });

  test('is observed in a run that would be very long', () => {
    const text = createModel('var k = 2\nresource A[2]', 'use A[k] for 1').replace('900', '1e12 drain');
    expect(listTransfers(text)).toContain('source Door > queue A[2]');
  });
});

test('only the example with a computed subscript needs a run', () => {
  const computed = examples.filter(({ model: text, language }) =>
    needsObservation(createInput(text, language).model, text, 'scheme'),
  );
  expect(computed.map(({ id }) => id)).toEqual(['shortest-queue']);
});

describe('GPSS', () => {
  const listGpssEdges = (blocks, kind = 'scheme') => listEdges(`${blocks.join('\n')}\nSTART 1`, kind, 'gpss');

  test('indirect addressing gives a station for each entity', () => {
    const blocks = ['GENERATE 3', 'SELECT MIN 1,1,2,,QC', 'QUEUE P1', 'SEIZE *1', 'DEPART P1', 'ADVANCE 4'];
    expect(listGpssEdges([...blocks, 'RELEASE *1', 'TERMINATE 1'])).toEqual([
      'branch P1 > queue 1',
      'branch P1 > queue 2',
      'channel 1 > exit Exit',
      'channel 2 > exit Exit',
      'queue 1 > channel 1',
      'queue 2 > channel 2',
      'source t = 3 > branch P1',
    ]);
  });

  test('a transaction is shown in the station that its parameter selects', () => {
    const blocks = 'ASSIGN 1,(7+XN1@2)\nSEIZE P1\nADVANCE 50\nRELEASE P1';
    const text = `GENERATE 1,,,4\n${blocks}\nTERMINATE 1\nSTART 4`;
    const session = new Session(createInput(text, 'gpss').model, { text, language: 'gpss' });
    session.go({ kind: 'time', value: 5 });
    const { tokens } = new SchemeReader(session).readState();
    const locations = tokens.toSorted((a, b) => a.name.localeCompare(b.name)).map(({ node }) => node);
    expect(locations).toEqual(['channel:8', 'channel:7', 'channel:8', 'channel:7']);
  });

  test('a computed transfer goes where the run went, and a subroutine returns', () => {
    const main = ['GENERATE 3', 'TRANSFER SBR,SUB,2', 'TRANSFER ,P1', 'NEVER TERMINATE 2', 'TAKEN TERMINATE 1'];
    expect(listGpssEdges([...main, 'SUB ASSIGN 1,TAKEN', 'TRANSFER P,2,1'], 'flowchart')).toEqual([
      'GENERATE 3 > TRANSFER SBR,SUB,2',
      'SUB: ASSIGN 1,TAKEN > TRANSFER P,2,1',
      'TRANSFER ,P1 > TAKEN: TERMINATE 1',
      'TRANSFER P,2,1 > TRANSFER ,P1',
      'TRANSFER SBR,SUB,2 > SUB: ASSIGN 1,TAKEN',
    ]);
  });

  test('an unlinked transaction leaves its chain', () => {
    const blocks = ['GENERATE 3', 'LINK WAIT,FIFO', 'OUT TERMINATE', 'GENERATE 9', 'UNLINK WAIT,OUT,1', 'TERMINATE 1'];
    expect(listGpssEdges(blocks)).toEqual(
      expect.arrayContaining(['action UNLINK WAIT,OUT,1 > queue WAIT', 'queue WAIT > exit OUT']),
    );
  });
});
