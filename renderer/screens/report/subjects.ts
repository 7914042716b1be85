/** The labels of a report's subjects, and the subjects to suggest. */
import type { Subject } from '../../../engine/report/document/specification.ts';
import type { ExperimentRecord } from '../../../main/store/experiments.ts';
import type { RunRecord } from '../../../main/store/record.ts';
import { openModel } from '../../features/document/document.svelte.ts';
import { workspace } from '../../features/files/workspace.svelte.ts';
import { runsApi } from '../../platform/api/services.ts';
import { getBaseName } from '../../platform/file-dialog.svelte.ts';
import { t } from '../../platform/locale.svelte.ts';
import { subjectsApi } from './api.ts';

const MAX_SUGGESTED_EXPERIMENT_COUNT = 5;

export interface SubjectRecords {
  readonly runs: readonly RunRecord[];
  /** Newest first. */
  readonly experiments: readonly ExperimentRecord[];
}

export interface SubjectEntry {
  readonly subject: Subject;
  readonly key: string;
  /** `Run 3` */
  readonly label: string;
  /** The title of the model. */
  readonly title: string;
  /** The title and the name. */
  readonly description: string;
  /** The ids of `subject` whose records are deleted. */
  readonly deletedIds: readonly number[];
}

const listIds = (subject: Subject): readonly number[] => (subject.kind === 'comparison' ? subject.ids : [subject.id]);

export const getSubjectKey = (subject: Subject): string => `${subject.kind} ${listIds(subject).join()}`;

export function describeSubject(subject: Subject, { runs, experiments }: SubjectRecords): SubjectEntry {
  const ids = listIds(subject);
  const candidates: readonly (RunRecord | ExperimentRecord)[] = subject.kind === 'experiment' ? experiments : runs;
  const records = ids.map((id) => candidates.find((record) => record.id === id));
  const [first] = records;
  const kindName = first && 'kind' in first ? t(`${first.kind}:name`) : '';
  const parts = [first && (first.title || t('files:untitled')), kindName, ...records.map((record) => record?.name)];
  return {
    subject,
    key: getSubjectKey(subject),
    label: t(`report-editor:subject.${subject.kind}`, { ids: ids.join(', ') }),
    title: first?.title ?? '',
    description: parts.filter(Boolean).join(' · '),
    deletedIds: ids.filter((_, index) => !records[index]),
  };
}

/** The title under which the open model's runs are saved; undefined if no model is open. */
function getOpenModelTitle(): string | undefined {
  if (!workspace.id) return undefined;
  return openModel.model?.title ?? getBaseName(workspace.runFile ?? '').replace(/\.[^.]*$/, '');
}

/** Loads the records of `subjects`, and suggests the latest run and the open model's latest experiments. */
export async function loadSubjects(subjects: readonly Subject[]): Promise<SubjectRecords & { suggestions: Subject[] }> {
  const runIds = subjects.flatMap((subject) => (subject.kind === 'experiment' ? [] : listIds(subject)));
  const openTitle = getOpenModelTitle();
  const [{ runs, experiments }, ownRuns, anyRuns] = await Promise.all([
    subjectsApi.records({ runIds }),
    runsApi.list({ title: openTitle, limit: 1 }),
    runsApi.list({ limit: 1 }),
  ]);
  const title = openTitle ?? anyRuns.runs.at(0)?.title ?? experiments.at(0)?.title;
  const ownExperiments = experiments
    .filter((record) => record.title === title && record.savedRunCount > 0)
    .slice(0, MAX_SUGGESTED_EXPERIMENT_COUNT);
  const latestRuns = ownRuns.total > 0 || ownExperiments.length > 0 ? ownRuns.runs : anyRuns.runs;
  const suggestions: Subject[] = [
    ...latestRuns.map(({ id }) => ({ kind: 'run', id }) as const),
    ...ownExperiments.toReversed().map(({ id }) => ({ kind: 'experiment', id }) as const),
  ];
  return { runs: [...runs, ...latestRuns], experiments, suggestions };
}
