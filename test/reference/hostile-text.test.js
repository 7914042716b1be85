import { afterEach, expect, test, vi } from 'vitest';
import { compileModel } from '../../engine/compiler/compile.ts';
import { checkModelText } from '../../engine/frontends/plab/check.ts';
import { listMetrics } from '../../engine/ir/metrics.ts';
import { toStringLiteral } from '../../engine/ir/names.ts';
import { createInitialInstance } from '../../engine/simulator/capacity.ts';
import { createSimulator } from '../../engine/simulator/simulator.ts';

/** Every kind of name that a model can declare, as `$0` to `$14`. */
const MODEL = `run until 10
param $0 = 2
var $1 = 0
resource $2
list $3 of $4
tally $5
function $6($7) = $7 + $0
procedure $8() { hold 1 }
process $4($9) {
  let $10 = $6($9)
  put self into $3
  use $2 for $10
  $8()
  $1 += self.$10
  record $10 in $5
  print self, $1
}
source $11 every 1 limit 2 { start $4(1) }
output $12 = $1 + $5.mean
place $13 tokens 1
transition $14 type T from $13 delay 1
`;

const NAMES = [
  ...['__proto__', 'constructor', 'prototype', 'toString', 'valueOf', 'hasOwnProperty', 'globalThis', 'eval'],
  ...['arguments', 'this', 'undefined', 'NaN', 'Math', 'kernel', "об'єкт"],
];

const STRINGS = [
  '"); throw 1; ("',
  "'; throw 1; '",
  '${throw1}`',
  '*/ throw 1 /*',
  '\\',
  '</script><b>',
  '=1+1',
  '$&{{x}}',
  'a\u2028b',
];

afterEach(() => vi.unstubAllGlobals());

/** Also returns the generated JavaScript, without its serial number. */
function runModel(text) {
  const { model, diagnostics } = checkModelText(text);
  expect(model, JSON.stringify(diagnostics)).not.toBeNull();
  const sources = [];
  const captureSource = (target, args) => (sources.push(...args), new target(...args));
  vi.stubGlobal('Function', new Proxy(Function, { construct: captureSource }));
  // A simulator may reuse a cached program, so the source is captured from a separate link.
  createInitialInstance(compileModel(model));
  vi.unstubAllGlobals();
  const [replication] = createSimulator(model, {}).run({ first: 1, count: 1 }).replications;
  const metrics = new Map(listMetrics(model).map(({ name }, i) => [name, replication.values[i]]));
  return { log: replication.log, metrics, source: sources.join('\n').replace(/instance \d+/g, '') };
}

const substituteNames = (getName) => MODEL.replace(/\$(\d+)/g, (_, i) => getName(Number(i)));

test.each([...NAMES.keys()])("JavaScript's own names are plain names, and change no generated code (%i)", (shift) => {
  const getName = (i) => NAMES[(i + shift) % NAMES.length];
  const { log, metrics, source } = runModel(substituteNames(getName));
  expect(log).toEqual([`${getName(4)}#1 3`, `${getName(4)}#2 6`]);
  expect(metrics.get(getName(12))).toBe(9);
  expect(metrics.get(`${getName(2)}.utilization`)).toBeCloseTo(0.6, 12);
  expect(source.length).toBeGreaterThan(1000);
  expect(source === runModel(substituteNames((i) => `plain${i}`)).source).toBe(true);
});

test.each(STRINGS)('the string %j is printed as it is, and changes no generated code', (string) => {
  const runPrintModel = (text) =>
    runModel(`model ${toStringLiteral(text)}\nprocess P { print ${toStringLiteral(text)}, 1 }\nstart P`);
  const { log, source } = runPrintModel(string);
  expect(log).toEqual([`${string} 1`]);
  expect(source === runPrintModel('plain').source).toBe(true);
});
