/** Formats a data analysis as text and tables for the screen and the command line. */
import type { Translate } from '../base/i18n/message.ts';
import type { Cell, Table } from './table.ts';
import { SIGNIFICANCE, type Analysis, type DataAnalysisResult } from '../data/analyse.ts';
import type { ChiSquare } from '../data/fitting/chi-square.ts';
import type { Fit } from '../data/fitting/fit.ts';

/** Below this, a negative draw is too rare to mention. */
const NOTABLE_NEGATIVE_SHARE = 0.001;
const MAX_LISTED_RANGE_COUNT = 20;
const MIN_PRINTED_P_VALUE = 0.001;

const roundToDigits = (value: number, digits = 4): number => Number(value.toPrecision(digits));
const roundToDecimals = (value: number, decimalCount: number): number => Number(value.toFixed(decimalCount));

export function formatColumnLabel({ name, index, sheet }: DataAnalysisResult['columns'][number], t: Translate): string {
  const joined = name ? t('data:joined-columns', { name }) : t('data:all-numbers');
  const label = index === null ? joined : name || t('data:unnamed-column', { place: index + 1 });
  return sheet === null ? label : `${sheet}: ${label}`;
}

/** As `3, 8–12`, for `lines` in ascending order. */
function formatLineRanges(lines: readonly number[]): string {
  const starts = lines.filter((line, i) => line !== lines[i - 1] + 1);
  const ends = lines.filter((line, i) => line !== lines[i + 1] - 1);
  const ranges = starts
    .slice(0, MAX_LISTED_RANGE_COUNT)
    .map((start, i) => (start === ends[i] ? start : `${start}–${ends[i]}`));
  return ranges.join(', ') + (starts.length > ranges.length ? ', …' : '');
}

/** One sentence for each decision that changed which values were read, or how. */
export function describeReading({ reading }: DataAnalysisResult, t: Translate): string[] {
  const { notation, omissions, periodLines, isTransposed } = reading;
  const omissionTexts = [...Map.groupBy(omissions, ({ reason }) => reason)].map(([reason, rows]) =>
    t(`data:reading.omitted.${reason}`, { lines: formatLineRanges(rows.map(({ line }) => line)) }),
  );
  return [
    isTransposed && t('data:reading.transposed'),
    notation && notation !== 'number' && t(notation === 'h:mm' ? 'data:reading.hours' : 'data:reading.minutes'),
    ...omissionTexts,
    periodLines.length > 0 && t('data:reading.periods', { lines: formatLineRanges(periodLines) }),
  ].filter((text) => typeof text === 'string');
}

export function buildSummaryTable({ summary }: Analysis, t: Translate): Table {
  const statistics = Object.entries(summary);
  return {
    title: t('data:summary.title'),
    columns: statistics.map(([name]) => t(`data:summary.${name}`)),
    rows: [
      statistics.map(([name, value]) =>
        name === 'count' ? value : roundToDigits(value, name === 'variation' ? 3 : 5),
      ),
    ],
  };
}

export const getFitVerdict = ({ test }: Fit): 'untested' | 'rejected' | 'fits' =>
  !test ? 'untested' : test.p < SIGNIFICANCE ? 'rejected' : 'fits';

const formatPValue = (pValue: number, t: Translate): Cell =>
  pValue < MIN_PRINTED_P_VALUE ? t('data:fits.below', { limit: MIN_PRINTED_P_VALUE }) : roundToDecimals(pValue, 3);

export function buildFitsTable({ fits }: Analysis, t: Translate): Table {
  const createRow = (fit: Fit): Cell[] => [
    fit.expression,
    roundToDecimals(fit.bic - fits[0].bic, 1),
    ...(fit.test
      ? [roundToDecimals(fit.test.statistic, 1), fit.test.degrees, formatPValue(fit.test.p, t)]
      : [null, null, null]),
    t(`data:verdict.${getFitVerdict(fit)}`),
  ];
  const columns = [t('data:fits.distribution'), 'ΔBIC', 'χ²', t('data:fits.degrees'), 'p', t('data:fits.verdict')];
  return { title: t('data:fits.title'), columns, rows: fits.map(createRow) };
}

/** The χ² test's observed count, expected count and contribution for each class. */
export function buildClassesTable(fit: Fit, { classes }: ChiSquare, t: Translate): Table {
  return {
    title: t('data:classes.title', { expression: fit.expression }),
    columns: [...['from', 'to', 'observed', 'expected'].map((name) => t(`data:classes.${name}`)), '(O − E)² / E'],
    rows: classes.map(({ from, to, observed, expected }) => [
      from && roundToDigits(from, 6),
      to && roundToDigits(to, 6),
      observed,
      roundToDecimals(expected, 2),
      roundToDecimals(((observed - expected) * (observed - expected)) / expected, 3),
    ]),
  };
}

/** Returns the notes of the analysis and of the selected `fit`. */
export function formatAnalysisNotes({ notes }: Analysis, fit: Fit | undefined, t: Translate): string[] {
  const texts = notes.map(({ code, params }) => t(`data:note.${code}`, params));
  if (!fit || fit.negativeShare < NOTABLE_NEGATIVE_SHARE) return texts;
  return [
    ...texts,
    t('data:note.negative', { expression: fit.expression, percent: roundToDigits(100 * fit.negativeShare, 2) }),
  ];
}
