/** Formats a design and a fitted curve as text and tables, for the terminal and the window. */
import { formatNumber } from '../../base/i18n/format-number.ts';
import type { Language, Translate } from '../../base/i18n/message.ts';
import type { SignedTerm } from '../../experiment/design/fraction.ts';
import type { DesignReport } from '../../experiment/design/report.ts';
import type { SweepReport } from '../../experiment/sweep/report.ts';
import { convertToNaturalUnits, formatTerm, type Monomial } from '../../statistics/polynomial.ts';
import type { HypothesisTest, Regression } from '../../statistics/regression.ts';
import { useNameAsLabel } from '../metric-labels.ts';
import { createEstimateCell } from '../qualified-estimates.ts';
import type { Cell, Table } from '../table.ts';
import { formatRemarks } from './sweep-tables.ts';

const MAX_LISTED_ALIASES = 7;
const CODED_DIGITS = 4;
/** The terms of an equation in natural units can nearly cancel. */
const NATURAL_DIGITS = 7;

export const listNames = ({ factors }: { factors: readonly { name: string }[] }): string[] =>
  factors.map(({ name }) => name);

const roundCell = (value: number | null | undefined, digits = 4): Cell =>
  typeof value === 'number' ? Number(value.toPrecision(digits)) : null;

export const formatSignedTerm = ({ factors, sign }: SignedTerm, names: readonly string[]): string =>
  (sign < 0 ? '-' : '') + formatTerm(factors, names);

/** `3 + 2·a − 0.5·a·b` */
function formatPolynomial(
  polynomial: readonly Monomial[],
  names: readonly string[],
  language: Language,
  digits: number,
): string {
  const parts = polynomial.map(({ factors, coefficient }, index) => {
    const sign = coefficient < 0 ? (index > 0 ? '− ' : '−') : index > 0 ? '+ ' : '';
    const product = formatTerm(factors, names).replaceAll('*', '·').replace('^2', '²').replace('^3', '³');
    return sign + formatNumber(Math.abs(coefficient), language, digits) + (factors.length > 0 ? `·${product}` : '');
  });
  return parts.join(' ') || '0';
}

const listCodedNames = ({ factors }: DesignReport): string[] => factors.map((_, i) => `x${i + 1}`);

/** Returns the right-hand sides of the equation, and the definitions of the coded factors. */
export function formatEquations(
  report: DesignReport,
  { equation }: Regression,
  language: Language,
): { coded: string; natural: string; coding: string } {
  const format = (value: number): string => formatNumber(value, language, NATURAL_DIGITS);
  const codings = report.factors.map(({ name, low, high }, i) => {
    const centre = (low + high) / 2;
    return `x${i + 1} = (${name} ${centre < 0 ? '+' : '−'} ${format(Math.abs(centre))}) / ${format((high - low) / 2)}`;
  });
  const natural = convertToNaturalUnits(equation, report.factors);
  return {
    coded: formatPolynomial(equation, listCodedNames(report), language, CODED_DIGITS),
    natural: formatPolynomial(natural, listNames(report), language, NATURAL_DIGITS),
    coding: codings.join('; '),
  };
}

export function buildMatrixTable(report: DesignReport, t: Translate, formatLabel = useNameAsLabel): Table {
  const { rows, responses } = report;
  const remarks = rows.map((row) => formatRemarks(row, t));
  const hasRemarks = remarks.some(Boolean);
  return {
    title: t('design:matrix'),
    columns: [
      t('sweep:run'),
      ...listCodedNames(report),
      ...listNames(report),
      ...responses.flatMap(({ metric }) => [formatLabel(metric), t('design:column.variance')]),
      ...(hasRemarks ? [t('sweep:remark.title')] : []),
    ],
    rows: rows.map((row, index) => [
      row.id,
      ...row.coded.map((level) => roundCell(level)),
      ...row.values.map(Number),
      ...responses.flatMap((_, i) => [
        row.figures[i] ? createEstimateCell(row.figures[i], t) : null,
        roundCell(row.variances[i]),
      ]),
      ...(hasRemarks ? [remarks[index]] : []),
    ]),
  };
}

/** Returns null for a design without aliases. */
export function buildAliasTable(report: DesignReport, t: Translate): Table | null {
  const names = listNames(report);
  if (report.generators.length === 0) return null;
  const generators = report.generators.map((item) => `${names[item.factor]} = ${formatSignedTerm(item, names)}`);
  return {
    title: t('design:aliases', { generators: generators.join('; ') }),
    columns: [t('design:column.term'), t('design:column.aliases')],
    rows: report.terms.map(({ factors, aliases }) => [
      formatTerm(factors, names),
      aliases
        .slice(0, MAX_LISTED_ALIASES)
        .map((alias) => formatSignedTerm(alias, names))
        .join(' = ') + (aliases.length > MAX_LISTED_ALIASES ? ' = …' : ''),
    ]),
  };
}

/** The change of the response as a product of distinct factors goes from −1 to +1. */
export const hasEffect = ({ factors }: Monomial): boolean =>
  factors.length > 0 && new Set(factors).size === factors.length;

