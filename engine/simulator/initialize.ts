import type { CompiledModel } from '../compiler/compile.ts';
import type { Kernel } from '../compiler/link.ts';
import { STREAM_WORDS, hashKey, seedStream } from '../base/random/stream.ts';
import { SERIES_REPLICATIONS } from './replication.ts';
import type { GpssKernel } from '../compiler/gpss/abi.ts';

/** Returns a function that initializes `kernel` for `replication`. */
export function createInitializer({ model }: CompiledModel): (kernel: Kernel, replication: number) => void {
  const { seed, until, warmup } = model.settings;
  const keys = model.streams.map(hashKey);
  return (kernel, replication) =>
    kernel.initializeRun({
      until,
      warmup,
      series: replication <= SERIES_REPLICATIONS,
      salt: Math.imul(seed, 0x9e3779b1) ^ Math.imul(replication, 0x85ebca6b),
      seedStreams: () =>
        model.gpss
          ? (kernel as GpssKernel).initializeGpssRun(seed, replication)
          : keys.forEach((key, i) => seedStream(kernel.streams, i * STREAM_WORDS, seed, replication, key)),
    });
}
