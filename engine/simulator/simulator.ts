/** Runs replications of a checked model. */
import type { CompileOptions } from '../compiler/compile.ts';
import { compileScenario } from '../compiler/compile-scenario.ts';
import type { CheckedModel } from '../ir/model.ts';
import { createInitializer } from './initialize.ts';
import { CollisionCounter } from './collisions.ts';
import { readReplication } from './read-results.ts';
import { describeFailure } from './failure.ts';
import { ObservationPool } from './observations.ts';
import { ProgramHandle, type SharedProgram } from './program-cache.ts';
import type { Batch, BatchRequest, Failure, Replication, Simulator } from './replication.ts';
import { getGrowthThreshold, createLargerInstance, growInstance } from './capacity.ts';

const PROGRESS_MILLISECONDS = 10;

export function createSimulator(model: CheckedModel, options: Pick<CompileOptions, 'ties'> = {}): Simulator {
  const compiled = compileScenario(model, options);
  const initialize = createInitializer(compiled);
  const programHandle = new ProgramHandle(compiled);

  function runReplication(
    program: SharedProgram,
    number: number,
    reportProgress: () => void,
    allCollisions: CollisionCounter,
    drainEndTime = Infinity,
  ): Replication | Failure {
    const { kernel } = program.instance;
    const log: string[] = [];
    const collisions = new CollisionCounter(compiled);
    kernel.traceState.listener = {
      progressed: reportProgress,
      printed: number === 1 ? (line) => log.push(line) : undefined,
      collided: (row, other) => collisions.add(program.instance, row, other),
    };
    try {
      initialize(kernel, number);
      kernel.drain.endTime = drainEndTime;
      while (!program.instance.kernel.runToEnd(getGrowthThreshold(program.instance)))
        program.instance = growInstance(program.linkedModel, program.instance);
      allCollisions.merge(collisions);
      return readReplication(compiled, program.instance, number, log);
    } catch (error) {
      if (error instanceof program.instance.kernel.DrainStalledError)
        return runReplication(program, number, reportProgress, allCollisions, error.endTime);
      const larger = createLargerInstance(program.linkedModel, program.instance, error);
      if (!larger) return describeFailure(compiled, program.instance, error, number, log);
      program.instance = larger;
      return runReplication(program, number, reportProgress, allCollisions, drainEndTime);
    }
  }

  function runBatch({ first, count, onProgress }: BatchRequest): Batch {
    const program = programHandle.acquire();
    const startTime = performance.now();
    const replications: Replication[] = [];
    const observations = new ObservationPool(compiled);
    const collisions = new CollisionCounter(compiled);
    let failure: Failure | null = null;
    let lastReportTime = startTime;
    const reportProgress = (): void => {
      if (!onProgress || performance.now() - lastReportTime < PROGRESS_MILLISECONDS) return;
      lastReportTime = performance.now();
      const { clock, getActivationCount } = program.instance.kernel;
      onProgress({ replication: first + replications.length, time: clock.now, activations: getActivationCount() });
    };
    while (replications.length < count && !failure) {
      const result = runReplication(program, first + replications.length, reportProgress, collisions);
      if ('code' in result) failure = result;
      else {
        reportProgress();
        replications.push(result);
        observations.add(program.instance.kernel);
      }
    }
    const seconds = (performance.now() - startTime) / 1000;
    const batch = {
      replications,
      observations: observations.read(program.instance.kernel),
      collisions: collisions.read(),
      failure,
      seconds,
    };
    // A failure or an exception interrupts the kernel in mid-operation, so its program is discarded.
    if (!failure) programHandle.release(program);
    return batch;
  }

  return { run: runBatch };
}
