/**
 * The control program as the manual words it: a scan of every condition before each activation, over sorted arrays.
 * It shares the checker and the random streams with the engine, and nothing of its compiler or kernel.
 */
import { createPriorityRank, hasHigherRank } from './event-list.js';
import { ModelError, assertCondition, roundTime } from './arithmetic.js';
import { DrainStalledSignal } from './drain.js';
import { serveChangedLists } from './groups.js';
import { StopSignal } from './execute.js';
import { computeFinalMetrics, watchLevels } from './metrics.js';
import { computePeriodMetrics } from './periods.js';
import { StepLimitError, ReplicationState } from './state.js';
import { isRunIdle } from './resource-events.js';

/** Steps 1 and 2: removes and returns the next actor at the current time, if any. */
function takeNext(simulation) {
  const { eventList, conditions } = simulation;
  const [row] = conditions.filter(({ holds }) => holds()).sort((a, b) => b.priority - a.priority);
  const head = eventList.entries[0]?.time === eventList.now ? eventList.entries[0] : null;
  if (!row || (head && hasHigherRank(head.rank, createPriorityRank(row.priority))))
    return head && eventList.entries.shift().actor;
  row.process.wait.cancel();
  row.process.passivate();
  return row.process;
}

function finishInstant(simulation, counters) {
  for (let actor = takeNext(simulation); actor; actor = takeNext(simulation)) {
    simulation.consumeStep();
    counters.activations++;
    simulation.drain.actor = actor;
    simulation.drain.recordProgress(actor, simulation.now);
    actor.run();
    simulation.net.testAll(simulation.net.undecided);
    serveChangedLists(simulation);
    if (simulation.model.stopConditions.some((condition) => simulation.evaluateGlobal(condition)))
      throw new StopSignal();
  }
}

function advanceClock(simulation, time) {
  simulation.statistics.closeInstant(time - simulation.now);
  simulation.eventList.now = time;
}

function endWarmUp(simulation) {
  simulation.statistics.reset();
  simulation.model.variables.forEach(({ role }, index) => role === 'counter' && simulation.variables[index].fill(0));
  simulation.net.testAll(simulation.net.undecided);
}

/** Returns the end reason. */
function runControlLoop(simulation, counters) {
  const { until, warmup } = simulation.model.settings;
  let horizon = until === null ? Infinity : roundTime(until);
  let warmUpEnd = warmup > 0 ? roundTime(warmup) : Infinity;
  for (;;) {
    finishInstant(simulation, counters);
    if (simulation.now === warmUpEnd) {
      endWarmUp(simulation);
      warmUpEnd = Infinity;
      continue;
    }
    const next = simulation.eventList.entries[0]?.time ?? Infinity;
    if (simulation.drain.isDrained(simulation.now, isRunIdle(simulation))) return 'drained';
    if (simulation.now >= simulation.drain.closingTime) horizon = Infinity;
    if (simulation.now === horizon) return 'horizon';
    if (until === null && isRunIdle(simulation)) return 'exhausted';
    advanceClock(simulation, Math.min(next, warmUpEnd, horizon));
  }
}

function runToEnd(simulation, counters) {
  try {
    simulation.setUp();
    return runControlLoop(simulation, counters);
  } catch (error) {
    if (error instanceof StopSignal) return 'stopped';
    throw error;
  }
}

/** One replication: `{ log, end, activations, remarks, metrics }`, or `{ failure }`, or `{ tooLong }` after `steps` statements. */
export function runReference(model, { replication = 1, steps = 1e6, drainEndTime = Infinity } = {}) {
  const simulation = new ReplicationState(model, replication, steps, drainEndTime);
  const counters = { activations: 0 };
  const { warmup } = model.settings;
  try {
    watchLevels(simulation);
    const reason = runToEnd(simulation, counters);
    assertCondition(warmup === 0 || simulation.now > roundTime(warmup), 'the run ended within its warm-up');
    simulation.statistics.closeInstant(0);
    const waiting = [...simulation.live].filter(({ state }) => state === 'waiting');
    const reportsBlocked =
      reason === 'drained' ? simulation.drain.tracked.size > 0 : reason !== 'stopped' && isRunIdle(simulation);
    const remarks = {
      ...simulation.eventList.warningCounts,
      stuck: reportsBlocked ? waiting.length : 0,
    };
    return {
      log: simulation.log,
      getStatementCount: (statement) => simulation.statistics.getCount(statement),
      periods: model.settings.period ? computePeriodMetrics(simulation) : null,
      end: { time: simulation.now, reason },
      ...counters,
      remarks,
      metrics: computeFinalMetrics(simulation),
    };
  } catch (error) {
    if (error instanceof DrainStalledSignal)
      return runReference(model, { replication, steps, drainEndTime: error.endTime });
    if (error instanceof StepLimitError) return { tooLong: true };
    if (!(error instanceof ModelError)) throw error;
    return { log: simulation.log, failure: { cause: error.message, line: error.line, time: simulation.now } };
  }
}
