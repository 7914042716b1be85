/** Metrics by period, computed afterwards from the stored history of a replication. */
import { listMetrics } from '../../../engine/ir/metrics.ts';
import { computeSampleStatistics } from './statistics.js';

const TOLERANCE = 1e-9;

/** Returns, for each period from the one in which the warm-up ends, its level and sample metrics and its distribution queries by name. */
export function computePeriodMetrics({ model, statistics, now }) {
  const { period: length, until, warmup } = model.settings;
  const getIndex = (time) => Math.floor(time / length + TOLERANCE);
  const getInstantIndex = (time) => (time === until ? Math.ceil(time / length - TOLERANCE) - 1 : getIndex(time));

  function computeLevel(name, index) {
    const entries = statistics.histories.get(name).map(({ value, startTime, duration }) => ({
      value,
      beginsHere: getInstantIndex(startTime) === index,
      overlap: Math.max(0, Math.min(startTime + duration, (index + 1) * length) - Math.max(startTime, index * length)),
    }));
    const area = entries.reduce((sum, { value, overlap }) => sum + value * overlap, 0);
    const duration = entries.reduce((sum, { overlap }) => sum + overlap, 0);
    const present = entries.filter(({ overlap, beginsHere }) => overlap > TOLERANCE || beginsHere);
    const values = present.map(({ value }) => value);
    const computeShare = (weight) => (duration > TOLERANCE ? weight / duration : NaN);
    return {
      mean: computeShare(area),
      min: Math.min(...values),
      max: Math.max(...values),
      probability: (state) =>
        computeShare(entries.reduce((sum, { value, overlap }) => sum + (value === state ? overlap : 0), 0)),
    };
  }

  function computeSample({ name, subjectKind, aspect, index: subjectIndex }, index) {
    const ownName = subjectKind === 'place' ? `${model.places[subjectIndex].name}.${aspect}` : name;
    const observations = (statistics.samples.get(ownName) ?? []).filter(
      ({ value, time }) =>
        Math.min(getInstantIndex(time), getIndex(subjectKind === 'tally' ? time : time - value)) === index,
    );
    const values = observations.map(({ value }) => value).sort((a, b) => a - b);
    return {
      ...computeSampleStatistics(values),
      quantile: (order) => values.find((_, i) => (i + 1) / values.length >= order) ?? NaN,
      within: (threshold) => values.filter((value) => value <= threshold + 1e-12).length / values.length,
    };
  }

  const metrics = listMetrics(model).filter(({ measure }) => measure.shape !== 'number');
  const measures = new Map(metrics.map(({ measure }) => [measure.name, measure]));
  const queries = model.outputs.filter(({ value }) => value.query?.argument.kind === 'literal' && !value.cell);
  return Array.from({ length: getInstantIndex(now) - getIndex(warmup) + 1 }, (_, row) => {
    const index = getIndex(warmup) + row;
    const byMeasure = new Map();
    const computeMeasure = (measure) =>
      measure.shape === 'level' ? computeLevel(measure.name, index) : computeSample(measure, index);
    const getFigures = (measure) => byMeasure.getOrInsertComputed(measure, computeMeasure);
    return new Map([
      ...metrics.map(({ name, measure, figure }) => [name, getFigures(measure)[figure]]),
      ...queries.map(({ name, value: { names, query } }) => [
        name,
        getFigures(measures.get(names[0]))[query.name](query.argument.value),
      ]),
    ]);
  });
}
