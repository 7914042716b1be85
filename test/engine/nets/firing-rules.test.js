// Every expected value is worked out by hand from the rule that the test names.
import { describe, expect, test } from 'vitest';
import { simulateModelText } from '../../support/simulate.js';

const getRunLog = (text) => simulateModelText(text).log;

/** Puts one token with the attribute `n` into a place, at a time. */
const createArrival = (place, at, n = 0) => `
  place For${place}${at} tokens 1
  transition To${place}${at} type T from For${place}${at} to ${place} delay ${at} { token.n = ${n} }`;

const createReporter = (place) => `transition From${place} type T from ${place} { print time, "${place}", token.n }`;

describe('type T', () => {
  test('waits for all inputs, and copies the first one’s token, as the body left it, to all outputs', () => {
    const text = `token n; place A; place B; place C; place D
      ${createArrival('A', 1, 10)} ${createArrival('B', 4, 20)}
      transition Join type T from A, B to C, D delay 2 { token.n += 1 }
      ${createReporter('C')}; ${createReporter('D')}`;
    expect(getRunLog(text)).toEqual(['6 C 11', '6 D 11']);
  });

  test('waits for all outputs to be free, while a queue always is', () => {
    const text = `place A tokens 1; place Full tokens 1; place Queue queue tokens 3
      transition Clear type T from Full delay 5
      transition Move type T from A to Queue, Full delay 1 { print time }`;
    expect(getRunLog(text)).toEqual(['6']);
  });

  test('fires once at a time, oldest token first, and its token stays in the input through the delay', () => {
    const { log, metrics } = simulateModelText(`run until 10; token n; place Q queue
      ${createArrival('Q', 1, 3)} ${createArrival('Q', 2, 4)}
      transition Work type T from Q delay token.n { print time, token.n }`);
    expect(log).toEqual(['4 3', '8 4']);
    expect(metrics).toMatchObject({ 'Q.wait.sum': 3 + 6, 'Q.tokens.max': 2, 'Work.delay.mean': 3.5 });
    expect(metrics['Q.tokens.mean']).toBeCloseTo(9 / 10);
    expect(metrics['Work.utilization']).toBeCloseTo(7 / 10);
  });

  test('without inputs it makes a fresh token each time', () => {
    const text = `run until 5; token n; place A
      transition Make type T to A delay 2 { token.n += 1 }; ${createReporter('A')}`;
    expect(getRunLog(text)).toEqual(['2 A 1', '4 A 1']);
  });
});

describe('type Y', () => {
  const net = (inputs) => `token n; place A queue; place B queue; place C; place D
    ${createArrival('B', 1, 1)} ${createArrival('B', 2, 2)} ${createArrival('A', 3, 3)}
    transition Pick type Y from ${inputs} to C, D delay 4
    ${createReporter('C')}; ${createReporter('D')}`;

  test('takes the first marked input, keeps to it through the delay, and puts into all outputs', () => {
    expect(getRunLog(net('A, B'))).toEqual(['5 C 1', '5 D 1', '9 C 3', '9 D 3', '13 C 2', '13 D 2']);
  });

  test('passes over an input whose control refuses its first token', () => {
    expect(getRunLog(net('B if token.n != 2, A'))).toEqual(['5 C 1', '5 D 1', '9 C 3', '9 D 3']);
  });
});

describe('type X', () => {
  test('puts into the first free output, and waits when none is', () => {
    const { log } = simulateModelText(`place Q queue tokens 3; place A; place B
      transition Deal type X from Q to A, B delay 1
      transition UseA type T from A delay 10 { print time, "A" }
      transition UseB type T from B delay 3 { print time, "B" }`);
    expect(log).toEqual(['5 B', '9 B', '11 A']);
  });

  test('needs all inputs, and its controls read the first one’s token', () => {
    const text = `token n; place A; place B; place Low; place High
      ${createArrival('A', 1, 9)} ${createArrival('B', 2, 1)}
      transition Sort type X from A, B to Low if token.n < 5, High
      ${createReporter('Low')}; ${createReporter('High')}`;
    expect(getRunLog(text)).toEqual(['2 High 9']);
  });

  test('waits for the output that its control approves, though another is free', () => {
    const text = `place Inbox tokens 1; place A tokens 1; place B
      transition Sort type X from Inbox to A if true, B if false { print time }
      transition Clear type T from A delay 7`;
    expect(getRunLog(text)).toEqual(['7']);
  });
});

describe('type G', () => {
  const net = (outputs) => `token n; place A; place B; place C; place D
    ${createArrival('B', 1, 1)} ${createArrival('A', 2, 2)}
    transition Cross type G from A, B to ${outputs} delay 2
    transition UseC type T from C delay 10 { print time, "C", token.n }
    ${createReporter('D')}`;

  test('takes the first marked input, and puts into the first free output', () => {
    expect(getRunLog(net('C, D'))).toEqual(['5 D 2', '13 C 1']);
  });

  test('asks an output’s control about the token that it picked', () => {
    expect(getRunLog(net('C if token.n == 2, D'))).toEqual(['3 D 1', '15 C 2']);
  });
});

