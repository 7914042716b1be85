/** The measures of a GPSS model, named as those of a process model. */
import type { Measure, SubjectKind } from '../metrics.ts';
import { type MeasuredKind, listMeasuredEntities } from './entities.ts';
import type { GpssModel } from './model.ts';

type Aspects = Readonly<Record<string, Measure['shape']>>;

const RESOURCE: Aspects = { utilization: 'number', busy: 'level', entries: 'number' };
const LIST: Aspects = { size: 'level', wait: 'sample' };

/** The prefix names a numbered entity, and one whose name another subject of the same kind already has. */
const SUBJECTS: Record<MeasuredKind, readonly [SubjectKind, prefix: string, Aspects]> = {
  facility: ['resource', 'Facility', RESOURCE],
  storage: ['resource', 'Storage', RESOURCE],
  queue: ['list', 'Queue', LIST],
  chain: ['list', 'Chain', LIST],
  table: ['tally', 'Table', { '': 'sample' }],
  savevalue: ['counter', 'Savevalue', { '': 'number' }],
};

/** A measure's `index` is that of its entity in `listMeasuredEntities`. */
export function listGpssMeasures(model: GpssModel): Measure[] {
  const usedNames = new Set<string>();
  return listMeasuredEntities(model).flatMap(({ kind, label }, index) => {
    const [subjectKind, prefix, aspects] = SUBJECTS[kind];
    const subject = typeof label === 'number' || usedNames.has(`${subjectKind} ${label}`) ? prefix + label : label;
    usedNames.add(`${subjectKind} ${label}`);
    return Object.entries(aspects).map(([aspect, shape]) => {
      return { name: aspect ? `${subject}.${aspect}` : subject, shape, subjectKind, subject, index, cell: 0, aspect };
    });
  });
}
