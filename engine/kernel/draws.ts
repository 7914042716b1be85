/**
 * Random streams. A draw with constant parameters is generated in batches in a tight loop, outside the activation's
 * critical path. Each stream serves one draw in the model, so batching does not change the values.
 */
import { STREAM_WORDS } from '../base/random/stream.ts';
import { plan } from './config.ts';
import { allocateArray } from './storage/memory.ts';

/** With many streams the batches are shorter, to fit in the CPU cache. */
export const SAMPLE_BATCH_SIZE = plan.streams <= 64 ? 64 : 8;

export const streams = allocateArray(Int32Array, plan.streams * STREAM_WORDS);
/** Each stream's batch is consumed from its end. */
export const sampleBuffer = allocateArray(Float64Array, plan.streams * SAMPLE_BATCH_SIZE);
export const bufferedSampleCounts = allocateArray(Int32Array, plan.streams);

/** State of the stream whose batch is being generated. Constant offsets need no bounds checks. */
export const activeStreamState = allocateArray(Int32Array, STREAM_WORDS);

export function openStream(stream: number): void {
  for (let i = 0; i < STREAM_WORDS; i++) activeStreamState[i] = streams[stream * STREAM_WORDS + i];
}

export function closeStream(stream: number): void {
  for (let i = 0; i < STREAM_WORDS; i++) streams[stream * STREAM_WORDS + i] = activeStreamState[i];
  bufferedSampleCounts[stream] = SAMPLE_BATCH_SIZE;
}

export function takeBufferedSample(stream: number): number {
  const remainingCount = (bufferedSampleCounts[stream] - 1) | 0;
  bufferedSampleCounts[stream] = remainingCount;
  return sampleBuffer[stream * SAMPLE_BATCH_SIZE + remainingCount];
}
