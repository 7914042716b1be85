/** One replication as a stream with a record for each process. Memory is proportional to the live processes. */
import { subtractTimes } from '../../base/numbers/exact.ts';
import { mapCells } from '../../compiler/layout.ts';
import type { TraceEventKind } from '../../kernel/inspection.ts';
import type { Inspector } from '../inspector.ts';
import type { Value } from '../view.ts';

const MOVES_PER_CHUNK = 8192;

export interface ProcessRecord {
  readonly type: string;
  readonly number: number;
  readonly entry: number;
  /** Null for a process that is still inside when the run ends. */
  readonly exit: number | null;
  readonly outcome: 'finished' | 'lost' | 'inside';
  /** The total time in the queues of resources. */
  readonly wait: number;
  /** The time in each resource's queue and in each list, by declared name; only for those that it visited. */
  readonly waits: ReadonlyMap<string, number>;
  /** The final values. */
  readonly attributes: ReadonlyMap<string, Value>;
}

interface LiveProcess {
  readonly entry: number;
  wait: number;
  readonly waits: Map<string, number>;
  /** The cells in whose queues its current request has waited. */
  requestedCells: number[];
  requestTime: number;
  list: { readonly cell: number; readonly since: number } | null;
}

class ProcessLogger {
  records: ProcessRecord[] = [];
  /** By row, in order of entry. */
  readonly liveProcesses = new Map<number, LiveProcess>();
  readonly #resourceNames: readonly string[];
  readonly #listNames: readonly string[];

  constructor(readonly run: Inspector) {
    this.#resourceNames = mapCells(run.model.resources, ({ name }) => name);
    this.#listNames = mapCells(run.model.lists, ({ name }) => name);
  }

  #addWait({ waits }: LiveProcess, name: string, since: number): void {
    waits.set(name, (waits.get(name) ?? 0) + subtractTimes(this.run.kernel.clock.now, since));
  }

  /** The wait of a request for several resources counts at each, unless one member of an `any` has served it. */
  #endRequest(row: number, process: LiveProcess, cell: number, isGranted: boolean): void {
    const { kernel } = this.run;
    const countsAtEach = Boolean(kernel.nextMember[row]) && (!isGranted || kernel.requiresAll[row] === 1);
    const names = new Set((countsAtEach ? process.requestedCells : [cell]).map((each) => this.#resourceNames[each]));
    for (const name of names) this.#addWait(process, name, process.requestTime);
    process.wait += subtractTimes(kernel.clock.now, process.requestTime);
    process.requestedCells = [];
  }

  #endMembership(process: LiveProcess): void {
    if (process.list) this.#addWait(process, this.#listNames[process.list.cell], process.list.since);
    process.list = null;
  }

  /** Closes the open waits of `row` at the current time, and appends its record. */
  writeRecord(row: number, process: LiveProcess, outcome: ProcessRecord['outcome']): void {
    const { kernel, model } = this.run;
    const { name, locals } = model.processTypes[kernel.type[row]];
    if (process.requestedCells.length > 0) this.#endRequest(row, process, process.requestedCells[0], false);
    this.#endMembership(process);
    const attributes = new Map<string, Value>();
    locals.forEach((local, i) => {
      if (local.attribute) attributes.set(local.name, this.run.decodeValue(kernel.locals[i][row], local.type));
    });
    const { entry, wait, waits } = process;
    const exit = outcome === 'inside' ? null : kernel.clock.now;
    this.records.push({ type: name, number: kernel.number[row], entry, exit, outcome, wait, waits, attributes });
    this.liveProcesses.delete(row);
  }

  happened(kind: TraceEventKind, row: number, subject: number, amount: number): void {
    const { now } = this.run.kernel.clock;
    if (kind === 'created')
      this.liveProcesses.set(row, {
        entry: now,
        wait: 0,
        waits: new Map(),
        requestedCells: [],
        requestTime: 0,
        list: null,
      });
    const process = this.liveProcesses.get(row);
    if (!process) return;
    if (kind === 'queued') {
      if (process.requestedCells.length === 0) process.requestTime = now;
      process.requestedCells.push(subject);
    } else if (kind === 'requeued')
      process.requestedCells = [subject, ...process.requestedCells.filter((cell) => cell !== subject)];
    else if (kind === 'granted' || kind === 'reneged') {
      if (process.requestedCells.includes(subject)) this.#endRequest(row, process, subject, kind === 'granted');
      else this.#addWait(process, this.#resourceNames[subject], now);
    } else if (kind === 'listed') process.list = { cell: subject, since: now };
    else if (kind === 'unlisted') this.#endMembership(process);
    else if (kind === 'ended') this.writeRecord(row, process, amount ? 'lost' : 'finished');
  }
}

/**
 * Starts `run.execution`, and yields chunks of records, possibly empty: in order of exit, and then the processes still
 * inside in order of entry. After a failure, `run.execution.failure` is set.
 */
export function* iterateProcessRecords(run: Inspector): Generator<ProcessRecord[]> {
  const { execution } = run;
  const logger = new ProcessLogger(run);
  execution.listener = logger;
  execution.start();
  while (!execution.isOver) {
    execution.moveTo(execution.moves + MOVES_PER_CHUNK);
    yield logger.records.splice(0);
  }
  for (const [row, process] of logger.liveProcesses) {
    logger.writeRecord(row, process, 'inside');
    if (logger.records.length >= MOVES_PER_CHUNK) yield logger.records.splice(0);
  }
  yield logger.records;
}
