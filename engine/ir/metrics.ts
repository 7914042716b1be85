/** The measures and metrics that a model's runs collect. */
import type { CheckedModel, Sized, Variable } from './model.ts';
import { listGpssMeasures } from './gpss/measures.ts';

/** A `var` array with more cells has no metrics. */
const MAX_MEASURED_CELLS = 100;
/** Units of a `numbered` resource beyond this one have no metrics of their own. */
const MAX_MEASURED_UNITS = 100;

export const LEVEL_STATISTICS = ['mean', 'min', 'max'] as const;
export const SAMPLE_STATISTICS = ['count', 'sum', 'mean', 'sd', 'min', 'max'] as const;
/** Of a resource's waits only: the number of zeros, and the mean of the others. */
export const WAIT_STATISTICS = ['zeros', 'nonzeroMean'] as const;
export type WaitStatistic = (typeof WAIT_STATISTICS)[number];

export type SubjectKind =
  'process' | 'resource' | 'list' | 'variable' | 'counter' | 'level' | 'tally' | 'place' | 'transition' | 'output';

/** A level, a sample or a scalar collected for one model entity. */
export interface Measure {
  /** `Lane[2].queue` */
  readonly name: string;
  readonly shape: 'level' | 'sample' | 'number';
  readonly subjectKind: SubjectKind;
  /** `Lane[2]` */
  readonly subject: string;
  /** The subject's index in its table of the model, and its cell there, from 0. */
  readonly index: number;
  readonly cell: number;
  /** `queue`; empty where the subject itself is measured. */
  readonly aspect: string;
  /** For `R.P.busy` and `R.P.wait`, the process type; for `R.unit[2].utilization`, the unit, from 1. */
  readonly part?: { readonly kind: 'user' | 'unit'; readonly index: number };
}

export interface Metric {
  /** `Lane[2].queue.mean` */
  readonly name: string;
  readonly measure: Measure;
  /** `mean`; null for a plain number. */
  readonly figure: (typeof SAMPLE_STATISTICS)[number] | WaitStatistic | null;
}

export function countArrayCells(sized: Pick<Sized, 'dimensions'>): number {
  return sized.dimensions.reduce((product, size) => product * size, 1);
}

/** Whether its cells are levels. */
export function isMeasured(variable: Pick<Variable, 'type' | 'dimensions'> & { readonly role: string }): boolean {
  return variable.role === 'var' && variable.type.kind !== 'process' && countArrayCells(variable) <= MAX_MEASURED_CELLS;
}

/** Returns `Lane[2]`, `Station[Drill]`, `cost[1][3]`, or the bare name of a scalar. `cell` is zero-based. */
export function formatCellName(sized: Sized, cell: number): string {
  let subscripts = '';
  for (let depth = sized.dimensions.length - 1; depth >= 0; depth--) {
    const size = sized.dimensions[depth];
    subscripts = `[${sized.labels?.[depth]?.[cell % size] ?? (cell % size) + 1}]${subscripts}`;
    cell = Math.floor(cell / size);
  }
  return sized.name + subscripts;
}

type Aspects = Readonly<Record<string, Measure['shape']>>;

const PROCESS: Aspects = {
  live: 'level',
  life: 'sample',
  created: 'number',
  finished: 'number',
  lost: 'number',
  inside: 'number',
};
const RESOURCE: Aspects = {
  utilization: 'number',
  busy: 'level',
  queue: 'level',
  wait: 'sample',
  hold: 'sample',
  entries: 'number',
  refused: 'number',
  reneged: 'number',
  preempted: 'number',
};
const RESOURCE_FAILURES: Aspects = { availability: 'number', down: 'level', failures: 'number' };
const RESOURCE_USER: Aspects = { busy: 'level', queue: 'level', wait: 'sample' };
const RESOURCE_UNIT: Aspects = { utilization: 'number', entries: 'number' };
const LIST: Aspects = { size: 'level', wait: 'sample' };
const PLACE: Aspects = { tokens: 'level', wait: 'sample', entries: 'number' };
const TRANSITION: Aspects = { firings: 'number', utilization: 'number', delay: 'sample' };

type Subject = Pick<Measure, 'subjectKind' | 'subject' | 'index' | 'cell'>;

function createMeasures(subject: Subject, aspects: Aspects, partName?: string, part?: Measure['part']): Measure[] {
  return Object.entries(aspects).map(([aspect, shape]) => ({
    name: [subject.subject, partName, aspect].filter(Boolean).join('.'),
    shape,
    ...subject,
    aspect,
    ...(part && { part }),
  }));
}

function createSubject(subjectKind: SubjectKind, subject: string, index: number): Subject {
  return { subjectKind, subject, index, cell: 0 };
}

