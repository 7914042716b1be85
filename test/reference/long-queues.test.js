import { expect, test } from 'vitest';
import { compileModel } from '../../engine/compiler/compile.ts';
import { checkModelText } from '../../engine/frontends/plab/check.ts';
import { compareWithReference } from './compare.js';

function expectAgreement(text) {
  expect(compareWithReference(text, { steps: 1e6 })).toEqual({ outcome: 'ended', difference: null });
}

test.each([
  ['stock >= need and Shop.free > 0', '<='],
  ['Shop.free > 0 and need == stock', '=='],
  ['open and (need + 1 < stock and Shop.queue == 0)', '<'],
  ['stock >= need and need > 1', 'own'],
  ['stock >= need or not open', 'own'],
  ['stock > 0 and need / stock <= 1', 'own'],
  ['stock >= need and 6 / stock > 0', 'own'],
])('`wait until %s` is classified as %s and agrees with the reference', (condition, kind) => {
  const text = `run until 60
var stock = 0
var open = true
resource Shop
process Customer(need) {
  self.priority = randint(0, 2)
  wait until ${condition} timeout 25 else { exit }
  print self.number
  stock = max(0, stock - need)
  use Shop for 0.5
}
source Door every randint(0, 1) { start Customer(randint(1, 5)) }
source Delivery every 1 { stock += 2; open = chance(0.7) }`;
  expectAgreement(text);
  expect(compileModel(checkModelText(text).model).plan.conditions).toEqual([kind]);
});

test.each([2, 5, 1000])('long queues of requests and holders keep their order with %i priorities', (priorityCount) => {
  expectAgreement(`run until 12
resource Pool capacity 60
process Job {
  loop {
    self.priority = randint(1, ${priorityCount})
    if chance(0.5) { use Pool preempt for exponential(1) } else { use Pool timeout 2 for 1 else { hold 0.1 } }
    print self.number
    hold exponential(0.2)
  }
}
start Job times 200`);
});
