/** Builds a file in the format of GPSS World: a binary header, RichEdit RTF and a final NUL. */
const CYRILLIC_BYTES = new Map(
  Array.from({ length: 128 }, (_, index) => [
    new TextDecoder('windows-1251').decode(Uint8Array.of(128 + index)),
    128 + index,
  ]),
);

export const encodeWindows1251 = (text) =>
  Uint8Array.from(text, (letter) => CYRILLIC_BYTES.get(letter) ?? letter.charCodeAt(0));

export function createGpssContainer(text, headerLength = 9620) {
  const body = text
    .replace(/[\\{}]/g, '\\$&')
    .replace(/\P{ASCII}/gu, (letter) => `\\f1\\'${CYRILLIC_BYTES.get(letter).toString(16)}\\f0 `)
    .replaceAll('\t', '\\tab ')
    .replaceAll('\n', '\\par\r\n');
  const fonts = String.raw`{\fonttbl{\f0\fnil\fcharset0 Courier New;}{\f1\fnil\fcharset204{\*\fname Courier New;}Courier New CYR;}}`;
  const rtf = `{\\rtf1\\ansi\\ansicpg1252\\deff0${fonts}\r\n\\viewkind4\\uc1\\pard\\f0\\fs20 ${body}}\r\n\0`;
  return Buffer.concat([Buffer.alloc(headerLength), Buffer.from(rtf, 'latin1')]);
}
