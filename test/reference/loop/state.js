/** The whole state of one replication, and how it is set up. */
import { countArrayCells, formatCellName } from '../../../engine/ir/metrics.ts';
import * as distributions from '../../../engine/base/random/distributions.ts';
import { findParameterError } from '../../../engine/base/random/parameters.ts';
import { STREAM_WORDS, hashKey, seedStream } from '../../../engine/base/random/stream.ts';
import { Drain } from './drain.js';
import { EventList } from './event-list.js';
import { assertCondition } from './arithmetic.js';
import { evaluateExpression, evaluateOr, startProcess } from './evaluate.js';
import { executeBlock } from './execute.js';
import { Net } from './net.js';
import { Process, getDefaultValue } from './process.js';
import { Resource } from './resource.js';
import { Source } from './source.js';
import { Statistics } from './statistics.js';
import { ShiftSchedule } from './resource-events.js';

/** Thrown when the run exceeds its `steps` limit. */
export class StepLimitError extends Error {}

const createCells = (table, make) =>
  table.map((sized) =>
    Array.from({ length: countArrayCells(sized) }, (_, cell) => make(formatCellName(sized, cell), sized)),
  );

export class ReplicationState {
  eventList = new EventList();
  /** The condition table, oldest first. */
  conditions = [];
  live = new Set();
  /** The lists whose takers are served when the activation ends. */
  changedLists = new Set();
  statistics = new Statistics();
  results = new Map();
  log = [];
  grants = 0;
  requestCount = 0;
  isServiceDeferred = false;

  constructor(model, replication, steps, drainEndTime) {
    this.drain = new Drain(model, drainEndTime);
    this.model = model;
    this.steps = steps;
    this.creationCounts = model.processTypes.map(() => 0);
    this.variables = createCells(model.variables, (name, { type }) => getDefaultValue(type));
    this.resources = createCells(model.resources, (name) => new Resource(this, name));
    this.lists = createCells(model.lists, (name) => ({ name, members: [], takers: [] }));
    this.tallies = createCells(model.tallies, (name) => ({ name }));
    this.net = new Net(this);
    this.streams = model.streams.map((key) => {
      const state = new Int32Array(STREAM_WORDS);
      seedStream(state, 0, model.settings.seed, replication, hashKey(key));
      return state;
    });
  }

  get now() {
    return this.eventList.now;
  }

  consumeStep() {
    if (--this.steps < 0) throw new StepLimitError();
  }

  /** An expression that stands in no process, source or transition. */
  evaluateGlobal(node) {
    return evaluateExpression(node, this.#createFrame());
  }

  #createFrame() {
    return { simulation: this, locals: [], self: null };
  }

  draw(stream, name, args) {
    assertCondition(!findParameterError(name, args), 'a bad parameter');
    if (name === 'pick') {
      const cumulative = args.map((_, i) => args.slice(0, i + 1).reduce((sum, weight) => sum + weight));
      const threshold = distributions.random(this.streams[stream], 0) * cumulative.at(-1);
      return 1 + cumulative.findIndex((sum) => sum > 0 && sum >= threshold);
    }
    return distributions[name](this.streams[stream], 0, ...(['discrete', 'continuous'].includes(name) ? [args] : args));
  }

  countLiveProcesses(type) {
    return [...this.live].filter((process) => process.type === type).length;
  }

  createProcess(index, args, priority) {
    const type = this.model.processTypes[index];
    const process = new Process(this, type, ++this.creationCounts[index]);
    const frame = { simulation: this, locals: process.locals, self: process };
    this.drain.trackProcess(process, index);
    process.locals.splice(0, args.length, ...args);
    process.priority = priority ?? evaluateExpression(type.priority, frame);
    process.steps = executeBlock(type.body, frame);
    return process;
  }

  #setUpVariable(index) {
    this.model.variables[index].initial?.forEach(
      (node, cell) => (this.variables[index][cell] = this.evaluateGlobal(node)),
    );
  }

  #setUpResource(index) {
    const { capacity, queueLimit, shifts, failures } = this.model.resources[index];
    const createCellReader = (nodes) => {
      const values = nodes.map((node) => this.evaluateGlobal(node));
      return (cell) => values[cell] ?? values[0];
    };
    const getCapacity = createCellReader(capacity);
    const getQueueLimit = queueLimit ? createCellReader(queueLimit) : () => Infinity;
    this.resources[index].forEach((resource, cell) => {
      resource.setCapacity(getCapacity(cell));
      resource.limit = getQueueLimit(cell);
    });
    this.resources[index].forEach((resource, cell) => {
      const selectForCell = (items) => items[cell] ?? items[0];
      if (shifts) new ShiftSchedule(resource, selectForCell(shifts.cycles), shifts.duration);
      if (!failures) return;
      const { uptime, repairTime, byBusyTime } = failures;
      resource.failures = { uptime: selectForCell(uptime), repairTime: selectForCell(repairTime), byBusyTime };
      resource.addFailingUnits();
    });
  }

  #setUpStart(index) {
    const { at, times, handle, ...creation } = this.model.starts[index];
    const count = evaluateOr(times, this.#createFrame(), 1);
    for (let i = 0; i < count; i++) {
      const process = startProcess({ ...creation, when: at && { kind: 'at', value: at } }, this.#createFrame());
      if (handle !== null) this.variables[handle][i] = process;
    }
  }

  setUp() {
    for (const { kind, index } of this.model.setup) {
      if (kind === 'variable') this.#setUpVariable(index);
      else if (kind === 'resource') this.#setUpResource(index);
      else if (kind === 'start') this.#setUpStart(index);
      else new Source(this, this.model.sources[index]);
    }
    this.net.testAll(this.net.transitions);
  }
}
