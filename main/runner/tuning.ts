import { setFlagsFromString } from 'node:v8';

const FLAGS = [
  // The kernel is many small functions, and by default too few are inlined into a model's loop: every call left over
  // boxes its fractional arguments.
  '--max-inlined-bytecode-size-cumulative=26000',
  '--max-inlined-bytecode-size-absolute=60000',
  '--min-inlining-frequency=0.04',
  // Lets a small model's state machine be inlined into the loop.
  '--max-inlined-bytecode-size=800',
  // Peeling and unrolling copy the large bodies of the kernel's loops, which costs more to compile than it saves.
  '--no-turbo-loop-peeling',
  '--no-turboshaft-loop-unrolling',
  // Counts and levels are integers in arrays of doubles. V8 would convert them to 64-bit integers, with checks, and back
  // for every addition.
  '--no-additive-safe-int-feedback',
  // Compiling the loop takes longer than a small run does, so the last tier waits until the run has proved long.
  '--invocation-count-for-turbofan=150000',
];

let tuned = false;

/**
 * Sets V8's compiler flags for the kernel, which roughly doubles its speed and changes no result. Call it as late as
 * possible: Node's built-in modules load more slowly once any flag differs from its default.
 */
export function tuneV8(): void {
  if (tuned) return;
  tuned = true;
  for (const flag of FLAGS) setFlagsFromString(flag);
}
