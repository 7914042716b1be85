// The expected logs and times are worked out from the rules in the language reference.
import { describe, expect, test } from 'vitest';
import { buildProcessIndex } from '../../../engine/debugger/tables/process-index.ts';
import { ProcessReader } from '../../../engine/debugger/tables/processes.ts';
import { classifyLoads } from '../../../engine/experiment/advice/loads.ts';
import { checkModelText } from '../../../engine/frontends/plab/check.ts';
import { listMetrics } from '../../../engine/ir/metrics.ts';
import { Execution } from '../../../engine/simulator/execution.ts';
import { createSimulator } from '../../../engine/simulator/simulator.ts';
import { openSession } from '../debugger/support.js';
import { toggleField, typeInField } from '../frontends/plab/edits/forms.js';

const listErrorCodes = (text) => checkModelText(text).diagnostics.map(({ code }) => code);

/** Also checks that stepping gives the same replication. */
function runModel(text) {
  const { model, diagnostics } = checkModelText(text);
  expect(diagnostics).toEqual([]);
  const { replications, failure } = createSimulator(model).run({ first: 1, count: 1 });
  if (failure) return { failure };
  const [{ log, end, values, stuck }] = replications;
  const execution = new Execution(model).start();
  execution.moveTo(Infinity);
  expect(execution.result()).toMatchObject({ log, end, values, stuck });
  return { log, end, stuck, metrics: Object.fromEntries(listMetrics(model).map(({ name }, i) => [name, values[i]])) };
}

const createTrayModel = (body, arrivals = 'at [1, 2, 3, 4, 5]') => `list Rack of Tray; list Cart of Tray
process Tray { ${body} }
source Door ${arrivals} { start Tray }`;

describe('batch', () => {
  test('members resume in order of arrival, whatever their priorities', () => {
    const { log } = runModel(`list L of P
      process P(k) priority k { batch 3 in L { hold 1 }; print time, k }
      start P(0) at 1; start P(1) at 2; start P(2) at 3`);
    expect(log).toEqual(['4 0', '4 1', '4 2']);
  });

  test('a batch of batches runs the inner block once, and an incomplete batch is reported', () => {
    const { log, stuck } = runModel(
      createTrayModel('batch 2 in Rack { batch 2 in Cart { print "cart", self; hold 10 } }; print time, self'),
    );
    expect(log).toEqual(['cart Tray#1', '14 Tray#1', '14 Tray#3', '14 Tray#2', '14 Tray#4']);
    expect(stuck).toMatchObject([{ processes: ['Tray#5'], resource: 'Rack' }]);
  });

  test('an exit in the block ends every member', () => {
    const { metrics } = runModel(createTrayModel('batch 2 in Rack { batch 2 in Cart { exit lost } }'));
    expect(metrics).toMatchObject({ 'Tray.lost': 4, 'Tray.finished': 0, 'Tray.inside': 1 });
  });

  test.each([
    ['loop { batch 2 in Rack { break } }', ['jump-out-of-batch']],
    ['batch 2 in Rack { loop { break } }', []],
    ['batch 2 in Rack; wait in Rack', ['list-of-batch']],
    ['batch 2 in Rack; wait in Cart', []],
    ['take 1 from Rack timeout 2', ['timeout-without-else']],
    ['let batch = 1; let take = 2; take = batch; batch (take + 1) in Rack', []],
  ])('%s gives the diagnostics %j', (body, codes) => {
    expect(listErrorCodes(createTrayModel(body))).toEqual(codes);
  });

  test('procedures named batch and take are still called', () => {
    const { log } = runModel(`procedure batch(n) { print n }
      procedure take { print "take" }
      process P { batch(sum(abs(i) for i in 1..3)) // in all
      take }
      start P`);
    expect(log).toEqual(['6', 'take']);
  });

  test('a waiting member cannot be removed from the list', () => {
    expect(runModel(createTrayModel('remove Rack.first; batch 2 in Rack')).failure.code).toBe('member-of-batch');
  });

  test.each([
    [2.9, []],
    [3.1, ['Oven']],
  ])('a block that takes %d for three arrivals overloads %j', (duration, overloaded) => {
    const text = createTrayModel(`batch 3 in Rack { use Oven for ${duration} }`, 'rate 1');
    expect(classifyLoads(checkModelText(`run until 9\nresource Oven\n${text}`).model).overloaded).toEqual(overloaded);
  });
});

