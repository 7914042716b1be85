import { createIntegerParser } from '../numbers.ts';

/** `12` or `#12` */
export const parseRunId = (text: string): number => createIntegerParser(1)(text.replace(/^#/, ''));

export function collectRunIds(text: string, previous: number[] = []): number[] {
  previous.push(parseRunId(text));
  return previous;
}
