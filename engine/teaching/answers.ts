/** The answer sheet: a row for each variant, and for each metric a column of values and one of half-widths. */
import type { RunResult } from '../experiment/result.ts';
import { formatNotice } from '../experiment/run-json.ts';
import type { Translate } from '../base/i18n/message.ts';
import { createNameLookup } from '../ir/names.ts';
import { getMetricEstimate } from '../report/metric-labels.ts';
import type { EstimateCell, Table } from '../report/table.ts';
import type { Variant } from './variants.ts';
import type { ModelSource } from '../frontends/languages.ts';

export const ANSWERS_FILE = 'answers.xlsx';
export const KEY_FILE = 'answers.key.json';
const MAX_LISTED_LABELS = 10;

export interface Answer {
  readonly label: string;
  readonly figures: readonly (EstimateCell & { readonly metric: string })[];
  /** Names of the students who have this variant. */
  readonly students?: readonly string[];
  /** The text of the model that gave the figures of `metrics`. */
  readonly key?: ModelSource & { readonly metrics: readonly string[] };
}

export interface SolvedVariant extends Answer, Pick<Variant, 'values'> {
  readonly warnings: RunResult['warnings'];
  /** The labels of the variants that grading at the default tolerance cannot tell from this one. */
  readonly indistinguishableFrom: readonly string[];
}

/** Null if the run has no such metric. */
export function findMetricEstimate({ metrics }: RunResult, metric: string): EstimateCell | null {
  const found = createNameLookup(metrics, ({ name }) => name)(metric);
  return found ? getMetricEstimate(found) : null;
}

export function buildAnswerSheet(solved: readonly SolvedVariant[], t: Translate): Table {
  return {
    title: t('teacher:answers'),
    columns: [t('teacher:variant'), t('teacher:parameters'), ...(solved[0]?.figures.map(({ metric }) => metric) ?? [])],
    rows: solved.map(({ label, values, figures }) => [
      label,
      values.map(([name, value]) => `${name} = ${value}`).join('; '),
      ...figures.map(({ mean, halfWidth }) => ({ mean, halfWidth })),
    ]),
  };
}

export const formatLabels = (labels: readonly string[]): string =>
  [...labels.slice(0, MAX_LISTED_LABELS), ...(labels.length > MAX_LISTED_LABELS ? ['…'] : [])].join(', ');

/** Each pair is reported once, under the variant that comes first. */
function listSimilarityWarnings(solved: readonly SolvedVariant[], t: Translate): string[] {
  const indices = new Map(solved.map(({ label }, index) => [label, index]));
  return solved.flatMap(({ label, indistinguishableFrom }, index) => {
    const later = indistinguishableFrom.filter((other) => (indices.get(other) ?? 0) > index);
    return later.length > 0 ? [t('teacher:indistinguishable', { label, labels: formatLabels(later) })] : [];
  });
}

/** An overloaded variant, for one, has no answer that a student could reproduce. */
export function listVariantWarnings(solved: readonly SolvedVariant[], t: Translate): string[] {
  return [
    ...solved.flatMap(({ label, warnings }) => warnings.map((warning) => `${label}: ${formatNotice(warning, t)}`)),
    ...listSimilarityWarnings(solved, t),
  ];
}
