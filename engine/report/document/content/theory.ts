/** The check of a single-queue model against its analytical solution. */
import { formatNumber } from '../../../base/i18n/format-number.ts';
import { type SingleQueue, matchSingleQueue } from '../../../experiment/advice/single-queue.ts';
import type { RunResult } from '../../../experiment/result.ts';
import { checkSource } from '../../../frontends/registry.ts';
import { buildStateChart } from '../../../graphics/charts/details.ts';
import { buildDetailTables } from '../../detail-tables.ts';
import { createMetricLabeler, getMetricEstimate } from '../../metric-labels.ts';
import type { TraceFormatter } from '../../stepping/labels.ts';
import type { Table } from '../../table.ts';
import { type Block, createParagraphs, introduceBlocks } from '../document.ts';
import { type Formula, brackets, fraction, math, number, power, subscript, sum } from '../formula.ts';
import { createChart } from './figures.ts';
import type { ReportedRun } from './subjects.ts';
import { createTableBlocks } from './tables.ts';

const P0 = subscript('P', '0');
const LOSS = subscript('P', 'c+m');
const QUEUE = subscript('L', 'q');
const WAIT = subscript('W', 'q');
const POISSON_TERM = fraction(power('a', 'k'), 'k!');
const LAST_TERM = fraction(power('a', 'c'), 'c!');

/** Returns the equations that lead to the mean queue length, and its right-hand side. */
function deriveQueueLength({ service, servers, queueCapacity }: SingleQueue): { steps: Formula[]; length: Formula } {
  const idle = brackets('1−ρ');
  if (queueCapacity < Infinity) {
    const total = math`${sum('k=0', 'c', POISSON_TERM)} + ${LAST_TERM}${sum('j=1', 'm', power('ρ', 'j'))}`;
    return {
      steps: [math`${P0} = ${power(brackets(total), '−1')}`, math`${LOSS} = ${P0}${LAST_TERM}${power('ρ', 'm')}`],
      length: math`${P0}${LAST_TERM}${sum('j=1', 'm', math`j${power('ρ', 'j')}`)}`,
    };
  }
  if (!service.exponential)
    return {
      steps: [],
      length: fraction(math`${power('ρ', '2')}${brackets(math`1+${power('v', '2')}`)}`, math`2${idle}`),
    };
  if (servers === 1) return { steps: [], length: fraction(power('ρ', '2'), '1−ρ') };
  const total = math`${sum('k=0', 'c−1', POISSON_TERM)} + ${fraction(power('a', 'c'), math`c!${idle}`)}`;
  return {
    steps: [math`${P0} = ${power(brackets(total), '−1')}`],
    length: fraction(math`${P0}${power('a', 'c')}ρ`, math`c!${power(idle, '2')}`),
  };
}

function buildFormulaBlocks(queue: SingleQueue, { metrics }: RunResult, { t, language }: TraceFormatter): Block[] {
  const { interval, service, servers, queueCapacity, resource } = queue;
  const format = (value: number | null): string => formatNumber(value, language, 4);
  const getTheory = (suffix: string): Formula =>
    number(format(metrics.find(({ name }) => name === `${resource}.${suffix}`)?.theory ?? null));
  const isLimited = queueCapacity < Infinity;
  const offered = service.mean / interval.mean;
  const { steps, length } = deriveQueueLength(queue);
  const inputs = [
    t('report:theory.inputs', { arrival: format(1 / interval.mean), service: format(1 / service.mean), servers }),
    isLimited && t('report:theory.capacity', { value: queueCapacity }),
    !service.exponential && t('report:theory.variation', { value: format(Math.sqrt(service.variance) / service.mean) }),
  ];
  const equations = [
    math`a = ${fraction('λ', 'μ')} = ${number(format(offered))}`,
    math`ρ = ${fraction('a', 'c')} = ${number(format(offered / servers))}`,
    ...steps,
    math`${QUEUE} = ${length} = ${getTheory('queue.mean')}`,
    math`${WAIT} = ${fraction(QUEUE, isLimited ? math`λ${brackets(math`1−${LOSS}`)}` : 'λ')} = ${getTheory('wait.mean')}`,
  ];
  const symbols = ['load', ...(steps.length > 0 ? ['empty'] : []), ...(isLimited ? ['loss'] : []), 'means'];
  return [
    ...createParagraphs(`${inputs.filter(Boolean).join(', ')}. ${t('report:theory.formulas')}`),
    ...equations.map((formula): Block => ({ kind: 'equation', lines: [formula] })),
    { kind: 'legend', text: symbols.map((symbol) => t(`report:theory.legend.${symbol}`)).join('\n') },
  ];
}

function buildAgreementTable(result: RunResult, { t }: TraceFormatter): Table {
  const formatLabel = createMetricLabeler(result, t);
  const rows = result.metrics.flatMap((metric) => {
    const { theory } = metric;
    if (theory === undefined) return [];
    const { mean, halfWidth } = getMetricEstimate(metric);
    const deviation = mean !== null && theory !== 0 ? Number(((100 * (mean - theory)) / theory).toFixed(1)) : null;
    const verdict =
      mean === null || halfWidth === null ? '—' : t(Math.abs(mean - theory) <= halfWidth ? 'design:yes' : 'design:no');
    return [[formatLabel(metric.name), { mean, halfWidth }, { mean: theory, halfWidth: null }, deviation, verdict]];
  });
  const columns = ['metric', 'simulated', 'theory', 'deviation', 'covered'].map((id) => t(`report:column.${id}`));
  return { title: t('figures:table.theory'), columns, rows };
}

export function buildTheoryBlocks({ result }: ReportedRun, formatter: TraceFormatter): Block[] {
  const { t } = formatter;
  const notice = result.advice.find(({ code }) => code === 'theory' || code === 'theory-with-loss');
  if (!notice) return [];
  const { model } = checkSource(result.request, result.request.overrides);
  const queue = model && matchSingleQueue(model);
  const stateTables = buildDetailTables({ ...result, periods: undefined }, t);
  const stateCharts = (result.states ?? [])
    .filter(({ name, theory }) => theory && name.endsWith('.live'))
    .map((states, index) => createChart(stateTables[index].title, buildStateChart(states, 'accent', t), formatter));
  return [
    ...createParagraphs(t('report:theory.system', notice.params)),
    ...(queue ? buildFormulaBlocks(queue, result, formatter) : []),
    ...introduceBlocks(
      t('report:theory.agreement'),
      createTableBlocks(buildAgreementTable(result, formatter), formatter),
    ),
    ...introduceBlocks(
      t('report:theory.states'),
      stateTables.flatMap((table) => createTableBlocks(table, formatter)),
      stateCharts,
    ),
  ];
}
