import { existsSync } from 'node:fs';
import { join, parse } from 'node:path';
import { UserError } from '../../engine/base/user-error.ts';
import { LIMITS } from '../../engine/ir/limits.ts';
import { isBinaryGpssFile } from '../../engine/frontends/gpss/files/decode.ts';
import { createSource, decodeModelFile, findFileLanguage, type ModelSource } from '../../engine/frontends/languages.ts';
import { readFileWithLimit } from './disk.ts';

/** A file without a model extension is read in the default language. */
export async function readModelFile(path: string): Promise<ModelSource> {
  const language = findFileLanguage(path);
  const { text, diagnostic } = decodeModelFile(await readFileWithLimit(path, LIMITS.fileSize), language);
  if (text === null) throw UserError.fromDiagnostics([diagnostic]);
  return createSource(text, language);
}

/**
 * Returns the path at which a model's text may be written. That is `path` itself unless it is a binary GPSS World file,
 * which is never overwritten: `lab.gps` then gives the unused name `lab.text.gps`, `lab.text2.gps` and so on.
 */
export async function resolveTextPath(path: string): Promise<string> {
  if (findFileLanguage(path) !== 'gpss' || !existsSync(path)) return path;
  if (!isBinaryGpssFile(await readFileWithLimit(path, LIMITS.fileSize))) return path;
  const { dir, name } = parse(path);
  for (let ordinal = 1; ; ordinal++) {
    const textPath = join(dir, `${name}.text${ordinal > 1 ? ordinal : ''}.gps`);
    if (!existsSync(textPath)) return textPath;
  }
}