describe('take', () => {
  test('a timeout of the head lets the next taker be served in that instant', () => {
    const { log } = runModel(`list Bin of Part
      process Part { wait in Bin; print time, self }
      process Kit(n) { take n from Bin timeout 5 * (3 - n) else { print time, "timeout"; exit }; print time, self }
      start Kit(2); start Kit(1); start Part at 1`);
    expect(log).toEqual(['5 timeout', '5 Part#1', '5 Kit#2']);
  });

  test('a member that arrives at the timeout is in time', () => {
    const { log } = runModel(`list Bin of Part
      process Part { wait in Bin }
      process Kit { take 1 from Bin timeout 5 else { exit }; print time }
      start Kit; start Part at 5`);
    expect(log).toEqual(['5']);
  });
});

describe('drain', () => {
  const createDrainModel = (body, rest = '') => `run until 10 drain
    list L of Job
    process Job { ${body} }
    source Door every 2 { start Job }
    process Ticker { loop { hold 1 } }
    start Ticker
    ${rest}`;

  test.each([
    ['an endless background process', 'hold 2.5', '', 12.5],
    ['an empty system at the closing time', 'if time > 5 { exit }; hold 1', '', 10],
    ['a child of an arrival', 'start Child', 'process Child { hold 7 }', 17],
    ['an endless child', 'start Ticker', '', 10],
    ['a growing background population', 'passivate', 'process Maker { loop { new Ticker; hold 1 } }\nstart Maker', 10],
    ['a later shift', 'use R for 1', 'resource R capacity [0, 5] per 500', 501],
    ['shifts that never serve it', 'use R units 2 for 1', 'resource R capacity [0, 1] per 3', 10],
    ['failures of an idle resource', 'hold 2.5', 'resource R fails every 1 for 1', 12.5],
    ['a background server', 'wait in L', 'process Bus { loop { hold 400; take 1 from L } }\nstart Bus', 2000],
    ['a batch that never fills', 'batch 2 in L { hold 3.5 }', '', 11.5],
  ])('with %s', (_, body, rest, time) => {
    const { end, metrics } = runModel(createDrainModel(body, rest));
    expect(end).toEqual({ time, reason: 'drained' });
    expect(metrics['Job.created']).toBe(5);
    const execution = new Execution(checkModelText(createDrainModel(body, rest)).model).start();
    while (!execution.isOver) execution.move();
    expect(execution.result().end).toEqual(end);
  });

  test('stepping begins without simulating the whole run', () => {
    // The whole run has 10¹² activations.
    const { model } = checkModelText(createDrainModel('hold 1').replace('until 10', 'until 5e11'));
    const execution = new Execution(model).start();
    execution.moveTo(1000);
    expect([execution.moves, execution.isOver]).toEqual([1000, false]);
  });

  test('needs a horizon', () => {
    expect(listErrorCodes('run drain')).toEqual(['clause-needs-other']);
  });
});

test('the process table explains each wait, and names the next statement', () => {
  const { run } = openSession(`list Rack of Tray; list Bin of Tray
    process Tray { batch 2 in Rack timeout 9 { hold 5 }; print self }
    process Kit { take 2 from Bin }
    start Tray times 3; start Kit times 2`);
  while (run.kernel.clock.now === 0) run.execution.move();
  const processIndex = buildProcessIndex(run.execution);
  const rows = processIndex.live.map(new ProcessReader(run, processIndex).read);
  expect(
    Object.fromEntries(rows.map(({ name, why, next }) => [name, [...why.map(({ code }) => code), next?.text]])),
  ).toMatchObject({
    'Tray#2': ['following', 'print self'],
    'Tray#3': ['batching', 'batch-closes', 'hold 5'],
    'Kit#1': ['taking', undefined],
    'Kit#2': ['taking-behind', undefined],
  });
});

test('the forms edit the clauses', () => {
  expect(toggleField('run until 10 seed 2\n', 'drain')).toBe('run until 10 drain seed 2\n');
  expect(toggleField('run until 10 drain\n', 'drain')).toBe('run until 10\n');
  const text = toggleField(createTrayModel('batch 2 in Rack'), 'batchSteps');
  expect(typeInField(text, 'timeout', '5')).toContain('batch 2 in Rack timeout 5 {}');
});
