import { UserError } from '../../../engine/base/user-error.ts';
import {
  type SectionId,
  type Subject,
  type TitlePage,
  SECTION_IDS,
  TITLE_FIELDS,
} from '../../../engine/report/document/specification.ts';
import type { Cli, DefineCommand } from '../cli.ts';
import { collectRunIds } from '../runs/ids.ts';

interface Options extends TitlePage {
  readonly out: string;
  readonly run?: readonly number[];
  readonly experiment?: readonly number[];
  readonly sections?: string;
  readonly task?: string;
  readonly conclusions?: string;
}

function parseSections(text: string): SectionId[] {
  return (text.match(/[^\s,;]+/g) ?? [text]).map((name) => {
    const id = SECTION_IDS.find((known) => known === name.toLowerCase());
    if (!id) throw UserError.usage('report:unknown-section', { name, known: SECTION_IDS.join(', ') });
    return id;
  });
}

function listSubjects(ids: readonly number[], { run = [], experiment = [] }: Options): Subject[] {
  const subjects: Subject[] = [
    ...[...new Set([...(ids.length === 1 ? ids : []), ...run])].map((id) => ({ kind: 'run', id }) as const),
    ...(ids.length > 1 ? [{ kind: 'comparison', ids } as const] : []),
    ...[...new Set(experiment)].map((id) => ({ kind: 'experiment', id }) as const),
  ];
  if (subjects.length === 0) throw UserError.usage('report:no-subject');
  return subjects;
}

async function writeStandardReport(subjects: readonly Subject[], out: string, cli: Cli): Promise<void> {
  const [store, { formatStandardReports }, { replaceFile }] = await Promise.all([
    cli.getStore(),
    import('../../../engine/report/gpss/standard-report.ts'),
    import('../../files/disk.ts'),
  ]);
  const gpss = subjects.length === 1 && subjects[0].kind === 'run' && store.runs.result(subjects[0].id).gpss;
  if (!gpss) throw UserError.usage('report:unknown-format', { file: out });
  await replaceFile(out, `${formatStandardReports(gpss, cli.t)}\n`);
  cli.printResult({ file: out }, () => cli.t('files:saved', { name: out }));
}

async function runReportCommand(ids: readonly number[], options: Options, cli: Cli): Promise<void> {
  const { out, task, conclusions } = options;
  const subjects = listSubjects(ids, options);
  if (/\.txt$/i.test(out)) return writeStandardReport(subjects, out, cli);
  const format = (['docx', 'html'] as const).find((extension) => out.toLowerCase().endsWith(`.${extension}`));
  if (!format) throw UserError.usage('report:unknown-format', { file: out });
  const sections = options.sections === undefined ? undefined : parseSections(options.sections);
  const titlePage = Object.fromEntries(TITLE_FIELDS.map((field) => [field, options[field]]));
  const specification = { subjects, language: cli.language, sections, titlePage, task, conclusions };
  const [store, { computeContent, writeReport }, { replaceFile }, { currentThread }] = await Promise.all([
    cli.getStore(),
    import('../../report/write-report.ts'),
    import('../../files/disk.ts'),
    import('../../runner/task.ts'),
  ]);
  await replaceFile(out, await writeReport(specification, format, { store, workers: currentThread }, computeContent));
  cli.printResult({ file: out }, () => cli.t('files:saved', { name: out }));
}

const defineCommand: DefineCommand = (command, cli) => {
  const { t } = cli;
  command
    .description(t('report:cli.description'))
    .argument('[ids...]', t('report:cli.ids'), collectRunIds)
    .requiredOption('--out <file>', t('report:cli.out'))
    .option('--run <id>', t('report:cli.run'), collectRunIds)
    .option('--experiment <id>', t('report:cli.experiment'), collectRunIds)
    .option('--sections <list>', t('report:cli.sections', { known: SECTION_IDS.join(', ') }))
    .option('--task <text>', t('report:cli.task'))
    .option('--conclusions <text>', t('report:cli.conclusions'));
  for (const field of TITLE_FIELDS)
    command.option(`--${field} <text>`, t('report:cli.field', { field: t(`report:field.${field}`).toLowerCase() }));
  command.action((ids: number[] | undefined, options: Options) => runReportCommand(ids ?? [], options, cli));
};

export default defineCommand;
