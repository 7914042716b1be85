/** Level and sample statistics that store every observation. */

const sumValues = (values) => values.reduce((sum, value) => sum + value, 0);
const findMinimum = (values) => (values.length ? values.reduce((a, b) => Math.min(a, b)) : NaN);
const findMaximum = (values) => (values.length ? values.reduce((a, b) => Math.max(a, b)) : NaN);

export function computeSampleStatistics(values) {
  const count = values.length;
  const mean = sumValues(values) / count;
  const sd = count > 1 ? Math.sqrt(sumValues(values.map((value) => (value - mean) ** 2)) / (count - 1)) : NaN;
  const zeros = values.filter((value) => value === 0).length;
  const sum = sumValues(values);
  return {
    count,
    sum,
    mean,
    sd,
    min: findMinimum(values),
    max: findMaximum(values),
    zeros,
    nonzeroMean: sum / (count - zeros),
  };
}

export class Statistics {
  #readers = new Map();
  /** Set by `watchLevels`. */
  getTime = () => 0;

  constructor() {
    this.reset();
  }

  reset() {
    this.samples = new Map();
    this.counts = new Map();
    this.histories = new Map();
  }

  watch(name, read) {
    this.#readers.set(name, read);
  }

  /** An instant has ended, and the state will stand for `duration`. */
  closeInstant(duration) {
    for (const [name, read] of this.#readers) {
      if (!this.histories.has(name)) this.histories.set(name, []);
      this.histories.get(name).push({ value: Number(read()), startTime: this.getTime(), duration });
    }
  }

  record(name, value) {
    if (!this.samples.has(name)) this.samples.set(name, []);
    this.samples.get(name).push({ value, time: this.getTime() });
  }

  increment(name) {
    this.counts.set(name, this.getCount(name) + 1);
  }

  getCount(name) {
    return this.counts.get(name) ?? 0;
  }

  #listValues(name) {
    return (this.samples.get(name) ?? []).map(({ value }) => value);
  }

  getSample(name) {
    return computeSampleStatistics(this.#listValues(name));
  }

  computeQuantile(name, order) {
    const sorted = this.#listValues(name).sort((a, b) => a - b);
    return sorted.find((_, i) => (i + 1) / sorted.length >= order) ?? NaN;
  }

  computeShareWithin(name, threshold) {
    const values = this.#listValues(name);
    return values.filter((value) => value <= threshold + 1e-12).length / values.length;
  }

  computeProbability(name, state) {
    const history = this.histories.get(name);
    const sumDurations = (entries) => sumValues(entries.map(({ duration }) => duration));
    if (sumDurations(history) === 0) return Number(history.at(-1).value === state);
    return sumDurations(history.filter(({ value }) => value === state)) / sumDurations(history);
  }

  getLevel(name) {
    const history = this.histories.get(name);
    const values = history.map(({ value }) => value);
    const area = sumValues(history.map(({ value, duration }) => value * duration));
    const span = sumValues(history.map(({ duration }) => duration));
    // Over no time at all, the mean is the one value that there was.
    return { mean: span > 0 ? area / span : values[0], min: findMinimum(values), max: findMaximum(values) };
  }
}
