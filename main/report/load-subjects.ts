/** Reads the subjects of a report from the store. */
import type { ExperimentAnalysis, LoadedSubject, ReportedRun } from '../../engine/report/document/content/subjects.ts';
import type { Subject } from '../../engine/report/document/specification.ts';
import { loadNamedRuns } from '../experiments/compare.ts';
import { type OpenedExperiment, openExperiment } from '../experiments/definitions.ts';
import { Design } from '../experiments/design.ts';
import { Optimization } from '../experiments/optimization.ts';
import { Sweep } from '../experiments/sweep.ts';
import type { Store } from '../store/store.ts';

const listRunIds = (subject: Subject): readonly number[] =>
  subject.kind === 'comparison' ? subject.ids : [subject.id];

function loadRuns({ runs }: Store, ids: readonly number[]): ReportedRun[] {
  return loadNamedRuns(runs, ids).map((run) => {
    const { title, notes } = runs.record(run.id);
    return { ...run, title, notes };
  });
}

function analyzeExperiment({ kind, definition, engineVersion }: OpenedExperiment, store: Store): ExperimentAnalysis {
  switch (kind) {
    case 'sweep':
      return { kind, report: new Sweep(definition.plan, store, { engineVersion }).report(definition.question) };
    case 'design':
      return { kind, report: new Design(definition.plan, store, { engineVersion }).report(definition.responses) };
    case 'optimize':
      return {
        kind,
        report: new Optimization(definition, store, engineVersion).report(),
        factors: definition.plan.factors,
      };
  }
}

export function loadSubject(subject: Subject, store: Store): LoadedSubject {
  if (subject.kind !== 'experiment') return { kind: subject.kind, runs: loadRuns(store, listRunIds(subject)) };
  const experiment = openExperiment(store, subject.id);
  const analysis = analyzeExperiment(experiment, store);
  const { rows } = analysis.report;
  const ids = rows.flatMap(({ id, problem }) => (id === null || problem ? [] : id));
  const bestId = rows.find(({ standing }) => standing === 'best')?.id;
  return {
    ...analysis,
    title: store.experiments.load(subject.id).title,
    base: experiment.definition.plan.base,
    runs: loadRuns(store, bestId ? [bestId] : ids.slice(0, 1)),
    hasBest: Boolean(bestId),
    replicationCounts: ids.map((id) => store.runs.record(id).replications),
  };
}

/** Returns JSON data that changes whenever `loadSubject` would give another result. Throws if `subject` is missing. */
export function getSubjectVersion(subject: Subject, store: Store): unknown {
  if (subject.kind !== 'experiment') return listRunIds(subject).map((id) => store.runs.identity(id));
  const { runKeys, ...experiment } = store.experiments.load(subject.id);
  return [experiment, [...store.runs.idsByKey(runKeys).values()]];
}
