/** Extracts the text of the RichEdit RTF in which GPSS World stores models and reports. */

const ENCODINGS_BY_CHARSET: Readonly<Record<number, string>> = {
  0: 'windows-1252',
  161: 'windows-1253',
  162: 'windows-1254',
  186: 'windows-1257',
  204: 'windows-1251',
  238: 'windows-1250',
};
const TEXT_BY_CONTROL = new Map(
  Object.entries({
    par: '\n',
    line: '\n',
    row: '\n',
    '\n': '\n',
    '\r': '\n',
    tab: '\t',
    cell: '\t',
    '~': ' ',
    _: '-',
    endash: '–',
    emdash: '—',
    lquote: '‘',
    rquote: '’',
    ldblquote: '“',
    rdblquote: '”',
    '\\': '\\',
    '{': '{',
    '}': '}',
  }),
);
/** Controls that start a group with no document text. */
const HIDDEN_DESTINATIONS = new Set(['*', 'fonttbl', 'colortbl', 'stylesheet', 'info', 'pict', 'object']);
const TOKEN_PATTERN = /\\'([\da-f]{2})|\\([a-z]+)(-?\d+)? ?|\\([^])|[{}]|[^\\{}\r\n]+/gi;

interface GroupState {
  font: number;
  isHidden: boolean;
  /** The number of substitute characters that follow each `\u`. */
  substituteLength: number;
}

/** `bytes` start at the document's opening brace. Returns null if they end before its closing brace. */
export function extractRtfText(bytes: Uint8Array): string | null {
  // A single-byte encoding keeps offsets equal to those of `bytes`.
  const source = new TextDecoder('latin1').decode(bytes);
  const isUtf8 = source.startsWith('{\\urtf');
  const decoders = new Map<number, InstanceType<typeof TextDecoder>>();
  const defaultDecoder = new TextDecoder(isUtf8 ? 'utf-8' : 'windows-1251');
  const outerStates: GroupState[] = [];
  let state: GroupState = { font: 0, isHidden: false, substituteLength: 1 };
  let [text, skipCount] = ['', 0];

  const appendText = (part: string): void => {
    if (!state.isHidden) text += part.slice(skipCount);
    skipCount = Math.max(0, skipCount - part.length);
  };
  const appendBytes = (part: Uint8Array): void =>
    appendText((decoders.get(state.font) ?? defaultDecoder).decode(part, { stream: true }));

  for (const { 0: token, 1: hex, 2: word, 3: argument, 4: symbol, index } of source.matchAll(TOKEN_PATTERN)) {
    const control = word ?? symbol;
    if (token === '{') outerStates.push({ ...state });
    else if (token === '}') {
      state = outerStates.pop() ?? state;
      if (outerStates.length === 0) return text;
    } else if (hex) appendBytes(Uint8Array.of(parseInt(hex, 16)));
    else if (!control) appendBytes(bytes.subarray(index, index + token.length));
    else if (HIDDEN_DESTINATIONS.has(control)) state.isHidden = true;
    else if (control === 'f') state.font = Number(argument);
    else if (control === 'uc') state.substituteLength = Number(argument ?? 1);
    else if (control === 'fcharset') {
      const encoding = ENCODINGS_BY_CHARSET[Number(argument)];
      if (encoding && !isUtf8) decoders.set(state.font, new TextDecoder(encoding));
    } else if (control === 'u') {
      appendText(String.fromCharCode(Number(argument)));
      skipCount = state.substituteLength;
    } else appendText(TEXT_BY_CONTROL.get(control) ?? '');
  }
  return null;
}
