/** The columns and text formats of the process log. */
import type { Language, Translate } from '../base/i18n/message.ts';
import { subtractTimes } from '../base/numbers/exact.ts';
import type { ProcessRecord } from '../debugger/trace/process-log.ts';
import type { CheckedModel } from '../ir/model.ts';
import { type PlainCell, formatCsvLines } from './csv.ts';

const FIXED_COLUMNS = ['type', 'number', 'entry', 'exit', 'life', 'outcome', 'wait'] as const;

export interface ProcessLogLayout {
  readonly columns: readonly string[];
  readonly toRow: (record: ProcessRecord) => PlainCell[];
}

/** Attributes of the same name share a column. */
export function createProcessLogLayout(model: CheckedModel, t: Translate): ProcessLogLayout {
  const waitNames = [...model.resources, ...model.lists].map(({ name }) => name);
  const attributes = model.processTypes.flatMap(({ locals }) => locals.filter(({ attribute }) => attribute));
  const attributeNames = [...new Set(attributes.map(({ name }) => name))];
  const outcomeLabels = {
    finished: t('replications:log.finished'),
    lost: t('replications:log.lost'),
    inside: t('replications:log.inside'),
  };
  return {
    columns: [
      ...FIXED_COLUMNS.map((column) => t(`replications:log.${column}`)),
      ...waitNames.map((name) => `${name}.wait`),
      ...attributeNames,
    ],
    toRow: ({ type, number, entry, exit, outcome, wait, waits, attributes: values }) => [
      type,
      number,
      entry,
      exit,
      exit === null ? null : subtractTimes(exit, entry),
      outcomeLabels[outcome],
      wait,
      ...waitNames.map((name) => waits.get(name) ?? null),
      ...attributeNames.map((name) => {
        const value = values.get(name) ?? null;
        return typeof value === 'boolean' ? String(value) : value;
      }),
    ],
  };
}

export function* iterateCsvChunks(
  chunks: Iterable<ProcessRecord[]>,
  { columns, toRow }: ProcessLogLayout,
  language: Language,
): Generator<string> {
  yield `\ufeff${formatCsvLines([columns], language)}`;
  for (const records of chunks) if (records.length > 0) yield formatCsvLines(records.map(toRow), language);
}

/** JSON Lines. */
export function* iterateJsonChunks(chunks: Iterable<ProcessRecord[]>): Generator<string> {
  const formatLine = ({ waits, attributes, ...record }: ProcessRecord): string =>
    `${JSON.stringify({ ...record, waits: Object.fromEntries(waits), attributes: Object.fromEntries(attributes) })}\n`;
  for (const records of chunks) yield records.map(formatLine).join('');
}
