import type { CheckedKey } from './keys.ts';

export const LANGUAGES = ['en', 'uk', 'ru'] as const;
export type Language = (typeof LANGUAGES)[number];

export type MessageParams = Readonly<Record<string, string | number>>;

/** A user-facing message as data, so that it can be stored and later displayed in any language. */
export interface Message<Code extends string = string> {
  /** Stable, such as `unknown-name`. */
  readonly code: Code;
  readonly params: MessageParams;
}

export type Translate = <Key extends string>(key: CheckedKey<Key>, params?: MessageParams) => string;