describe('type I', () => {
  const SERVE = 'transition Serve type I from Job, Alarm to Done, Handled delay 10 { print time, remaining }';
  const declarePlaces = ({ job = 'tokens 1', alarm = '', done = 'queue', handled = 'queue' } = {}) =>
    `token n; place Job ${job}; place Alarm ${alarm}; place Done ${done}; place Handled ${handled}\n`;

  test('left alone, delays the main token in full', () => {
    expect(getRunLog(declarePlaces() + SERVE)).toEqual(['10 0']);
  });

  test('on a break, moves both tokens with their own attributes, and gives the next a whole delay', () => {
    const { log, metrics } = simulateModelText(`${declarePlaces({ job: 'queue' })}
      ${createArrival('Job', 1, 1)} ${createArrival('Job', 2, 2)} ${createArrival('Alarm', 4, 9)}
      ${SERVE}; ${createReporter('Done')}; ${createReporter('Handled')}`);
    expect(log).toEqual(['4 7', '4 Done 1', '4 Handled 9', '14 0', '14 Done 2']);
    expect(metrics).toMatchObject({ 'Serve.firings': 2, 'Serve.delay.sum': 13 });
  });

  test('passes a lone break token at once, without the body', () => {
    const text = `${declarePlaces({ job: '' })} ${createArrival('Alarm', 4)}; ${SERVE}; ${createReporter('Handled')}`;
    expect(getRunLog(text)).toEqual(['4 Handled 0']);
  });

  test('breaks a main token that comes in the same instant as a lone break token', () => {
    expect(
      getRunLog(`${declarePlaces({ job: '' })} ${createArrival('Alarm', 4)} ${createArrival('Job', 4)}; ${SERVE}`),
    ).toEqual(['4 10']);
  });

  test('keeps a break token whose output is full, and it goes on breaking', () => {
    const { log, metrics } = simulateModelText(
      declarePlaces({ job: 'queue tokens 2', alarm: 'tokens 1', handled: 'tokens 1' }) + SERVE,
    );
    expect(log).toEqual(['0 10', '0 10']);
    expect(metrics).toMatchObject({ 'Alarm.wait.count': 0, 'Done.entries': 2 });
  });

  test('keeps a main token whose output is full, and lets the break token by', () => {
    const text = `${declarePlaces({ done: 'tokens 1' })} ${createArrival('Alarm', 4)}; ${SERVE}; ${createReporter('Handled')}
      transition Clear type T from Done delay 6`;
    expect(getRunLog(text)).toEqual(['4 Handled 0', '16 0']);
  });

  test('with a break at the very end of the delay, fires once or twice as the priorities say', () => {
    const countFirings = (priority) =>
      simulateModelText(`${declarePlaces()} place Once tokens 1; ${SERVE}
        transition Ring type T from Once to Alarm delay 10 priority ${priority}`).metrics['Serve.firings'];
    expect([countFirings(1), countFirings(-1)]).toEqual([1, 2]);
  });

  test('once in list I, goes before any priority in list S', () => {
    const text = `${declarePlaces()} place Once tokens 1; place Other tokens 1; ${SERVE}
      transition Urgent type T from Other delay 3 priority 5 { print time, "urgent" }
      transition Ring type T from Once to Alarm delay 3 priority 9`;
    expect(getRunLog(text)).toEqual(['3 7', '3 urgent']);
  });
});

describe('the order of firings', () => {
  test('at one instant, is by priority and then by who started first', () => {
    const text = ['A 0', 'B 2', 'C 0']
      .map((entry) => entry.split(' '))
      .map(
        ([name, priority]) => `place ${name} tokens 1
        transition T${name} type T from ${name} delay 1 priority ${priority} { print "${name}" }`,
      )
      .join('\n');
    expect(getRunLog(text)).toEqual(['B', 'A', 'C']);
  });

  test('after a firing, starts producers, consumers, the transition itself and then list R', () => {
    const text = `run until 2; var open = false
      place A tokens 1; place Q queue tokens 1; place Out queue; place Held tokens 1
      transition Waiter type Y from Held if open delay 1 { print time, "list R" }
      transition Middle type Y from A, Q to Out delay 1 { open = true; print time, "itself" }
      transition Consumer type T from Out delay 1 { print time, "consumer" }
      transition Producer type T to A delay 1 { print time, "producer" }`;
    expect(getRunLog(text)).toEqual(['1 itself', '2 producer', '2 consumer', '2 itself', '2 list R']);
  });

  test('list R is tested newest first', () => {
    const createWaiter = (place) =>
      `place ${place}; transition Pass${place} type Y from ${place} if open { print "${place}" }`;
    const text = `token n; var open = false; place Key tokens 1
      ${['A', 'B', 'C'].map(createWaiter).join('\n')}
      ${createArrival('B', 1)} ${createArrival('A', 2)} ${createArrival('C', 3)}
      transition Open type T from Key delay 5 { open = true }`;
    expect(getRunLog(text)).toEqual(['C', 'A', 'B']);
  });
});

