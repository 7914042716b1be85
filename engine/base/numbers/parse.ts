/** The grammar of a decimal number in users' text: form fields, command-line options and table cells. */

export interface NumberSyntax {
  readonly decimalMark: '.' | ',';
  /** The characters that may separate thousands. */
  readonly groupSeparators?: string;
  /** Whether `30%` is accepted, as 0.3. */
  readonly allowsPercent?: boolean;
}

export interface NumberParser {
  readonly matches: (text: string) => boolean;
  /** Returns NaN if `text` does not match, and an infinity on overflow. */
  readonly parse: (text: string) => number;
}

export function createNumberParser({ decimalMark, groupSeparators = '', allowsPercent }: NumberSyntax): NumberParser {
  const integer = `(?:\\d+|[1-9]\\d{0,2}(?:[${groupSeparators}]\\d{3})+)`;
  const suffix = `e[+-]?\\d+${allowsPercent ? '| ?%' : ''}`;
  const pattern = new RegExp(`^[+-]?(?:${integer}(?:[${decimalMark}]\\d*)?|[${decimalMark}]\\d+)(?:${suffix})?$`, 'i');
  const separators = new RegExp(`[${groupSeparators} ]`, 'g');
  return {
    matches: (text) => pattern.test(text),
    parse: (text) =>
      pattern.test(text) ? Number(text.replace(separators, '').replace(',', '.').replace('%', 'e-2')) : NaN,
  };
}
