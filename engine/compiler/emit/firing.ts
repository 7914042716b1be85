/** Emits a transition's firing: moves its tokens, runs its body, and tests the adjacent transitions. */
import type { CsrArray, NetConfig } from '../../kernel/config.ts';
import type { Transition } from '../../ir/model.ts';
import { abi } from '../abi.ts';
import { type Code, type Operand, joinLines, js } from '../code.ts';
import type { CompilationUnit } from './compilation-unit.ts';

/** The input arcs or the output arcs that a firing uses. */
interface ArcRange {
  /** Code for the half-open range of arc indices. */
  readonly from: Operand;
  readonly to: Operand;
  /** The arcs' places, or null if one arc is selected at run time. */
  readonly places: readonly number[] | null;
  readonly firstArc: number;
}

function getCsrRow({ starts, items }: CsrArray, list: number): number[] {
  return [...items.subarray(starts[list], starts[list + 1])];
}

function getArcRange(arcs: CsrArray, transition: number, selectedArc: string | null): ArcRange {
  const firstArc = arcs.starts[transition];
  if (selectedArc) return { from: selectedArc, to: js`${selectedArc} + 1`, places: null, firstArc };
  return { from: firstArc, to: arcs.starts[transition + 1], places: getCsrRow(arcs, transition), firstArc };
}

function emitTokenConsumption({ from, to, places }: ArcRange, transition: number): Code {
  if (!places) return js`const token = ${abi.takeTokenByArc(from)};`;
  if (places.length === 0) return js`const token = ${abi.takeGeneratedToken(transition)};`;
  return js`const token = ${abi.takeToken(places[0])};${places.length > 1 ? js`\n${abi.discardInputTokens(js`${from} + 1`, to)};` : ''}`;
}

function emitTokenProduction({ from, to, places }: ArcRange): Code {
  if (!places) return js`${abi.putTokenByArc(from, 'token')};`;
  if (places.length === 0) return js`${abi.freeRow('token')};`;
  return js`${abi.putToken(places[0], 'token')};${places.length > 1 ? js`\n${abi.putTokenCopies('token', js`${from} + 1`, to)};` : ''}`;
}

const emitEnablingTests = (transitions: readonly number[]): Code[] =>
  transitions.flatMap((transition) => (transition < 0 ? [] : [js`${abi.testTransition(transition)};`]));

/** The transitions adjacent to a single arc are known at compile time, unless list R can add to them. */
function emitAdjacentTests(net: NetConfig, hasListR: boolean, input: ArcRange, output: ArcRange): Code[] {
  const producers =
    input.places && input.places.length <= 1 && !hasListR
      ? input.places.flatMap(() => emitEnablingTests(getCsrRow(net.enabledProducers, input.firstArc)))
      : [js`${abi.testProducers(input.from, input.to)};`];
  const consumers =
    output.places && output.places.length <= 1
      ? emitEnablingTests(output.places.map((place) => net.consumer[place]))
      : [js`${abi.testConsumers(output.from, output.to)};`];
  return [...producers, ...consumers];
}

/** In the emitted code `p` is the transition's row. `transform` names the function that runs a transition's body. */
export function emitFiring(
  { net, analysis }: CompilationUnit,
  { type, body }: Transition,
  index: number,
  transform: string,
): Code {
  if (type === 'I') return js`${abi.fireInterruptible(index, 'p')};`;
  const input = getArcRange(net.inputs, index, net.picksInput[index] ? 'input' : null);
  const output = getArcRange(net.outputs, index, net.picksOutput[index] ? 'output' : null);
  return joinLines([
    !input.places && js`const input = ${abi.pickedInput}[${index}];`,
    !output.places && js`const output = ${abi.pickedOutput}[${index}];`,
    emitTokenConsumption(input, index),
    net.controlled[index] !== 0 && js`${abi.clearCachedSamples('token')};`,
    js`${abi.finishDelay(index)};`,
    body.length > 0 && js`${transform}(${index}, p, token);\nif (${abi.clock.end} !== ${abi.RUNNING}) return;`,
    emitTokenProduction(output),
    analysis.features.traced && js`${abi.traceFiring('p')};`,
    ...emitAdjacentTests(net, analysis.features.picking, input, output),
    ...emitEnablingTests([index]),
  ]);
}
