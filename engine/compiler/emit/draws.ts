import type { Distribution, ExpressionOf } from '../../ir/nodes.ts';
import { accumulateProbabilities } from '../../base/random/distributions.ts';
import { findParameterError } from '../../base/random/parameters.ts';
import { STREAM_WORDS } from '../../base/random/stream.ts';
import { abi, emitSampler, emitValidator } from '../abi.ts';
import { type Code, type Operand, js } from '../code.ts';
import { type ExpressionContext, emitFromStored, registerSite, allocateTemporary, emitToStored } from './context.ts';
import { emitExpression } from './expressions.ts';

function emitSamplerCall(streamState: Code, distribution: Distribution, args: readonly Operand[]): Code {
  return js`${emitSampler(distribution)}(${[streamState, ...args]})`;
}

/** Emits a sample from a pre-generated batch. Requires constant, valid `args`; see kernel/draws.ts. */
export function emitBatchedDraw(
  { unit }: ExpressionContext,
  stream: number,
  distribution: Distribution,
  args: readonly Operand[] = [],
): Code {
  const parameters = args.map((_, i) => `v${i}`);
  const refill = unit.defineNonInlinedFunction(
    `draw ${distribution} ${args.length}`,
    ['stream', ...parameters],
    () => js`${abi.openStream('stream')};
for (let i = ${abi.SAMPLE_BATCH_SIZE} - 1; i >= 0; i--) {
${abi.sampleBuffer}[stream * ${abi.SAMPLE_BATCH_SIZE} + i] = +${emitSamplerCall(js`${abi.activeStreamState}, 0`, distribution, parameters)};
}
${abi.closeStream('stream')};`,
  );
  return js`(${abi.bufferedSampleCounts}[${stream}] === 0 && ${refill}(${[stream, ...args]}), ${abi.takeBufferedSample(stream)})`;
}

function emitUncachedDraw(context: ExpressionContext, node: ExpressionOf<'draw'>): Code {
  const { distribution, stream, args } = node;
  const constants = Float64Array.from(args, (arg) => (arg.kind === 'literal' ? Number(arg.value) : NaN));
  const table = ['discrete', 'continuous', 'pick'].includes(distribution) ? context.unit.addConstant(constants) : null;
  if (args.every(({ kind }) => kind === 'literal') && !findParameterError(distribution, constants)) {
    const values = table ? [table] : args.map((arg) => emitExpression(context, arg));
    if (distribution === 'discrete') values.push(context.unit.addConstant(accumulateProbabilities(constants)));
    return emitFromStored(emitBatchedDraw(context, stream, distribution, values), node.type);
  }
  const names = args.map(() => allocateTemporary(context));
  const steps = args.map((arg, i) => js`${names[i]} = ${emitExpression(context, arg)}`);
  if (table) steps.push(...names.map((name, i) => js`${table}[${i}] = ${name}`));
  const samplerArguments = table ? [table] : names;
  const throwCall = abi.throwParameterError(
    context.unit.addConstant(distribution),
    js`[${names}]`,
    registerSite(context, node),
  );
  return js`(${steps}, ${emitValidator(distribution)}(${samplerArguments}) || ${throwCall}, ${emitSamplerCall(js`${abi.streams}, ${stream * STREAM_WORDS}`, distribution, samplerArguments)})`;
}

export function emitDraw(context: ExpressionContext, node: ExpressionOf<'draw'>): Code {
  const uncached = emitUncachedDraw(context, node);
  if (context.mode !== 'control') return uncached;
  const cached = allocateTemporary(context);
  const cacheStore = abi.cacheSample(node.stream, emitToStored(uncached, node.type));
  return emitFromStored(
    js`(${cached} = ${abi.getCachedSample(node.stream)}, ${cached} === ${cached} ? ${cached} : ${cacheStore})`,
    node.type,
  );
}
