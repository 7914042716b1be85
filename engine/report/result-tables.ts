/** Tables of a run's results with one row per resource, process type or other subject. */
import { createQualifierReader } from '../experiment/qualifiers.ts';
import type { MeasureDescription, MetricResult, RunResult } from '../experiment/result.ts';
import type { Translate } from '../base/i18n/message.ts';
import type { SubjectKind } from '../ir/metrics.ts';
import {
  getDisplayedKind,
  getMetricEstimate,
  formatOutputLabel,
  formatStatisticLabel,
  getMetricUnit,
  formatSubject,
  withUnit,
} from './metric-labels.ts';
import { createEstimateCell } from './qualified-estimates.ts';
import type { EstimateCell, Table } from './table.ts';

interface Layout {
  /** A kind of subject, or of a resource's part. */
  readonly kind: SubjectKind | 'user' | 'unit';
  /** Distinguishes a second table of one kind. */
  readonly title?: 'service';
  /** Metrics by what follows the subject in their names; the empty one is the subject's own value. */
  readonly columns: readonly string[];
}

const LAYOUTS: readonly Layout[] = [
  { kind: 'output', columns: [''] },
  {
    kind: 'resource',
    columns: [
      'utilization',
      'busy.mean',
      'queue.mean',
      'queue.max',
      'wait.mean',
      'wait.max',
      'entries',
      'refused',
      'reneged',
      'preempted',
      'availability',
      'failures',
    ],
  },
  { kind: 'resource', title: 'service', columns: ['wait.zeros', 'wait.nonzeroMean', 'hold.mean', 'hold.max'] },
  { kind: 'user', columns: ['busy.mean', 'wait.mean', 'wait.max', 'queue.mean', 'queue.max'] },
  { kind: 'unit', columns: ['utilization', 'entries'] },
  {
    kind: 'process',
    columns: ['created', 'finished', 'lost', 'live.mean', 'live.max', 'life.mean', 'life.max', 'inside'],
  },
  { kind: 'tally', columns: ['count', 'mean', 'sd', 'min', 'max'] },
  { kind: 'list', columns: ['size.mean', 'size.max', 'wait.mean', 'wait.max'] },
  { kind: 'counter', columns: [''] },
  { kind: 'variable', columns: ['', 'mean', 'min', 'max'] },
  { kind: 'level', columns: ['mean', 'min', 'max'] },
  { kind: 'place', columns: ['tokens.mean', 'tokens.max', 'wait.mean', 'wait.max', 'entries'] },
  { kind: 'transition', columns: ['firings', 'utilization', 'delay.mean', 'delay.max'] },
];

/** Most models have none of these, so such a column is left out where it holds only zeros. */
const OPTIONAL_COLUMNS = new Set(['refused', 'reneged', 'preempted', 'lost']);

type Row = Map<string, MetricResult>;

const getLayoutKind = ({ part, subjectKind }: MeasureDescription): Layout['kind'] => part?.kind ?? subjectKind;

function collectRows(result: RunResult, kind: Layout['kind']): Map<string, Row> {
  const rows = new Map<string, Row>();
  for (const metric of result.metrics) {
    const measure = result.measures[metric.measure];
    if (getLayoutKind(measure) !== kind) continue;
    const row = rows.get(formatSubject(measure)) ?? new Map<string, MetricResult>();
    rows.set(formatSubject(measure), row.set([measure.aspect, metric.figure].filter(Boolean).join('.'), metric));
  }
  return rows;
}

export interface ResultTable extends Table {
  readonly kind: Layout['kind'] | 'service';
}

function buildTable(result: RunResult, { kind, title, columns }: Layout, t: Translate): ResultTable {
  const rows = [...collectRows(result, kind)];
  const visibleColumns = columns
    .map((key) => ({ key, metrics: rows.flatMap(([, row]) => row.get(key) ?? []) }))
    .filter(({ key, metrics }) => metrics.some(({ mean }) => !OPTIONAL_COLUMNS.has(key) || mean !== 0));
  const labels = visibleColumns.map(({ metrics: [first] }) =>
    withUnit(formatStatisticLabel(result, first, t), getMetricUnit(result, first)),
  );
  const readQualifiers = createQualifierReader(result);
  // `inside` has a column of its own here.
  const createCell = (metric: MetricResult | undefined): EstimateCell =>
    metric
      ? createEstimateCell(
          { ...getMetricEstimate(metric), n: metric.n, ...readQualifiers(metric), inside: undefined },
          t,
        )
      : { mean: null, halfWidth: null };
  return {
    kind: title ?? kind,
    title: t(`figures:table.${title ?? getDisplayedKind(result, kind)}`),
    columns: [t(`figures:subject.${getDisplayedKind(result, kind)}`), ...labels],
    rows: rows.map(([subject, row]) => [
      kind === 'output' ? formatOutputLabel(result, subject, t) : subject,
      ...visibleColumns.map(({ key }) => createCell(row.get(key))),
    ]),
  };
}

/** Returns the non-empty tables. The rows of the `process` table are in declaration order. */
export function buildResultTables(result: RunResult, t: Translate): ResultTable[] {
  return LAYOUTS.map((layout) => buildTable(result, layout, t)).filter(
    ({ rows, columns }) => rows.length > 0 && columns.length > 1,
  );
}
