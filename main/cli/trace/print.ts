import { UserError } from '../../../engine/base/user-error.ts';
import type { CheckedModel, Overrides } from '../../../engine/ir/model.ts';
import { DEFAULT_CHECKPOINT_POLICY } from '../../../engine/debugger/navigation/checkpoints.ts';
import { listActorNames, extractTypeName, validateActorPattern } from '../../../engine/debugger/names.ts';
import { Session } from '../../../engine/debugger/session.ts';
import { getDefaultColumns } from '../../../engine/debugger/trace/trace-table.ts';
import { iterateInstants } from '../../../engine/debugger/trace/instants.ts';
import { type Vocabulary, TraceFormatter } from '../../../engine/report/stepping/labels.ts';
import type { Cli } from '../cli.ts';
import { loadModel, getOverridesFromOptions } from '../model-file.ts';
import { printFailure } from '../run-report.ts';
import { createCsvFormat, createJsonFormat, createTextFormat } from './formats.ts';

const CHUNK_CHARACTERS = 1 << 16;

export interface TraceCommandOptions extends Overrides {
  readonly replication?: number;
  readonly from?: number;
  readonly to?: number;
  readonly process?: readonly string[];
  readonly column?: readonly string[];
  readonly terms?: Vocabulary;
  readonly csv?: boolean;
}

/** A mistyped name would otherwise give an empty trace, as if that process had never run. */
function validateProcessNames(names: readonly string[], model: CheckedModel, { t }: Cli): void {
  const known = listActorNames(model);
  for (const name of names) {
    const error = validateActorPattern(name, known);
    if (error === 'unknown-name') {
      throw UserError.usage('stepping:unknown-process', { name, known: known.actors.slice(0, 20).join(', ') });
    }
    if (error) {
      const detail = t(`stepping:pattern.${error}`, { type: extractTypeName(name) });
      throw UserError.usage('stepping:bad-process', { name, detail });
    }
  }
}

function prepareColumns({ expressions }: Session, columns: readonly string[], { t }: Cli): void {
  expressions.prepare(columns);
  for (const column of columns) {
    const error = expressions.getError(column);
    if (error) throw UserError.usage('stepping:bad-column', { column, detail: t(error.key, error.params) });
  }
}

export async function printTrace(file: string, options: TraceCommandOptions, cli: Cli): Promise<void> {
  const { replication, from, to, process: processes = [] } = options;
  const overrides = getOverridesFromOptions(options);
  const { source, model } = await loadModel(cli, file, overrides);
  validateProcessNames(processes, model, cli);
  // A trace never steps backward, so snapshots are disabled.
  const session = new Session(
    model,
    { ...source, overrides, replication },
    { ...DEFAULT_CHECKPOINT_POLICY, maxBytes: 0 },
  );
  const columns = options.column ?? getDefaultColumns(model);
  prepareColumns(session, columns, cli);
  if (from !== undefined) session.go({ kind: 'time', value: from });

  const formatter = new TraceFormatter(cli.t, cli.language, options.terms ?? (model.gpss ? 'gpss' : 'process'));
  const format = (cli.json ? createJsonFormat : options.csv ? createCsvFormat : createTextFormat)(columns, formatter);
  let chunk = format.heading;
  for (const instant of iterateInstants(session, {
    columns,
    to,
    processes,
    activationsPerRow: format.activationsPerRow,
    includesReasons: cli.json,
  })) {
    chunk += format.write(instant);
    if (chunk.length < CHUNK_CHARACTERS) continue;
    await cli.write(chunk);
    chunk = '';
  }
  await cli.write(chunk);
  const { failure } = session.run.execution;
  if (failure) printFailure({ ...failure, log: [] }, { request: { ...source, overrides } }, null, cli);
}
