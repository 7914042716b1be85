/** Common random numbers for two models that name their declarations differently. */
import type { CheckedModel } from '../ir/model.ts';

/** The kind of declaration in which the draw of `stream`, such as `Door#1`, stands. */
function getOwnerKind({ sources, processTypes, transitions }: CheckedModel, stream: string): number {
  const owner = stream.slice(0, stream.lastIndexOf('#'));
  return [sources, processTypes, transitions].findIndex((table) => table.some(({ name }) => name === owner));
}

/**
 * Gives the submission's streams that the key lacks the key's unused streams of the same kind, in order. The streams
 * stay distinct, so the submission's distribution is unchanged; where the draws correspond, the paired differences
 * have little variance and need few replications.
 */
export function alignStreams(submission: CheckedModel, key: CheckedModel): CheckedModel {
  const [ownStreams, keyStreams] = [new Set(submission.streams), new Set(key.streams)];
  const unused = Map.groupBy(keyStreams.difference(ownStreams), (stream) => getOwnerKind(key, stream));
  const replacements = new Map(
    [...ownStreams.difference(keyStreams)].map((stream) => [
      stream,
      unused.get(getOwnerKind(submission, stream))?.shift(),
    ]),
  );
  return { ...submission, streams: submission.streams.map((stream) => replacements.get(stream) ?? stream) };
}
