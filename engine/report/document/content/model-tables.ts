/** A model in tabular form: its data, resources, process table, initial state array, priorities and transitions. */
import type { RunResult } from '../../../experiment/result.ts';
import { writeRunText } from '../../../experiment/run-text.ts';
import type { Translate } from '../../../base/i18n/message.ts';
import { toValueCell } from '../../experiments/sweep-tables.ts';
import { formatParameterAssignments } from '../../run-settings.ts';
import type { Cell, Table } from '../../table.ts';
import type { Arc } from '../../../ir/model.ts';
import type { ModelSummary } from '../../../frontends/frontend.ts';
import { checkSource, getFrontend } from '../../../frontends/registry.ts';

function createTable(name: string, columns: readonly string[], rows: readonly Cell[][], t: Translate): Table {
  return { title: t(`report:table.${name}`), columns: columns.map((column) => t(`report:column.${column}`)), rows };
}

/** Omits the columns that a `table` declaration in `summary` shows. */
function buildParameterTable({ tables }: ModelSummary, { parameters }: RunResult, t: Translate): Table {
  const columnNames = new Set(tables.flatMap(({ name, columns }) => columns.map((column) => `${name}.${column}`)));
  const assignments = formatParameterAssignments({
    parameters: parameters.filter(({ name }) => !columnNames.has(name)),
  });
  return createTable(
    'parameters',
    ['parameter', 'value'],
    assignments.map((text) => text.split(' = ')).map(([name, value]) => [name, toValueCell(value)]),
    t,
  );
}

function buildDataTables({ tables }: ModelSummary, t: Translate): Table[] {
  return tables.map(({ name, columns, rows }) => ({
    title: t('report:data-table', { name }),
    columns: [name, ...columns],
    rows: rows.map(([rowName, ...cells]) => [rowName, ...cells.map(toValueCell)]),
  }));
}

/** Has no rows unless some resource has shifts or failures, whose timing the scheme does not give. */
function buildResourceTable({ resources }: ModelSummary, t: Translate): Table {
  const fields = (['capacity', 'shiftLength', 'queue', 'uptime', 'repairTime'] as const).filter((field) =>
    resources.some((resource) => resource[field]),
  );
  const rows = resources.map((resource) => [
    resource.name,
    ...fields.map((field) =>
      field === 'uptime' && resource.countsBusyTime
        ? `${resource.uptime} (${t('report:busy-time')})`
        : resource[field] || '—',
    ),
  ]);
  return {
    title: t('report:resource-table'),
    columns: [t('figures:subject.resource'), ...fields.map((field) => t(`forms:field.${field}`))],
    rows: fields.includes('shiftLength') || fields.includes('uptime') ? rows : [],
  };
}

function buildProcessTable({ processes }: ModelSummary, { priorities }: RunResult, t: Translate): Table {
  const rows = processes.map(({ name, parameters, algorithm }) => {
    const priority = priorities.find((known) => known.name === name)?.value ?? 0;
    return [name, String(priority), parameters, algorithm];
  });
  return createTable('processes', ['process', 'priority', 'parameters', 'algorithm'], rows, t);
}

function buildArrivalsTable({ arrivals }: ModelSummary, t: Translate): Table {
  const rows = arrivals.map(({ name, when, times, action }) => [name, when, times, action]);
  return createTable('arrivals', ['entry', 'when', 'times', 'action'], rows, t);
}

/** In descending order of priority. A priority that depends on process parameters is listed last. */
function buildPriorityTable({ priorities }: RunResult, t: Translate): Table {
  const getSortKey = (value: number | string): number => (typeof value === 'number' ? value : -Number.MAX_VALUE);
  const rows = priorities
    .toSorted((a, b) => getSortKey(b.value) - getSortKey(a.value))
    .map(({ name, value }) => [name, value]);
  return createTable('priorities', ['process', 'priority'], rows, t);
}

/** Segments are expanded, so the table has each instance of a transition. */
function buildTransitionTable({ request }: RunResult, t: Translate): Table {
  const { transitions = [], places = [] } = checkSource(request, request.overrides).model ?? {};
  const formatArcs = (arcs: readonly Arc[]): string => arcs.map(({ place }) => places[place].name).join('\n');
  const rows = transitions.map(({ name, type, inputs, outputs, priority }) => [
    name,
    type,
    formatArcs(inputs),
    formatArcs(outputs),
    priority,
  ]);
  return createTable('transitions', ['transition', 'type', 'inputs', 'outputs', 'priority'], rows, t);
}

export function buildModelTables(result: RunResult, t: Translate): Table[] {
  const { text, unwritten } = writeRunText(result);
  const written = getFrontend(result.request.language).summarize(text);
  // A table's text may lack an `unwritten` override, whereas the result's parameters have them all.
  const summary = unwritten.length > 0 ? { ...written, tables: [] } : written;
  return [
    buildParameterTable(summary, result, t),
    ...buildDataTables(summary, t),
    buildResourceTable(summary, t),
    buildProcessTable(summary, result, t),
    buildArrivalsTable(summary, t),
    ...(summary.processes.length > 0 ? [buildPriorityTable(result, t)] : []),
    buildTransitionTable(result, t),
  ];
}
