import { type Conflict, findFirstConflicts } from '../../../engine/debugger/conflicts.ts';
import { Session, type SessionInput } from '../../../engine/debugger/session.ts';
import { checkModelOrThrow } from '../check-model.ts';

export default function runConflictSearch({ limit, ...subject }: SessionInput & { limit: number }): Conflict[] {
  return findFirstConflicts(new Session(checkModelOrThrow(subject, subject.overrides).model, subject).run, limit);
}
