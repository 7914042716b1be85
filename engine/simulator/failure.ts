/** Converts a thrown error to a Failure with its source location, time and process. */
import type { CompiledModel } from '../compiler/compile.ts';
import { getCellNames } from '../compiler/layout.ts';
import type { LinkedInstance } from '../compiler/link.ts';
import type { MessageParams } from '../base/i18n/message.ts';
import { NONE } from '../kernel/codes.ts';
import type { Span } from '../ir/model.ts';
import { printNumber } from '../base/numbers/print.ts';
import type { Failure } from './replication.ts';

/** The shared errors whose advice differs for a GPSS model. */
const GPSS_CODES: Partial<Record<Failure['code'], Failure['code']>> = {
  'loop-without-a-wait': 'gpss-endless-loop',
  'clock-stands-still': 'gpss-endless-loop',
  'no-end-in-sight': 'gpss-no-end',
};

export function getResumeSpan({ model, steps }: CompiledModel, { kernel }: LinkedInstance, row: number): Span | null {
  return kernel.isTransition(row) ? model.transitions[kernel.type[row]].span : (steps[kernel.step[row]]?.span ?? null);
}

function formatParams({ model }: CompiledModel, params: MessageParams): MessageParams {
  const formatParam = (name: string, value: string | number): string => {
    if (typeof value === 'string') return value;
    if (name === 'resource') return getCellNames(model.resources)[value];
    return name === 'processType' ? model.processTypes[value].name : printNumber(value);
  };
  return Object.fromEntries(Object.entries(params).map(([name, value]) => [name, formatParam(name, value)]));
}

function classifyError(
  compiled: CompiledModel,
  { kernel, capacity }: LinkedInstance,
  error: unknown,
): Pick<Failure, 'code' | 'params'> & { span?: Span } {
  if (error instanceof kernel.CapacityExceededError)
    return { code: 'too-many-processes', params: { limit: printNumber(capacity.rows) } };
  if (error instanceof RangeError && /call stack/.test(error.message))
    return { code: 'recursion-too-deep', params: {} };
  if (!(error instanceof kernel.ModelRuntimeError)) throw error;
  const other: MessageParams = error.other === null ? {} : { other: kernel.getRowName(error.other) };
  return {
    code: (compiled.model.gpss && GPSS_CODES[error.code]) ?? error.code,
    params: { ...formatParams(compiled, error.params), ...other },
    span: compiled.sites[error.site],
  };
}

/** Rethrows `error` if the model did not cause it. */
export function describeFailure(
  compiled: CompiledModel,
  instance: LinkedInstance,
  error: unknown,
  replication: number,
  log: readonly string[],
): Failure {
  const { kernel } = instance;
  const { code, params, span: site } = classifyError(compiled, instance, error);
  const row =
    kernel.test.row || kernel.clock.active || (code === 'clock-stands-still' ? kernel.peekActivationList() : NONE);
  const span = site ?? (row === NONE ? null : getResumeSpan(compiled, instance, row));
  const process = row === NONE ? null : kernel.getRowName(row);
  return {
    code,
    params: { ...params, process: process ?? '' },
    line: span?.line ?? null,
    column: span?.column ?? null,
    time: kernel.clock.now,
    process,
    seed: compiled.model.settings.seed,
    replication,
    activations: kernel.getActivationCount(),
    log,
  };
}
