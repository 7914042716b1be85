/** Computes the sections of a report from its subjects. */
import type { Language, Translate } from '../../../base/i18n/message.ts';
import { createTranslator } from '../../../base/i18n/translator.ts';
import { writeRunText } from '../../../experiment/run-text.ts';
import { writeSourceOverrides } from '../../../frontends/registry.ts';
import { TraceFormatter } from '../../stepping/labels.ts';
import { type Block, type ReportContent, type SectionPart, TYPED_SECTION_IDS, createParagraphs } from '../document.ts';
import { SECTION_IDS, type SectionId } from '../specification.ts';
import { getTaskParagraphs } from '../task.ts';
import { buildComparisonBlocks } from './comparison.ts';
import { buildExperimentBlocks } from './experiment.ts';
import * as model from './model.ts';
import { buildReplicationBlocks } from './replications.ts';
import * as results from './results.ts';
import type { LoadedSubject, ReportedRun } from './subjects.ts';
import { buildTheoryBlocks } from './theory.ts';

type RunBuilders = Partial<
  Record<SectionId, (run: ReportedRun, formatter: TraceFormatter) => Block[] | Promise<Block[]>>
>;

/** These sections describe each subject's first run. */
const MODEL_BUILDERS: RunBuilders = {
  scheme: (run, formatter) => model.buildDiagramBlocks('scheme', run, formatter),
  flowcharts: (run, formatter) => model.buildDiagramBlocks('flowchart', run, formatter),
  tables: model.buildModelTableBlocks,
  listing: model.buildListingBlocks,
  'hand-table': model.buildHandTableBlocks,
  timing: model.buildTimingBlocks,
};

/** These sections cover single runs; if there are none, the compared runs and the best scenarios. */
const RESULT_BUILDERS: RunBuilders = {
  theory: buildTheoryBlocks,
  replications: buildReplicationBlocks,
  results: results.buildResultBlocks,
  details: results.buildDetailBlocks,
  gpss: results.buildGpssBlocks,
  log: results.buildLogBlocks,
};

/** The window's wording of these messages gives advice, so a document has its own, in `report:wording`. */
const REWORDED_KEYS = new Set([
  'design:conclusion.inadequate',
  'optimize:infeasible',
  'optimize:timed-out',
  'sweep:answer.single',
  'sweep:answer.minimize',
  'sweep:answer.maximize',
  'compare:method.welch',
]);

function createFormatter(language: Language): TraceFormatter {
  const translate = createTranslator(language);
  const t: Translate = (key, params) =>
    REWORDED_KEYS.has(key)
      ? translate(`report:wording.${key.split(/[:.]/).at(-1)}`, params)
      : translate<string>(key, params);
  return new TraceFormatter(t, language);
}

const removeDuplicates = <Item>(items: readonly Item[], getKey: (item: Item) => unknown): Item[] =>
  [...Map.groupBy(items, getKey).values()].map(([first]) => first);

/** An experiment adds its model only if no other subject has the same text, with or without the scenario's values written in. */
function selectModelRuns(subjects: readonly LoadedSubject[]): ReportedRun[] {
  const runs = subjects.flatMap((subject) => ('report' in subject ? [] : subject.runs[0]));
  for (const run of subjects.flatMap((subject) => subject.runs.slice(0, 1))) {
    const { request } = run.result;
    const texts = [request.text, writeSourceOverrides(request, { set: request.overrides.set }).text];
    if (!runs.some(({ result }) => texts.includes(result.request.text))) runs.push(run);
  }
  return removeDuplicates(runs, ({ result }) => writeRunText(result).text);
}

function selectResultRuns(subjects: readonly LoadedSubject[]): ReportedRun[] {
  const singleRuns = subjects.filter(({ kind }) => kind === 'run');
  const selected =
    singleRuns.length > 0 ? singleRuns : subjects.filter((subject) => !('report' in subject) || subject.hasBest);
  return removeDuplicates(
    selected.flatMap(({ runs }) => runs),
    ({ id }) => id,
  );
}

async function buildParts(
  id: SectionId,
  subjects: readonly LoadedSubject[],
  formatter: TraceFormatter,
): Promise<SectionPart[]> {
  const { t } = formatter;
  const createRunPart = (run: ReportedRun, blocks: Block[]): SectionPart => ({
    subjectLabel: t('report:subject.run', { id: run.id, name: run.name }),
    blocks,
  });
  if (id === 'notes') {
    const runs = removeDuplicates(
      subjects.flatMap(({ runs }) => runs),
      (run) => run.id,
    );
    return runs.map((run) => createRunPart(run, createParagraphs(...run.notes.split('\n'))));
  }
  const buildRunBlocks = MODEL_BUILDERS[id] ?? RESULT_BUILDERS[id];
  if (buildRunBlocks) {
    const runs = id in MODEL_BUILDERS ? selectModelRuns(subjects) : selectResultRuns(subjects);
    const parts: SectionPart[] = [];
    for (const run of runs) parts.push(createRunPart(run, await buildRunBlocks(run, formatter)));
    return id in MODEL_BUILDERS ? removeDuplicates(parts, ({ blocks }) => JSON.stringify(blocks)) : parts;
  }
  return subjects.flatMap((subject) => {
    if (id === 'comparison' && subject.kind === 'comparison') {
      const ids = subject.runs.map((run) => `#${run.id}`).join(', ');
      return {
        subjectLabel: t('report:subject.comparison', { ids }),
        blocks: buildComparisonBlocks(subject.runs, formatter),
      };
    }
    if (id !== 'experiment' || !('report' in subject)) return [];
    const factors = [...new Set(subject.report.factors.map(({ name }) => name.split('[')[0]))].join(', ');
    return {
      subjectLabel: t(`report:subject.${subject.kind}`, { factors }),
      blocks: buildExperimentBlocks(subject, formatter),
    };
  });
}

function isDefaultSection(id: SectionId, subjects: readonly LoadedSubject[]): boolean {
  if (id in RESULT_BUILDERS && id !== 'gpss') return id !== 'details' && subjects.some(({ kind }) => kind === 'run');
  return !['hand-table', 'timing', 'gpss'].includes(id) || subjects.some((subject) => !('report' in subject));
}

function getDefaultTask(subjects: readonly LoadedSubject[], language: Language): string {
  const tasks = subjects.map((subject) => {
    if ('report' in subject) return getTaskParagraphs(subject.base, language);
    const [{ result }] = subject.runs;
    return getTaskParagraphs({ ...result.request, text: writeRunText(result).text }, language);
  });
  return [...new Set(tasks.map((paragraphs) => paragraphs.join('\n')))].filter(Boolean).join('\n');
}

export interface ContentRequest {
  readonly subjects: readonly LoadedSubject[];
  readonly language: Language;
  /** The sections to compute; by default, the default selection. */
  readonly sections?: readonly SectionId[];
}

export async function buildReportContent({ subjects, language, sections }: ContentRequest): Promise<ReportContent> {
  const formatter = createFormatter(language);
  const defaultIds = SECTION_IDS.filter((id) => isDefaultSection(id, subjects));
  const parts: Partial<Record<SectionId, SectionPart[]>> = {};
  for (const id of sections ?? defaultIds)
    parts[id] = (await buildParts(id, subjects, formatter)).filter(({ blocks }) => blocks.length > 0);
  const [first] = subjects;
  return {
    parts,
    defaultSections: defaultIds.filter((id) => TYPED_SECTION_IDS.includes(id) || parts[id]?.length),
    task: getDefaultTask(subjects, language),
    topic: 'report' in first ? first.title : first.runs[0].title,
  };
}
