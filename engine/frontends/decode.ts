import { createGlobalDiagnostic, type Diagnostic } from '../base/diagnostic.ts';
import { LIMITS } from '../ir/limits.ts';

export type Decoded = { text: string; diagnostic: null } | { text: null; diagnostic: Diagnostic };

/** A model file's text, without its byte-order mark. Line ends stay as they are. */
export function decodeModel(bytes: Uint8Array): Decoded {
  if (bytes.length > LIMITS.fileSize) {
    return { text: null, diagnostic: createGlobalDiagnostic('file-too-large', { limit: LIMITS.fileSize / 1e6 }) };
  }
  try {
    return { text: new TextDecoder('utf-8', { fatal: true }).decode(bytes), diagnostic: null };
  } catch {
    return { text: null, diagnostic: createGlobalDiagnostic('not-utf-8') };
  }
}
