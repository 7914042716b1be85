import { normalize, resolve } from 'node:path';
import { UserError } from '../../../engine/base/user-error.ts';
import {
  MAX_TIMEOUT_SECONDS,
  DEFAULT_TIMEOUT_SECONDS,
  DEFAULT_TOLERANCE_PERCENT,
} from '../../../engine/teaching/defaults.ts';
import type { Cli, DefineCommand } from '../cli.ts';
import { collectOptionValues } from '../labels.ts';
import { addThreadsOption } from '../model-file.ts';
import { parseNumberOption, createIntegerParser } from '../numbers.ts';
import { createPercentPrinter } from '../run-progress.ts';

interface Options {
  readonly tolerance: number;
  readonly seconds: number;
  readonly metric?: readonly string[];
  readonly classList?: string;
  readonly variant?: readonly string[];
  readonly match?: readonly string[];
  readonly out?: string;
  readonly threads?: number;
}

/** Splits at the last `=`, since a file's name may contain one. */
function parseAssignment(text: string, option: string): [string, string] {
  const [, left, right] = /^(.+)=(.+)$/s.exec(text) ?? [];
  if (!left) throw UserError.usage('teacher:problem.bad-assignment', { option, value: text });
  return [left.trim(), right.trim()];
}

async function runGradeCommand(
  directory: string,
  answers: string,
  { out, threads, metric, variant = [], match = [], ...options }: Options,
  cli: Cli,
): Promise<void> {
  const { t, language } = cli;
  if (out && !/\.(csv|xlsx)$/i.test(out)) throw UserError.usage('teacher:problem.unknown-format', { file: out });
  if (out && resolve(out) === resolve(answers)) throw UserError.usage('teacher:problem.over-answers', { file: out });
  const [
    { gradeSubmissions },
    { formatReportNotices, getOutcome, buildMarksTable: marksTable },
    { stripControlCharacters, formatReportTable },
    { saveTable },
  ] = await Promise.all([
    import('../../teaching/grading.ts'),
    import('../../../engine/teaching/marks.ts'),
    import('../table.ts'),
    import('../../files/save-table.ts'),
  ]);
  const onProgress = createPercentPrinter(cli);
  const overrides = variant
    .map((text) => parseAssignment(text, '--variant'))
    .map(([file, label]) => ({ file: normalize(file), variant: label }));
  const names = match.map((text) => parseAssignment(text, '--match'));
  const request = { folder: directory, answers, metrics: metric, overrides, names, ...options };
  const report = await gradeSubmissions(request, cli.getWorkers(threads), { onProgress });
  const { submissions, skipped } = report;
  const table = marksTable(submissions, t, language);
  const localizedSubmissions = submissions.map((submission) => {
    const { problem } = submission;
    return {
      ...submission,
      outcome: getOutcome(submission),
      passed: getOutcome(submission) === 'passed',
      problem: problem && { line: problem.line, message: t(problem.key, problem.params) },
    };
  });
  cli.printResult({ submissions: localizedSubmissions, skipped }, () =>
    [formatReportTable(table, language), ...formatReportNotices(report, t).map(stripControlCharacters)].join('\n\n'),
  );
  if (out) await saveTable(out, table, language);
}

const defineCommand: DefineCommand = (command, cli) => {
  addThreadsOption(command, cli)
    .description(cli.t('teacher:cli.grade'))
    .argument('<folder>', cli.t('teacher:cli.submissions'))
    .argument('<answers>', cli.t('teacher:cli.answers'))
    .option(
      '--tolerance <percent>',
      cli.t('teacher:tolerance'),
      (text) => Math.abs(parseNumberOption(text)),
      DEFAULT_TOLERANCE_PERCENT,
    )
    .option(
      '--seconds <n>',
      cli.t('teacher:seconds'),
      createIntegerParser(1, MAX_TIMEOUT_SECONDS),
      DEFAULT_TIMEOUT_SECONDS,
    )
    .option('--metric <name>', cli.t('teacher:cli.graded-metric'), collectOptionValues)
    .option('--class-list <table>', cli.t('teacher:cli.class-list'))
    .option('--variant <file=label>', cli.t('teacher:cli.variant'), collectOptionValues)
    .option('--match <name=name>', cli.t('teacher:cli.match'), collectOptionValues)
    .option('--out <file>', cli.t('teacher:cli.out'))
    .action((directory: string, answers: string, options: Options) =>
      runGradeCommand(directory, answers, options, cli),
    );
};

export default defineCommand;
