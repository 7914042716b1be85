/** A single-server queue by Lindley's recurrence, independent of the engine, for tests of the statistics. */

/** Numbers in (0, 1): a counter, scrambled by multiplying and shifting. */
export function createGenerator(seed) {
  let state = seed;
  return () => {
    let bits = (state = (state + 0x9e3779b9) | 0);
    for (const factor of [0x85ebca6b, 0xc2b2ae35]) bits = Math.imul(bits ^ (bits >>> 15), factor);
    return (((bits ^ (bits >>> 16)) >>> 0) + 0.5) / 2 ** 32;
  };
}

export const createExponentialSampler = (random, mean) => () => -mean * Math.log(random());

/** The queue's length and the waits, in 400 windows up to `until`. */
export function simulateSingleServer(interval, service, until) {
  const width = until / 400;
  const queue = { width, sums: new Float64Array(400), weights: new Float64Array(400).fill(width) };
  const wait = { width, sums: new Float64Array(400), weights: new Float64Array(400) };
  for (let arrival = interval(), free = 0; arrival < until; arrival += interval()) {
    const start = Math.max(arrival, free);
    free = start + service();
    for (let i = Math.floor(arrival / width); i < 400 && i * width < start; i++) {
      queue.sums[i] += Math.min(start, (i + 1) * width) - Math.max(arrival, i * width);
    }
    if (start >= until) continue;
    wait.sums[Math.floor(start / width)] += start - arrival;
    wait.weights[Math.floor(start / width)]++;
  }
  return { queue, wait };
}
