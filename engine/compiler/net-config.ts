/** Builds the kernel's tables for an E-net. */
import type { CsrArray, NetConfig, Table } from '../kernel/config.ts';
import type { Arc, CheckedModel, Transition } from '../ir/model.ts';
import { computeOffsets } from './layout.ts';
import { createFlagTable, createConstantTable } from './tables.ts';

function buildCsr(lists: readonly (readonly number[])[]): CsrArray {
  return {
    starts: createConstantTable(computeOffsets(lists.map(({ length }) => length))),
    items: createConstantTable(lists.flat()),
  };
}

const getArcPlaces = (arcs: readonly Arc[]): number[] => arcs.map(({ place }) => place);

const canSelectInput = ({ type, inputs }: Transition): boolean => (type === 'Y' || type === 'G') && inputs.length > 0;
const canSelectOutput = ({ type, outputs }: Transition): boolean =>
  (type === 'X' || type === 'G') && outputs.length > 0;

export function buildNetConfig({ places, transitions, tokenAttributes }: CheckedModel): NetConfig {
  const consumer = new Int32Array(places.length).fill(-1);
  const producers = places.map(() => new Set<number>());
  transitions.forEach(({ inputs, outputs }, transition) => {
    for (const { place } of inputs) consumer[place] = transition;
    for (const { place } of outputs) producers[place].add(transition);
  });

  // A queue place never blocks, so consuming from it enables a producer only if the firing also affects that producer
  // in another way.
  const enabledProducers = transitions.flatMap(({ inputs, outputs }, transition) => {
    const affected = new Set([
      transition,
      ...outputs.map(({ place }) => consumer[place]),
      ...inputs.flatMap(({ place }) => (places[place].queue ? [] : [...producers[place]])),
    ]);
    return inputs.map(({ place }) =>
      [...affected].filter((other) => producers[place].has(other)).sort((a, b) => a - b),
    );
  });

  const buildFlags = (predicate: (transition: Transition) => boolean): Table =>
    createFlagTable(transitions.map(predicate));
  return {
    isQueue: createFlagTable(places.map(({ queue }) => queue)),
    initialTokens: createConstantTable(places.map(({ tokens }) => tokens)),
    consumer: createConstantTable(consumer),
    blockedProducer: createConstantTable(
      places.map(({ queue }, place) => (queue ? -1 : ([...producers[place]][0] ?? -1))),
    ),
    producers: buildCsr(producers.map((set) => [...set])),
    enabledProducers: buildCsr(enabledProducers),
    inputs: buildCsr(transitions.map(({ inputs }) => getArcPlaces(inputs))),
    outputs: buildCsr(transitions.map(({ outputs }) => getArcPlaces(outputs))),
    minMarkedInputs: createConstantTable(
      transitions.map((transition) => (canSelectInput(transition) ? 1 : transition.inputs.length)),
    ),
    maxFullOutputs: createConstantTable(
      transitions.map((transition) => (canSelectOutput(transition) ? transition.outputs.length - 1 : 0)),
    ),
    picksInput: buildFlags(canSelectInput),
    picksOutput: buildFlags(canSelectOutput),
    interruptible: buildFlags(({ type }) => type === 'I'),
    controlled: buildFlags(({ inputs, outputs }) => [...inputs, ...outputs].some(({ control }) => control !== null)),
    priority: createConstantTable(transitions.map(({ priority }) => priority)),
    tokenAttributes: tokenAttributes.length,
  };
}
