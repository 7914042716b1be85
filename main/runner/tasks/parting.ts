import { type Divergence, findDivergence } from '../../../engine/debugger/divergence.ts';
import { Session, type SessionInput } from '../../../engine/debugger/session.ts';
import { checkModelOrThrow } from '../check-model.ts';

/** Reports how many activations have been found equal. */
export default function runDivergenceSearch(
  subjects: readonly [SessionInput, SessionInput],
  report: (activations: number) => void,
): Divergence {
  const [first, second] = subjects.map(
    (subject) => new Session(checkModelOrThrow(subject, subject.overrides).model, subject).run,
  );
  return findDivergence(first, second, report);
}
