/** The result of grading, and its tables and remarks. */
import type { UserErrorData } from '../base/user-error.ts';
import type { Language, Translate } from '../base/i18n/message.ts';
import { type EstimateCell, type Table, formatCellText } from '../report/table.ts';
import { formatLabels, KEY_FILE } from './answers.ts';
import type { Mark } from './equivalence.ts';
import type { NameMatch } from './name-matching.ts';

export interface MetricMark {
  readonly metric: string;
  readonly expected: EstimateCell;
  readonly got: EstimateCell | null;
  readonly mark: Mark;
}

export interface Submission {
  readonly file: string;
  readonly variant: string | null;
  readonly marks: readonly MetricMark[];
  readonly names?: readonly NameMatch[];
  readonly replications?: number;
  /** The key's settings, where they replaced the submission's. */
  readonly horizon?: { readonly until: number; readonly warmup: number };
  /** The key's START count, where a GPSS submission had no START. */
  readonly startCount?: number;
  /** Another variant, as which a failed submission passes. */
  readonly matchesVariant?: string;
  /** Other variants that the sheet's intervals do not rule out. */
  readonly overlappingVariants?: readonly string[];
  /** The error that prevented grading. */
  readonly problem?: Pick<UserErrorData, 'key' | 'params'> & { readonly line?: number | null };
}

export interface GradingReport {
  readonly submissions: readonly Submission[];
  /** The files in the directory that are not models. */
  readonly skipped: readonly string[];
  /** All the variants and metrics of the answer sheet. */
  readonly labels: readonly string[];
  readonly metrics: readonly string[];
  /** The variants that have wide intervals and no key model. */
  readonly impreciseLabels: readonly string[];
}

export type Outcome = 'passed' | 'failed' | 'undecided' | 'unchecked';

export function getOutcome(submission: Pick<Submission, 'marks' | 'problem' | 'overlappingVariants'>): Outcome {
  const { marks, problem, overlappingVariants = [] } = submission;
  if (problem) return 'unchecked';
  if (marks.some(({ mark }) => mark === 'wrong' || mark === 'missing')) return 'failed';
  return overlappingVariants.length > 0 || marks.some(({ mark }) => mark === 'imprecise') ? 'undecided' : 'passed';
}

function formatRemarks(submission: Submission, t: Translate, language: Language): string {
  const { marks, problem, names = [], horizon, startCount, matchesVariant, overlappingVariants = [] } = submission;
  if (problem)
    return `${problem.line ? `${t('teacher:line', { line: problem.line })} ` : ''}${t(problem.key, problem.params)}`;
  // After a failure the other metrics are left undecided on purpose.
  const reportedMarks: Mark[] = getOutcome(submission) === 'failed' ? ['wrong', 'missing'] : ['imprecise'];
  const renamed = names.flatMap(({ expected, actual, method }) =>
    actual && method !== 'name' ? [`${expected} → ${actual}`] : [],
  );
  return [
    matchesVariant && t('teacher:remark.other-variant', { label: matchesVariant }),
    overlappingVariants.length > 0 && t('teacher:remark.overlap', { labels: formatLabels(overlappingVariants) }),
    ...marks
      .filter(({ mark }) => reportedMarks.includes(mark))
      .map(({ metric, mark, expected }) =>
        t(`teacher:mark.${mark as string}`, { metric, expected: formatCellText(expected, language) }),
      ),
    renamed.length > 0 && t('teacher:remark.names', { names: renamed.join(', ') }),
    startCount && t('gpss:start.fromKey', { value: String(startCount) }),
    horizon && t('teacher:remark.horizon', horizon),
  ]
    .filter(Boolean)
    .join(' ');
}

export function buildMarksTable(submissions: readonly Submission[], t: Translate, language: Language): Table {
  const metrics = [...new Set(submissions.flatMap(({ marks }) => marks.map(({ metric }) => metric)))];
  return {
    title: t('teacher:marks'),
    columns: [
      ...['file', 'variant', 'verdict', 'right', 'remarks'].map((column) => t(`teacher:${column}`)),
      ...metrics,
    ],
    rows: submissions.map((submission) => {
      const { file, variant, marks } = submission;
      return [
        file,
        variant ?? '',
        t(`teacher:outcome.${getOutcome(submission)}`),
        marks.filter(({ mark }) => mark === 'right').length,
        formatRemarks(submission, t, language),
        ...metrics.map((name) => marks.find(({ metric }) => metric === name)?.got ?? null),
      ];
    }),
  };
}

export function buildDetailsTable({ file, marks }: Submission, t: Translate): Table {
  return {
    title: t('teacher:details', { file }),
    columns: ['metric', 'expected', 'actual', 'verdict'].map((column) => t(`teacher:${column}`)),
    rows: marks.map(({ metric, expected, got, mark }) => [metric, expected, got, t(`teacher:mark-name.${mark}`)]),
  };
}

export function formatReportNotices({ skipped, impreciseLabels }: GradingReport, t: Translate): string[] {
  return [
    ...(skipped.length > 0 ? [t('teacher:skipped', { files: skipped.join(', ') })] : []),
    ...(impreciseLabels.length > 0
      ? [t('teacher:wide-answers', { labels: formatLabels(impreciseLabels), file: KEY_FILE })]
      : []),
  ];
}
