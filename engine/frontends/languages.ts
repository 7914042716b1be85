/**
 * The modelling languages and their file formats. It is separate from registry.ts, so that recognising and reading a
 * file loads no parser.
 */
import { decodeModel, type Decoded } from './decode.ts';
import { decodeGpssFile } from './gpss/files/decode.ts';

export const MODEL_LANGUAGES = ['plab', 'gpss'] as const;
export type ModelLanguage = (typeof MODEL_LANGUAGES)[number];
export const DEFAULT_MODEL_LANGUAGE: ModelLanguage = 'plab';

/** A model's text and its language. It is part of the stored formats, where an absent `language` means `plab`. */
export interface ModelSource {
  readonly text: string;
  readonly language?: ModelLanguage;
}

interface FileFormat {
  /** In lower case, without the dot. New files get the first. */
  readonly extensions: readonly [string, ...string[]];
  readonly decode: (bytes: Uint8Array) => Decoded;
}

const FILE_FORMATS = {
  plab: { extensions: ['plab'], decode: decodeModel },
  gpss: { extensions: ['gps', 'gpss'], decode: decodeGpssFile },
} as const satisfies Record<ModelLanguage, FileFormat>;

export const MODEL_EXTENSIONS = MODEL_LANGUAGES.flatMap((language) => FILE_FORMATS[language].extensions);
type ModelExtension = (typeof MODEL_EXTENSIONS)[number];

/** Also matches `7.plab.txt` and `7.plab (1).txt`, as mail clients and text editors save a file. */
const EXTENSION_PATTERN = new RegExp(String.raw`\.(${MODEL_EXTENSIONS.join('|')})(\s*\(\d+\))?(\.txt)?$`, 'i');

export function getFileExtension(language = DEFAULT_MODEL_LANGUAGE): ModelExtension {
  return FILE_FORMATS[language].extensions[0];
}

export function hasModelExtension(path: string): boolean {
  return MODEL_EXTENSIONS.some((extension) => path.toLowerCase().endsWith(`.${extension}`));
}

/** Returns undefined if the name in `path` has no model extension. */
export function findFileLanguage(path: string): ModelLanguage | undefined {
  const extension = EXTENSION_PATTERN.exec(path)?.[1].toLowerCase();
  return MODEL_LANGUAGES.find((language) => FILE_FORMATS[language].extensions.some((other) => other === extension));
}

export function decodeModelFile(bytes: Uint8Array, language = DEFAULT_MODEL_LANGUAGE): Decoded {
  return FILE_FORMATS[language].decode(bytes);
}

/** Omits the default `language`, so that a request has one serialized form. */
export function createSource(text: string, language = DEFAULT_MODEL_LANGUAGE): ModelSource {
  return language === DEFAULT_MODEL_LANGUAGE ? { text } : { text, language };
}
