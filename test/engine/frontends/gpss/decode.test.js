import { expect, test } from 'vitest';
import { decodeGpssFile, isBinaryGpssFile } from '../../../../engine/frontends/gpss/files/decode.ts';
import { createGpssContainer, encodeWindows1251 } from '../../../support/gpss-container.js';

const TEXT = '; Черга {і} каса \\ Ґ\n\tGENERATE 5\n';

test.each([
  ['a container', createGpssContainer(TEXT), true],
  ['a container with saved translation errors', createGpssContainer(TEXT, 11_000), true],
  ['an RTF document', createGpssContainer(TEXT, 0).subarray(0, -1), true],
  ['UTF-8', Buffer.from(TEXT), false],
  ['UTF-8 with a byte-order mark', Buffer.from(`\ufeff${TEXT}`), false],
  ['UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le'), false],
  ['Windows-1251', encodeWindows1251(TEXT), false],
])('decodes %s', (_, bytes, isBinary) => {
  expect(decodeGpssFile(bytes).text).toBe(TEXT);
  expect(isBinaryGpssFile(bytes)).toBe(isBinary);
});

test('a Unicode escape replaces its substitute character', () => {
  expect(decodeGpssFile(Buffer.from(String.raw`{\rtf1\uc1 a\u1031?b\u-3?}`)).text).toBe('aЇb\ufffd');
});

test('a comment that mentions RTF is plain text', () => {
  expect(decodeGpssFile(Buffer.from('; {\\rtf1 }')).text).toBe('; {\\rtf1 }');
});

test('refuses a container that is truncated at any offset', () => {
  const bytes = createGpssContainer(TEXT, 16);
  for (let length = 1; length <= bytes.lastIndexOf('}'); length++)
    expect(decodeGpssFile(bytes.subarray(0, length)).diagnostic.code).toMatch(/^gpss-(truncated|foreign)-file$/);
});

test('refuses foreign and oversized files', () => {
  expect(decodeGpssFile(Buffer.from('PK\x03\x04\x14\0\0\0')).diagnostic.code).toBe('gpss-foreign-file');
  expect(decodeGpssFile(Buffer.alloc(4_000_001, 32)).diagnostic.code).toBe('file-too-large');
});
