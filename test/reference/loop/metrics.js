/** The levels observed during a run, and the final metrics. */
import { listMeasures, listMetrics } from '../../../engine/ir/metrics.ts';
import { ModelError } from './arithmetic.js';

function getResourceLevel({ aspect, part }, resource, model) {
  if (aspect === 'queue')
    return resource.queue.filter(({ process }) => !part || process.type === model.processTypes[part.index]).length;
  if (part?.kind === 'unit') return resource.held.some((unit) => unit.number === part.index);
  if (part) return resource.held.filter((unit) => unit.process.type === model.processTypes[part.index]).length;
  return aspect === 'utilization' ? Math.max(resource.capacity, resource.busy + resource.down) : resource[aspect];
}

/** A `utilization` is watched too: a unit's or a transition's as 0 or 1, a resource's as its denominator. */
const LEVELS = {
  process: ({ index }, simulation) => simulation.countLiveProcesses(simulation.model.processTypes[index]),
  resource: (measure, simulation) =>
    getResourceLevel(measure, simulation.resources[measure.index][measure.cell], simulation.model),
  list: ({ index, cell }, simulation) => simulation.lists[index][cell].members.length,
  variable: ({ index, cell }, simulation) => simulation.variables[index][cell],
  level: ({ index }, simulation) => simulation.evaluateGlobal(simulation.model.levels[index].value),
  place: ({ index }, simulation) => simulation.net.places[index].tokens.length,
  transition: ({ index }, simulation) => simulation.net.transitions[index].firing !== null,
};

export function watchLevels(simulation) {
  simulation.statistics.getTime = () => simulation.now;
  for (const measure of listMeasures(simulation.model)) {
    if (measure.shape === 'level' || measure.aspect === 'utilization') {
      simulation.statistics.watch(measure.name, () => LEVELS[measure.subjectKind](measure, simulation));
    }
  }
}

function computeMetric({ measure, figure }, simulation) {
  const { statistics, variables, model } = simulation;
  const { name, shape, subject, subjectKind, index, cell, aspect, part } = measure;
  const ownName = subjectKind === 'place' ? `${model.places[index].name}.${aspect}` : name;
  if (shape === 'level') return statistics.getLevel(name)[figure];
  if (shape === 'sample') return statistics.getSample(ownName)[figure];
  if (subjectKind === 'variable' || subjectKind === 'counter') return Number(variables[index][cell]);
  if (aspect === 'inside') return simulation.countLiveProcesses(model.processTypes[index]);
  if (aspect === 'availability')
    return 1 - statistics.getLevel(`${subject}.down`).mean / statistics.getLevel(`${subject}.utilization`).mean;
  if (aspect !== 'utilization') return statistics.getCount(ownName);
  if (subjectKind === 'transition' || part) return statistics.getLevel(name).mean;
  return statistics.getLevel(`${subject}.busy`).mean / statistics.getLevel(name).mean;
}

function evaluateOutput({ value }, simulation) {
  try {
    return Number(simulation.evaluateGlobal(value));
  } catch (error) {
    if (error instanceof ModelError) return NaN;
    throw error;
  }
}

/** By name; NaN is undefined. */
export function computeFinalMetrics(simulation) {
  for (const metric of listMetrics(simulation.model)) {
    if (metric.measure.subjectKind !== 'output') simulation.results.set(metric.name, computeMetric(metric, simulation));
  }
  for (const output of simulation.model.outputs)
    simulation.results.set(output.name, evaluateOutput(output, simulation));
  return Object.fromEntries(simulation.results);
}
