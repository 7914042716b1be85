/**
 * A kernel's arrays never grow. A run starts with a small capacity and is copied to a larger kernel when that is nearly
 * full. A run that overflows between two checks is repeated in the larger kernel.
 */
import type { CompiledModel } from '../compiler/compile.ts';
import { type LinkedInstance, linkModel } from '../compiler/link.ts';
import type { KernelCapacity } from '../kernel/config.ts';
import { MAX_KERNEL_ROWS, MAX_ROW_BYTES } from '../kernel/limits.ts';

const INITIAL_ROWS = 1 << 14;
const ROW_GROWTH = 16;
const MAX_ROW_GROWTH = 128;
/**
 * Both kernels exist during a copy, so a kernel above this size gets the maximum capacity and is never copied again.
 */
const MAX_COPIED_BYTES = 450_000_000;
const SPARE_ROWS = 1 << 12;
const INITIAL_PAGES_PER_SAMPLE = 32;
const PAGE_GROWTH = 8;

export function computeInitialCapacity({ model, plan }: CompiledModel): KernelCapacity {
  const targetRowCount = model.starts.reduce(
    (sum, { times }) => sum + (times?.kind === 'literal' ? Number(times.value) : 1),
    INITIAL_ROWS + 4 * model.transitions.length,
  );
  const rows = Math.min(
    Math.floor(targetRowCount) || INITIAL_ROWS,
    MAX_KERNEL_ROWS,
    Math.floor(MAX_ROW_BYTES / (8 * plan.localColumns + 256)),
  );
  return { rows, pages: INITIAL_PAGES_PER_SAMPLE * (plan.distributions.sketchCount + 1) };
}

export function createInitialInstance(compiled: CompiledModel): LinkedInstance {
  return linkModel(compiled, computeInitialCapacity(compiled));
}

function getGrownRowCount({ kernel, capacity }: LinkedInstance, growth = ROW_GROWTH): number {
  const maxRowCount = Math.min(MAX_KERNEL_ROWS, Math.floor(MAX_ROW_BYTES / kernel.getBytesPerRow()));
  const targetRowCount = Math.floor(capacity.rows * growth);
  return targetRowCount * kernel.getBytesPerRow() > MAX_COPIED_BYTES
    ? maxRowCount
    : Math.min(targetRowCount, maxRowCount);
}

/**
 * Returns the row count above which the state is copied to a larger kernel: the capacity minus SPARE_ROWS, or Infinity
 * at maximum capacity.
 */
export function getGrowthThreshold(instance: LinkedInstance): number {
  return getGrownRowCount(instance) > instance.capacity.rows ? instance.capacity.rows - SPARE_ROWS : Infinity;
}

/** Each new kernel needs a JIT warm-up, so the factor extrapolates the current growth to the horizon. */
function estimateGrowthFactor({ kernel: { clock } }: LinkedInstance): number {
  const toHorizon = clock.now > 0 && clock.until < Infinity ? (2 * clock.until) / clock.now : 0;
  return Math.min(Math.max(toHorizon, ROW_GROWTH), MAX_ROW_GROWTH);
}

/** Copies the state of `instance` to a new instance with more rows. */
export function growInstance(compiled: CompiledModel, instance: LinkedInstance): LinkedInstance {
  const larger = linkModel(compiled, {
    ...instance.capacity,
    rows: getGrownRowCount(instance, estimateGrowthFactor(instance)),
  });
  larger.kernel.restoreSnapshot(instance.kernel.createSnapshot({ copy: false }));
  Object.assign(larger.kernel.traceState, instance.kernel.traceState);
  return larger;
}

/** Returns a larger instance if `error` is a CapacityExceededError and the limits allow one; otherwise null. */
export function createLargerInstance(
  compiled: CompiledModel,
  instance: LinkedInstance,
  error: unknown,
): LinkedInstance | null {
  const { kernel, capacity } = instance;
  if (!(error instanceof kernel.CapacityExceededError)) return null;
  if (error.exceededField === 'pages') return linkModel(compiled, { ...capacity, pages: capacity.pages * PAGE_GROWTH });
  const rows = getGrownRowCount(instance);
  return rows > capacity.rows ? linkModel(compiled, { ...capacity, rows }) : null;
}