test('a sample in a control is cached, so retesting does not bias the routing', () => {
  // A token bound for the slow output is tested again at every tick of `clock`.
  const { metrics } = simulateModelText(`var clock = 0; place Inbox queue tokens 10000; place Fast; place Slow
    stop when Inbox.tokens == 0
    transition Tick type T delay 1 { clock += 1 }
    transition Sort type X from Inbox to Fast if clock >= 0 and chance(0.3), Slow
    transition UseFast type T from Fast
    transition UseSlow type T from Slow delay 5`);
  const standardError = Math.sqrt((0.3 * 0.7) / 10000);
  expect(Math.abs(metrics['Fast.entries'] / 10000 - 0.3)).toBeLessThan(4 * standardError);
});

describe('segments', () => {
  const { log, metrics } = simulateModelText(`
    segment Stage(d) {
      var passed = 0
      place Inbox queue; place Out queue
      transition Work type T from Inbox to Out delay d { passed += 1; print time, d, passed }
    }
    segment Pair(d) { attach Stage(d) as A; attach Stage(2 * d) as B; link A.Out to B.Inbox }
    attach Pair(1) as P; attach Pair(10) as Q; link P.B.Out to Q.A.Inbox
    place Once tokens 1
    transition Go type T from Once to P.A.Inbox`);

  test('each copy has its own arguments and variables', () => {
    expect(log).toEqual(['1 1 1', '3 2 1', '13 10 1', '33 20 1']);
  });

  test('linked places are reported under both names', () => {
    expect(metrics).toMatchObject({ 'P.B.Out.wait.sum': 10, 'Q.A.Inbox.wait.sum': 10 });
  });
});

describe('with processes', () => {
  test('a process waits on a net, and opens a control in it', () => {
    const text = `var open = false; place Q queue tokens 2
      transition Work type Y from Q if open delay 2
      process Foreman { hold 5; open = true; wait until Work.firings == 2 and Q.tokens == 0; print time }
      start Foreman()`;
    expect(getRunLog(text)).toEqual(['9']);
  });

  test('a body starts a process, and both kinds share the activation list by priority', () => {
    const text = `place A tokens 1; place B
      process Job(p) priority p { hold 1; print "job", p }
      transition First type T from A to B { start Job(1); start Job(3) }
      transition Second type T from B delay 1 priority 2 { print "transition" }`;
    expect(getRunLog(text)).toEqual(['job 3', 'transition', 'job 1']);
  });

  test('a net and a process model of one queue give every customer the same times', () => {
    const data = 'param gap = [1, 2, 1, 7, 1, 1]; param need = [3, 1, 4, 2, 2, 1]; var made = 0; run until 30';
    const net = simulateModelText(`${data}; token n; place Tickets queue tokens 6; place Q queue
      transition Arrive type T from Tickets to Q delay gap[made + 1] { made += 1; token.n = made }
      transition Serve type T from Q delay need[token.n] { print time, token.n }`);
    const processes = simulateModelText(`${data}; resource Server
      process Customer(n) { use Server for need[n]; print time, n }
      process Door { for i in 1..6 { hold gap[i]; start Customer(i) } }
      start Door()`);
    expect(net.log).toEqual(['4 1', '5 2', '9 3', '13 4', '15 5', '16 6']);
    expect(processes.log).toEqual(net.log);
    expect(net.metrics['Serve.utilization']).toBeCloseTo(processes.metrics['Server.utilization'], 12);
    expect(net.metrics['Q.tokens.mean']).toBeCloseTo(processes.metrics['Customer.live.mean'], 12);
    expect(net.metrics['Q.wait.mean']).toBeCloseTo(processes.metrics['Customer.life.mean'], 12);
  });
});

test('the warm-up resets the statistics and keeps the tokens; a wait or delay across it counts in full', () => {
  const { metrics } = simulateModelText(`run until 14 warmup 4; place Q queue tokens 3
    transition Work type T from Q delay 3`);
  expect(metrics).toMatchObject({ 'Work.firings': 2, 'Work.delay.mean': 3, 'Q.wait.mean': 7.5, 'Q.entries': 0 });
  expect(metrics['Work.utilization']).toBeCloseTo(5 / 10);
  expect(metrics['Q.tokens.mean']).toBeCloseTo((2 * 2 + 1 * 3) / 10);
});
