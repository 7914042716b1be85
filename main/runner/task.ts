import { tuneV8 } from './tuning.ts';

/** Progress reports are throttled unless `essential` is set. */
export type ProgressReporter<Progress> = (progress: Progress, options?: { readonly essential: boolean }) => void;

/** Each task is the default export of its module. Input, progress and output are cloned between threads. */
const TASK_LOADERS = {
  'analyse-data': () => import('./tasks/analyse-data.ts'),
  'answer-figures': () => import('./tasks/answer-figures.ts'),
  conflicts: () => import('./tasks/conflicts.ts'),
  'grade-submission': () => import('./tasks/grade-submission.ts'),
  'observe-routes': () => import('./tasks/observe-routes.ts'),
  parting: () => import('./tasks/parting.ts'),
  'process-log': () => import('./tasks/process-log.ts'),
  replicate: () => import('./tasks/replicate.ts'),
  report: () => import('./tasks/report.ts'),
  'report-docx': () => import('./tasks/report-docx.ts'),
  'sample-scenario': () => import('./tasks/sample-scenario.ts'),
  scenario: () => import('./tasks/scenario.ts'),
  step: () => import('./tasks/step.ts'),
  'tie-order': () => import('./tasks/tie-order.ts'),
  'what-if': () => import('./tasks/what-if.ts'),
};

export type TaskName = keyof typeof TASK_LOADERS;
type Task<Name extends TaskName> = Awaited<ReturnType<(typeof TASK_LOADERS)[Name]>>['default'];

export type TaskInput<Name extends TaskName> = Parameters<Task<Name>>[0];
export type TaskOutput<Name extends TaskName> = Awaited<ReturnType<Task<Name>>>;
export type TaskProgress<Name extends TaskName> = Parameters<Task<Name>>[1] extends (progress: infer Progress) => void
  ? Progress
  : never;

/** Progress callback and cancellation signal of a long-running task. */
export interface TaskOptions<Progress> {
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

/** A task executor: a thread pool or the current thread. */
export interface Workers {
  /** The number of tasks to run concurrently. */
  readonly threads: number;
  /** Starts `count` threads instead of the default number. Does nothing if the pool has already started. */
  start?(count: number): void;
  /** A cancelled task rejects with the error code `cancelled`. */
  run<Name extends TaskName>(
    name: Name,
    input: TaskInput<Name>,
    options?: TaskOptions<TaskProgress<Name>>,
  ): Promise<TaskOutput<Name>>;
  close(): Promise<void>;
}

export async function performTask(
  name: TaskName,
  input: unknown,
  reportProgress: ProgressReporter<unknown>,
): Promise<unknown> {
  const { default: task } = await TASK_LOADERS[name]();
  tuneV8();
  return task(input as never, reportProgress);
}

/** Runs tasks on the calling thread, where a cancel takes effect at the next report. */
export const currentThread: Workers = {
  threads: 1,
  async run<Name extends TaskName>(
    name: Name,
    input: TaskInput<Name>,
    { signal, onProgress }: TaskOptions<TaskProgress<Name>> = {},
  ): Promise<TaskOutput<Name>> {
    signal?.throwIfAborted();
    return (await performTask(name, input, (progress) => {
      onProgress?.(progress as TaskProgress<Name>);
      signal?.throwIfAborted();
    })) as TaskOutput<Name>;
  },
  close: () => Promise.resolve(),
};
