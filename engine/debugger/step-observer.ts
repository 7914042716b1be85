import type { KernelListener } from '../kernel/inspection.ts';
import type { Execution } from '../simulator/execution.ts';

/** Receives kernel trace events during each step; `onStepCompleted()` is called after the step. */
export interface StepObserver extends KernelListener {
  onStepCompleted(): void;
}

/** Steps until `shouldStop()` returns true or the run ends. */
export function runWithObserver(execution: Execution, observer: StepObserver, shouldStop: () => boolean): void {
  execution.listener = observer;
  while (!execution.isOver && !shouldStop()) {
    execution.move();
    observer.onStepCompleted();
  }
  execution.listener = {};
}
