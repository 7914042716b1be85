/** Reads a `.gps` or `.gpr` file: GPSS World's binary container, or plain text. */
import { createGlobalDiagnostic } from '../../../base/diagnostic.ts';
import { LIMITS } from '../../../ir/limits.ts';
import { decodeModel, type Decoded } from '../../decode.ts';
import { extractRtfText } from './rtf.ts';

const createFailure = (code: string): Decoded => ({ text: null, diagnostic: createGlobalDiagnostic(code) });

function findUtf16Encoding([first, second]: Uint8Array): string | undefined {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  return first === 0xfe && second === 0xff ? 'utf-16be' : undefined;
}

/** Returns the offset of the RTF document, or -1. A text file may mention `{\rtf` in a comment, and has no NUL. */
function findRtfOffset(bytes: Uint8Array): number {
  const offset = new TextDecoder('latin1').decode(bytes).search(/\{\\u?rtf/);
  return offset > 0 && !bytes.subarray(0, offset).includes(0) ? -1 : offset;
}

/** Whether writing plain text over `bytes` would destroy a container or another binary file. */
export function isBinaryGpssFile(bytes: Uint8Array): boolean {
  return !findUtf16Encoding(bytes) && (bytes.includes(0) || findRtfOffset(bytes) === 0);
}

export function decodeGpssFile(bytes: Uint8Array): Decoded {
  if (bytes.length > LIMITS.fileSize) return decodeModel(bytes);
  const utf16Encoding = findUtf16Encoding(bytes);
  if (utf16Encoding) return { text: new TextDecoder(utf16Encoding).decode(bytes), diagnostic: null };
  if (isBinaryGpssFile(bytes)) {
    const offset = findRtfOffset(bytes);
    if (offset < 0) return createFailure('gpss-foreign-file');
    const text = extractRtfText(bytes.subarray(offset));
    return text === null ? createFailure('gpss-truncated-file') : { text, diagnostic: null };
  }
  const utf8 = decodeModel(bytes);
  return utf8.diagnostic ? { text: new TextDecoder('windows-1251').decode(bytes), diagnostic: null } : utf8;
}
