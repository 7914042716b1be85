/** Converts code trees to text. */
import type { Code } from './code.ts';

interface PrintVisitor {
  readonly formatLiteral?: (value: number) => string;
  /** Sets that receive the names that the code uses, in order of first use. */
  readonly temporaries?: Set<string>;
  readonly symbols?: Set<string>;
}

export function printCode(code: Code, { formatLiteral = String, temporaries, symbols }: PrintVisitor = {}): string {
  let text = '';
  const printNode = ({ kind, strings, slots }: Code): void => {
    if (kind === 'temporary') temporaries?.add(strings[0]);
    else if (kind === 'symbol') symbols?.add(strings[0]);
    if (strings[0] !== '') text += strings[0];
    for (let i = 0; i < slots.length; i++) {
      const slot = slots[i];
      if (typeof slot === 'object') printNode(slot);
      else text += typeof slot === 'number' ? formatLiteral(slot) : slot;
      if (strings[i + 1] !== '') text += strings[i + 1];
    }
  };
  printNode(code);
  return text;
}

/** Returns the values of the literal slots of `code`, and a key that is equal for code that differs only in them. */
export function extractLiterals(code: Code): { templateKey: string; literals: number[] } {
  const literals: number[] = [];
  const formatLiteral = (value: number): string => {
    literals.push(value);
    return '#';
  };
  return { templateKey: printCode(code, { formatLiteral }), literals };
}
