import { describe, expect, test } from 'vitest';
import { checkModelText } from '../../../../engine/frontends/plab/check.ts';
import { applyEdits } from '../../../../engine/base/diagnostic.ts';
import { createStatementFields } from '../../../../engine/frontends/plab/edits/statement-fields.ts';
import { parseModelText } from '../../../../engine/frontends/plab/syntax/parse.ts';
import { simulateModelText } from '../../../support/simulate.js';

/** At time 1, Desk and both lanes are busy, Desk has a queue of 1, Line has 1 member, and Spare is free. */
const createModel = (body) => `
resource Desk
resource Spare
resource Lane[2]
list Line
var counted = 0
level load = Desk.busy + Desk.queue
function isFull() = Desk.queue >= 1
function isCrowded() = isFull()
procedure Leave() { exit }
procedure Inspect() { if Desk.queue >= 1 { exit } }
procedure LeaveAbove(length) { if length >= 1 { exit } }
procedure Serve() { use Desk for 1 }
process Holder { use Desk for 10 }
process LaneHolder(k) { use Lane[k] for 10 }
process Member { wait in Line }
process Client { ${body} }
start Holder times 2
start LaneHolder(1)
start LaneHolder(2)
start Member
start Client at 1
`;

function countEndings(body) {
  const { metrics } = simulateModelText(createModel(body));
  return [metrics['Client.lost'], metrics['Client.finished'], metrics['Client.life.count']];
}

describe('an exit', () => {
  test.each([
    'if Desk.queue >= 1 { exit }; use Desk for 1',
    'if Desk.free == 0 { exit }; seize Desk; release Desk',
    'if Desk.busy > 0 { counted += 1; hold 1; exit }; hold 2; use Desk for 1',
    'if Desk.queue < 1 { use Desk for 1 } else { exit }',
    'if Desk.queue < 1 { use Desk for 1; exit } else if counted == 0 { exit }',
    'if Desk.queue >= 1 { if counted == 0 { exit } }; use Desk for 1',
    'if counted == 0 { if Desk.queue >= 1 { exit } }; use Desk for 1',
    'if Desk.queue >= 1 { choose { 1: exit } }; use Desk for 1',
    'if Desk.queue >= 1 { if counted > 0 { use Spare for 1; exit }; exit }; use Desk for 1',
    'use Spare for 1; if Desk.queue >= 1 { exit }; use Desk for 1',
    'if Line.size >= 1 { exit }; wait in Line',
    'if not Line.empty { exit }; put self into Line; passivate',
    'let k = shortest(Lane); if Lane[k].busy > 0 { exit }; use Lane[k] for 1',
    'if count(r.free > 0 for r in Lane) == 0 { exit }; use Lane[2] for 1',
    'let length = Desk.queue; let isLong = length >= 1; if isLong { exit }; use Desk for 1',
    'if load >= 2 { exit }; use Desk for 1',
    'if isCrowded() { exit }; use Desk for 1',
    'if Desk.queue >= 1 { Leave() }; Serve()',
    'Inspect(); use Desk for 1',
    'LeaveAbove(Desk.queue); use Desk for 1',
    'repeat 2 { if Desk.queue >= 1 { exit }; hold 1 }; use Desk for 1',
    'loop { if Desk.queue < 1 { break } else { exit } }; use Desk for 1',
    'exit lost',
    'use Spare for 1; EXIT LOST',
    'seize Desk timeout 1 else { exit }',
  ])('is lost in: %s', (body) => expect(countEndings(body)).toEqual([1, 0, 0]));

  test.each([
    'exit',
    'if counted == 0 { exit }; use Desk for 1',
    'if Desk.queue >= 1 { exit }; use Spare for 1',
    'if Desk.queue >= 1 { exit }; wait in Line',
    'if Desk.capacity == 1 { exit }; use Desk for 1',
    'if Desk.entries > 0 { exit }; use Desk for 1',
    'use Spare for 1; if Spare.queue == 0 { exit }; hold 1',
    'if Spare.free > 0 { use Spare for 1; exit }; use Desk for 1',
    'if Desk.queue >= 1 { use Spare for 1; exit }; use Desk for 1',
    'if Desk.queue >= 1 { if counted == 0 { use Spare for 1 }; exit }; use Desk for 1',
    'if Desk.queue >= 1 { counted += 1 }; if counted > 0 { exit }; use Desk for 1',
    'if Lane[1].busy > 0 { exit }; use Lane[2] for 1',
    'if counted == 0 { if Desk.queue >= 1 { exit } } else { use Desk for 1 }',
    'if counted == 0 { if Desk.queue >= 1 { exit }; exit }; use Desk for 1',
    'loop { if Line.empty { exit }; remove Line.first; hold 1 }',
    'if Line.size >= 1 { exit }; put new Member into Line',
    'Inspect(); use Spare for 1',
    'if Desk.queue >= 1 { exit finished }; use Desk for 1',
    'seize Desk timeout 1 else { exit finished }',
  ])('is finished in: %s', (body) => expect(countEndings(body)).toEqual([0, 1, 1]));

  test('leaves lost and finished available as names', () => {
    const { metrics } = simulateModelText(`counter lost; counter finished
      process P {
        if lost > 0 { exit }
        lost += 1
        finished = 2
        exit
        lost += 1
      }
      start P`);
    expect([metrics.lost, metrics.finished, metrics['P.finished']]).toEqual([1, 2, 1]);
  });

  test.each(['exit lots', 'exit lost finished', 'stop lost'])('is a syntax error in: %s', (body) => {
    expect(checkModelText(`process P { ${body} }`).model).toBeNull();
  });

  test('has a form field that changes between all three forms', () => {
    const forms = { automatic: 'exit', lost: 'exit lost', finished: 'exit finished' };
    const createText = (id) => `process P {\n  ${forms[id]} // comment\n}\n`;
    for (const id of Object.keys(forms)) {
      const tree = parseModelText(createText(id));
      const [field] = createStatementFields(tree, tree.declarations[0].body.items[0]);
      expect(field.selected.id).toBe(id);
      for (const option of field.options())
        expect(applyEdits(tree.text, field.choose(option.id))).toBe(createText(option.id));
    }
  });
});
