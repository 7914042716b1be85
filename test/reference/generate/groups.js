/** Random `batch` and `take` statements. A batch has lists of its own; a taker also shares those of other statements. */
import { generateDuration, generateList } from './expressions.js';
import { generateBlock, generateTimeout, generateTrace, withElse, wrapInBraces } from './statements.js';

export const GROUP_DECLARATIONS = ['list Rack[2] of process', 'list Bin of process'];

const generateCount = (g) => g.pick(['1', '2', '2', '3', '1 + k % 3', `${g.crowd + 1}`]);

function generateBatch(g) {
  const timeout = g.maybe(0.6, () => ` timeout ${generateDuration(g)}`);
  const head = `batch ${generateCount(g)} in Rack[${g.pick(['1', '2', '1 + k % 2'])}]${timeout}`;
  return g.depth < 3 && g.chance(0.6) ? wrapInBraces(head, [...generateTrace(g), ...generateBlock(g, 2)]) : [head];
}

function generateTake(g) {
  const timeout = generateTimeout(g);
  const list = g.has.lists && g.chance(0.4) ? generateList(g) : 'Bin';
  return withElse(g, `take ${generateCount(g)} from ${list}${timeout}`, { required: !!timeout });
}

export function generateGroupStatement(g) {
  return g.createExclusiveFields(
    !g.has.interrupts && (() => generateBatch(g)),
    () => generateTake(g),
    () => [g.pick(['wait in Bin', 'wait in Bin', 'put self into Bin'])],
  );
}
