// Saved runs must reproduce. If this fails while the examples are unchanged, the engine gives other results than it
// did: undo that, or raise ENGINE_VERSION and write the new file with `npm run test:node -- -u fingerprints`.
import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { examples } from '../../engine/base/examples.ts';
import { checkModelText } from '../../engine/frontends/plab/check.ts';
import { Execution } from '../../engine/simulator/execution.ts';
import { ENGINE_VERSION } from '../../engine/simulator/replication.ts';

const TRACED_MOVES = 20_000;

/**
 * Hashes the time and process of each activation in the first `TRACED_MOVES` moves of replication 1, then all its exact
 * metric values.
 */
function computeFingerprint(text) {
  const hash = createHash('sha256');
  const execution = new Execution(checkModelText(text).model).start();
  while (!execution.isOver && execution.moves < TRACED_MOVES) {
    execution.moveTo(execution.moves + 1);
    const { clock, getRowName: nameOf } = execution.kernel;
    if (execution.point === 'chosen') hash.update(`${clock.now} ${nameOf(clock.active)}\n`);
  }
  execution.moveTo(Infinity);
  return hash.update(execution.result().values.join()).digest('hex').slice(0, 16);
}

test('every example matches its fingerprint for this engine version', async () => {
  const lines = examples.map(({ id, model }) => `${computeFingerprint(model)} ${id}\n`);
  await expect(lines.join('')).toMatchFileSnapshot(`./fingerprints-${ENGINE_VERSION}.txt`);
});
