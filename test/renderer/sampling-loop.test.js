import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { OBSOLETE_REQUEST_TIMEOUT_MS, SamplingLoop } from '../../renderer/screens/experiments/what-if/sampling-loop.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function createLoop() {
  const [requests, outcomes] = [[], []];
  const requestSlice = ({ scenario }, { signal }) => {
    const { promise, resolve, reject } = Promise.withResolvers();
    signal.addEventListener('abort', () => reject(new Error('cancelled')));
    requests.push({ scenario, signal, resolve, reject });
    return promise;
  };
  return { requests, outcomes, loop: new SamplingLoop(requestSlice, (outcome) => outcomes.push(outcome)) };
}

test.each(['resolve', 'reject'])(
  'an obsolete reply is discarded (%s), and only the latest scenario follows',
  async (settle) => {
    const { loop, requests, outcomes } = createLoop();
    for (const scenario of ['a', 'b', 'c']) loop.setPair({ scenario });
    requests[0][settle]({ isComplete: true });
    await vi.advanceTimersByTimeAsync(0);
    expect(outcomes).toEqual([]);
    for (const isComplete of [false, true]) {
      requests.at(-1).resolve({ isComplete });
      await vi.advanceTimersByTimeAsync(0);
    }
    expect(requests.map(({ scenario }) => scenario)).toEqual(['a', 'c', 'c']);
    expect(outcomes.map(({ pair }) => pair.scenario)).toEqual(['c', 'c']);
  },
);

test('a slow request is cancelled only once it is obsolete', async () => {
  const { loop, requests, outcomes } = createLoop();
  loop.setPair({ scenario: 'a' });
  await vi.advanceTimersByTimeAsync(10 * OBSOLETE_REQUEST_TIMEOUT_MS);
  expect(requests[0].signal.aborted).toBe(false);
  loop.setPair({ scenario: 'b' });
  await vi.advanceTimersByTimeAsync(10 * OBSOLETE_REQUEST_TIMEOUT_MS);
  expect(requests.map(({ signal }) => signal.aborted)).toEqual([true, false]);
  expect(outcomes).toEqual([]);
});
