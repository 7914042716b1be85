/** Text that is in the focused field but not yet in the model. */

const commitCallbacks = new Set<() => boolean>();

/** Registers `commit`, which returns whether the text was accepted, until the returned function is called. */
export function registerPendingInput(commit: () => boolean): () => void {
  commitCallbacks.add(commit);
  return () => void commitCallbacks.delete(commit);
}

/** Returns false if the field rejects its text; the field then shows the error. */
export const commitPendingInput = (): boolean => [...commitCallbacks].every((commit) => commit());