export function buildCoefficientTable(report: DesignReport, { terms }: Regression, t: Translate): Table {
  const names = listNames(report);
  return {
    title: t('design:coefficients'),
    columns: ['term', 'coefficient', 'effect', 't', 'critical', 'significant'].map((id) => t(`design:column.${id}`)),
    rows: terms.map((term) => [
      formatTerm(term.factors, names),
      { mean: term.coefficient, halfWidth: term.halfWidth },
      hasEffect(term) ? { mean: 2 * term.coefficient, halfWidth: 2 * term.halfWidth } : null,
      roundCell(term.student?.statistic),
      roundCell(term.student?.critical),
      t(term.significant ? 'design:yes' : 'design:no'),
    ]),
  };
}

export function buildAnovaTable(report: DesignReport, { terms, anova }: Regression, t: Translate): Table {
  const names = listNames(report);
  const termRows = terms.slice(1).map(({ factors, sumOfSquares, student }) => {
    const [sum, f] = [roundCell(sumOfSquares, 6), student && student.statistic * student.statistic];
    return [formatTerm(factors, names), sum, 1, sum, roundCell(f), student && Number(student.p.toFixed(4))];
  });
  const otherRows = Object.entries(anova)
    .filter(([, { degrees }]) => degrees > 0)
    .map(([source, { sumOfSquares, degrees }]) => {
      const meanSquare = source === 'total' ? null : roundCell(sumOfSquares / degrees, 6);
      return [t(`design:source.${source}`), roundCell(sumOfSquares, 6), degrees, meanSquare, null, null];
    });
  return {
    title: t('design:anova'),
    columns: ['source', 'squares', 'degrees', 'mean-square', 'f', 'p'].map((id) => t(`design:column.${id}`)),
    rows: [...termRows, ...otherRows],
  };
}

/** Returns the three tests and their conclusions, one per item. */
export function formatDesignConclusion(
  report: DesignReport,
  { exact, terms, cochran, fisher, rSquared }: Regression,
  t: Translate,
  language: Language,
): string[] {
  const format = (value: number): string => formatNumber(value, language, CODED_DIGITS);
  const describeTest = ({ statistic, critical, degrees }: HypothesisTest): Record<string, string> => ({
    statistic: format(statistic),
    critical: format(critical),
    degrees: degrees.map((value) => formatNumber(Number(value.toFixed(1)), language)).join('; '),
  });
  const names = listNames(report);
  const significant = terms.slice(1).flatMap((term) => (term.significant ? formatTerm(term.factors, names) : []));
  const explained = t('design:conclusion.explained', { value: format(rSquared) });
  if (exact || !cochran) return [t('design:conclusion.exact'), explained];
  const student = terms[0].student;
  return [
    t(cochran.rejected ? 'design:conclusion.unequal' : 'design:conclusion.equal', describeTest(cochran)),
    [
      cochran.rejected || !student
        ? t('design:conclusion.student-unpooled')
        : t('design:conclusion.student', describeTest(student)),
      significant.length > 0
        ? t('design:conclusion.significant', { terms: significant.join(', ') })
        : t('design:conclusion.none-significant'),
    ].join(' '),
    fisher
      ? t(fisher.rejected ? 'design:conclusion.inadequate' : 'design:conclusion.adequate', describeTest(fisher))
      : t('design:conclusion.saturated'),
    `${explained} ${t('design:conclusion.streams')}`,
  ];
}

/** Returns what prevents the analysis or casts doubt on it, one sentence per item. */
export function formatDesignWarnings({ rows, responses }: DesignReport, t: Translate): string[] {
  const done = rows.filter(({ id, problem }) => id !== null || problem).length;
  const failures = rows.flatMap(({ label, problem }) => (problem ? `${label}: ${t(problem.key, problem.params)}` : []));
  if (failures.length > 0) return [t('design:warning.failed'), ...failures.slice(0, 3)];
  if (done < rows.length) return [t('design:warning.unfinished', { done, total: rows.length })];
  return [
    ...responses.flatMap(({ metric, regression }) => (regression ? [] : t('design:warning.undefined', { metric }))),
    ...(rows.some((row) => row.overloaded || row.stuck || row.deadlocked) ? [t('design:warning.unsteady')] : []),
  ];
}

/** Returns one line for each fitted curve of a sweep. */
export function formatFits(report: SweepReport, language: Language, formatLabel = useNameAsLabel): string[] {
  return report.fits.map(({ metric, terms, rSquared }) => {
    const polynomial = formatPolynomial(terms, listNames(report), language, NATURAL_DIGITS);
    return `${formatLabel(metric)} = ${polynomial}; R² = ${formatNumber(rSquared, language, CODED_DIGITS)}`;
  });
}

export function buildFitTable(report: SweepReport, t: Translate, formatLabel = useNameAsLabel): Table {
  const { fits } = report;
  return {
    title: t('design:fit.coefficients'),
    columns: [t('design:column.term'), ...fits.map(({ metric }) => formatLabel(metric))],
    rows: (fits.at(0)?.terms ?? []).map(({ factors }, j) => [
      formatTerm(factors, listNames(report)),
      ...fits.map(({ terms }) => ({ mean: terms[j].coefficient, halfWidth: terms[j].halfWidth })),
    ]),
  };
}
