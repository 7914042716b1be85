/** Reads one page of each of the control program's tables. */
import { AWAITING, NONE } from '../../kernel/codes.ts';
import type { Inspector } from '../inspector.ts';
import type { ConditionRow, ListRow, NamedValue, Page, ResourceRow, Tables } from '../view.ts';
import type { ProcessIndex } from './process-index.ts';
import { CELL_PAGE, type PageRequest, getPage, getSortedPage } from './pagination.ts';
import type { ProcessReader } from './processes.ts';
import { listVariableCells } from './variables.ts';

export type PageSelector = (table: keyof Tables) => PageRequest;

export function readSchedule(run: Inspector, selectPage: PageSelector): Pick<Tables, 'due' | 'scheduled'> {
  const { listScheduledRows: entries, time, clock, position } = run.kernel;
  const later = entries();
  const firstLater = later.findIndex((row) => time[row] !== clock.now);
  const due = later.splice(0, firstLater < 0 ? later.length : firstLater);
  const running = clock.active === NONE || position.passive ? [] : [clock.active];
  return {
    due: getPage([...running, ...due], selectPage('due'), (row) => ({ ...run.readEntry(row), time: clock.now })),
    scheduled: getPage(later, selectPage('scheduled'), (row) => run.readEntry(row)),
  };
}

function readConditions(run: Inspector, { live }: ProcessIndex, page: PageRequest): Page<ConditionRow> {
  const { phase, queueKey, queueRank, clock, position } = run.kernel;
  const waiters = live.filter((row) => (row === clock.active ? position.passive : phase[row] === AWAITING));
  const getSortKey = (row: number): number => (row === clock.active ? -1 : queueKey[row]);
  return getSortedPage(
    waiters,
    (a, b) => getSortKey(a) - getSortKey(b),
    page,
    (row) => ({
      name: run.name(row),
      priority: queueRank[row],
      condition: run.getConditionText(row),
      holds: row === clock.active || run.conditionHolds(row),
    }),
  );
}

function readResources(
  { execution, kernel, name, resourceNames }: Inspector,
  census: ProcessIndex,
  page: PageRequest,
): Page<ResourceRow> {
  return getPage([...resourceNames.keys()], page, (cell) => ({
    name: resourceNames[cell],
    capacity: kernel.capacity[cell],
    busy: kernel.getBusyUnits(cell),
    down: execution.compiled.plan.features.failures ? kernel.getDownUnits(cell) : 0,
    holders: getPage([...(census.holders.get(cell) ?? [])], CELL_PAGE, ([row, units]) => ({ name: name(row), units })),
    queue: getPage(kernel.queueMembers(cell), CELL_PAGE, (entry) => name(kernel.getRequester(entry))),
  }));
}

function readLists({ kernel, name, listNames }: Inspector, page: PageRequest): Page<ListRow> {
  return getPage([...listNames.keys()], page, (cell) => ({
    name: listNames[cell],
    members: getPage(kernel.lists.members(cell), CELL_PAGE, name),
  }));
}

function readVariables(run: Inspector, page: PageRequest): Page<NamedValue> {
  const { rows, ...pagination } = listVariableCells(run.execution.compiled, page);
  return {
    rows: rows.map(({ name, type, cell }) => ({ name, value: run.decodeValue(run.kernel.cells[cell], type) })),
    ...pagination,
  };
}

export function readTables({ run, census, read }: ProcessReader, selectPage: PageSelector): Tables {
  const { type, number } = run.kernel;
  return {
    ...readSchedule(run, selectPage),
    conditions: readConditions(run, census, selectPage('conditions')),
    processes: getSortedPage(
      census.live,
      (a, b) => type[a] - type[b] || number[a] - number[b],
      selectPage('processes'),
      read,
    ),
    resources: readResources(run, census, selectPage('resources')),
    lists: readLists(run, selectPage('lists')),
    variables: readVariables(run, selectPage('variables')),
  };
}