function listCellSubjects(subjectKind: SubjectKind, sized: Sized, index: number): Subject[] {
  return Array.from({ length: countArrayCells(sized) }, (_, cell) => ({
    subjectKind,
    subject: formatCellName(sized, cell),
    index,
    cell,
  }));
}

/** Returns the number of units of a resource cell that have metrics: its largest shift, or its constant initial capacity. */
export function countMeasuredUnits(model: MeasuredModel, index: number, cell: number): number {
  const { numbered, capacity, shifts } = model.resources[index];
  if (numbered && shifts) {
    const peak = (shifts.cycles[cell] ?? shifts.cycles[0]).reduce((a, b) => Math.max(a, b));
    return Math.min(peak, MAX_MEASURED_UNITS);
  }
  const initial = capacity[cell] ?? capacity[0];
  return numbered && initial.kind === 'literal' ? Math.min(Number(initial.value), MAX_MEASURED_UNITS) : 0;
}

function listResourceMeasures(model: MeasuredModel, subject: Subject): Measure[] {
  const { users, failures } = model.resources[subject.index];
  return [
    ...createMeasures(subject, RESOURCE),
    ...(failures ? createMeasures(subject, RESOURCE_FAILURES) : []),
    ...(users.length > 1 ? users : []).flatMap((index) =>
      createMeasures(subject, RESOURCE_USER, model.processTypes[index].name, { kind: 'user', index }),
    ),
    ...Array.from({ length: countMeasuredUnits(model, subject.index, subject.cell) }, (_, i) =>
      createMeasures(subject, RESOURCE_UNIT, `unit[${i + 1}]`, { kind: 'unit', index: i + 1 }),
    ).flat(),
  ];
}

export type MeasuredModel = Pick<
  CheckedModel,
  | 'outputs'
  | 'resources'
  | 'processTypes'
  | 'tallies'
  | 'lists'
  | 'variables'
  | 'levels'
  | 'places'
  | 'transitions'
  | 'gpss'
>;

/** In the order in which results show them. */
export function listMeasures(model: MeasuredModel): Measure[] {
  if (model.gpss) return listGpssMeasures(model.gpss);
  const listTableMeasures = (kind: SubjectKind, table: readonly Sized[], aspects: Aspects): Measure[] =>
    table.flatMap((sized, index) =>
      listCellSubjects(kind, sized, index).flatMap((cell) => createMeasures(cell, aspects)),
    );
  return [
    ...model.outputs.flatMap(({ name }, index) =>
      createMeasures(createSubject('output', name, index), { '': 'number' }),
    ),
    ...model.resources.flatMap((resource, index) =>
      listCellSubjects('resource', resource, index).flatMap((cell) => listResourceMeasures(model, cell)),
    ),
    ...model.processTypes.flatMap(({ name }, index) => createMeasures(createSubject('process', name, index), PROCESS)),
    ...listTableMeasures('tally', model.tallies, { '': 'sample' }),
    ...listTableMeasures('list', model.lists, LIST),
    ...model.variables.flatMap((variable, index) => {
      if (variable.role === 'counter') {
        return listCellSubjects('counter', variable, index).flatMap((cell) => createMeasures(cell, { '': 'number' }));
      }
      if (!isMeasured(variable)) return [];
      return listCellSubjects('variable', variable, index).flatMap((cell) => [
        ...createMeasures(cell, { '': 'number' }),
        ...createMeasures(cell, { '': 'level' }),
      ]);
    }),
    ...model.levels.flatMap(({ name }, index) => createMeasures(createSubject('level', name, index), { '': 'level' })),
    ...model.places.flatMap(({ name, aliases }, index) =>
      [name, ...aliases].flatMap((alias) => createMeasures(createSubject('place', alias, index), PLACE)),
    ),
    ...model.transitions.flatMap(({ name }, index) =>
      createMeasures(createSubject('transition', name, index), TRANSITION),
    ),
  ];
}

/** A replication's `values` come in this order. */
export function listMetrics(model: MeasuredModel): Metric[] {
  return listMeasures(model).flatMap((measure): Metric[] => {
    if (measure.shape === 'number') return [{ name: measure.name, measure, figure: null }];
    const isResourceWait = measure.subjectKind === 'resource' && measure.aspect === 'wait';
    const statistics =
      measure.shape === 'level' ? LEVEL_STATISTICS : [...SAMPLE_STATISTICS, ...(isResourceWait ? WAIT_STATISTICS : [])];
    return statistics.map((statistic) => ({ name: `${measure.name}.${statistic}`, measure, figure: statistic }));
  });
}
