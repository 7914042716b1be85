/** Explanations of an answer to a practice question: first of the error, then of the correct answer. */
import type { Message } from '../base/i18n/message.ts';
import type { Question } from './practice.ts';

export function explainTimeAnswer({ clock, answer }: Question, picked: number): Message[] {
  if (picked === answer.time) return [answer.why];
  const code = picked === clock ? 'clock-cannot-stay' : 'clock-too-late';
  return [{ code, params: { picked, time: answer.time, first: answer.order[0].name } }, answer.why];
}

export function explainOrderAnswer({ kind, answer }: Question, picked: readonly string[]): Message[] {
  // The last entry of an ordered list precedes no other, so it needs no reason.
  const reasons = answer.order.slice(0, kind === 'order' ? -1 : 1).map(({ reason }) => reason);
  // Only the first error is explained: the later ones can follow from it.
  const index = answer.order.findIndex(({ name }, i) => name !== picked[i]);
  const rejection = answer.rejections[index]?.find(({ name }) => name === picked[index])?.reason;
  if (!rejection) return reasons;
  return [rejection, ...reasons.filter((reason, i) => i !== index || reason.params.second !== picked[index])];
}
