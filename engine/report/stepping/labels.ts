/** Localises trace data, naming the tables in one of several vocabularies. */
import type { Language, Message, MessageParams, Translate } from '../../base/i18n/message.ts';
import { log10 } from '../../base/numbers/elementary.ts';
import { UNDEFINED, formatNumber } from '../../base/i18n/format-number.ts';
import type { Activation, Entry, ProcessRow, Rank, Value } from '../../debugger/view.ts';
import { formatFiring } from './firing.ts';

export const VOCABULARIES = ['process', 'chernenkiy', 'simula', 'gpss'] as const;
export type Vocabulary = (typeof VOCABULARIES)[number];

export type Term = 'due' | 'scheduled' | 'conditions' | 'processes' | 'calendar' | 'scan' | 'activation';

type MessageGroup = 'why' | 'cause' | 'state' | 'simula-state' | 'waits' | 'rank' | 'event' | 'deed';

/** A power of two. */
const NUMBER_CACHE_SIZE = 256;
const NUMBER_HASH_FACTOR = 8191;
const SLOT = '\u0001';
const TERMS_IN_SENTENCES = ['due', 'scheduled', 'conditions'] as const;

export class TraceFormatter {
  readonly #terms: MessageParams;
  readonly #termTexts = new Map<Term, string>();
  /**
   * Message templates by group and code, split at their parameters. A long trace repeats a few messages millions of
   * times.
   */
  readonly #templates = new Map<MessageGroup, Map<string, string[]>>();
  /** A direct-mapped cache: an event's time is printed in every row until the event occurs. */
  readonly #cachedNumbers = new Float64Array(NUMBER_CACHE_SIZE).fill(NaN);
  readonly #cachedNumberTexts = new Array<string>(NUMBER_CACHE_SIZE).fill('');

  constructor(
    readonly t: Translate,
    readonly language: Language,
    readonly vocabulary: Vocabulary = 'process',
  ) {
    this.#terms = Object.fromEntries(TERMS_IN_SENTENCES.map((term) => [term, this.formatTerm(term)]));
  }

  formatTerm(term: Term): string {
    return this.#termTexts.getOrInsertComputed(term, () => this.t(`stepping:term.${this.vocabulary}.${term}`));
  }

  formatFullTerm(term: Term): string {
    return this.t(`stepping:full.${this.vocabulary}.${term as string}`);
  }

  /** A `value` with at most five decimals is printed exactly; any other is rounded to three decimals. */
  formatNumber(value: number): string {
    if (Number.isInteger(value) && Math.abs(value) < 1e4) return String(value + 0);
    const cacheIndex = (value * NUMBER_HASH_FACTOR) & (NUMBER_CACHE_SIZE - 1);
    if (this.#cachedNumbers[cacheIndex] === value) return this.#cachedNumberTexts[cacheIndex];
    const isShortDecimal = Math.round(value * 1e5) / 1e5 === value;
    const digitCount = isShortDecimal ? 15 : Math.max(4, Math.floor(log10(Math.abs(value))) + 4);
    this.#cachedNumbers[cacheIndex] = value;
    return (this.#cachedNumberTexts[cacheIndex] = formatNumber(value, this.language, digitCount));
  }

  formatValue(value: Value): string {
    return typeof value === 'number' ? this.formatNumber(value) : String(value ?? UNDEFINED);
  }

  /** With `asTemplate`, each parameter's name between `SLOT` characters replaces its value. */
  #translateMessage(group: MessageGroup, code: string, params: MessageParams, asTemplate: boolean): string {
    const entries = Object.entries(params).map(([name, value]): [string, string | number] => [
      name,
      asTemplate ? SLOT + name + SLOT : name === 'count' ? value : this.formatValue(value),
    ]);
    const key: string = `${group}.${code}`;
    return this.t(`stepping:${key}`, { ...this.#terms, ...Object.fromEntries(entries) });
  }

  #formatMessage(group: MessageGroup, code: string, params: MessageParams = {}): string {
    // `count` selects a plural form, so the message has no single template.
    if (params.count !== undefined) return this.#translateMessage(group, code, params, false);
    let pieces = this.#templates.get(group)?.get(code);
    if (!pieces) {
      pieces = this.#translateMessage(group, code, params, true).split(SLOT);
      this.#templates.getOrInsert(group, new Map()).set(code, pieces);
    }
    let text = pieces[0];
    for (let i = 1; i < pieces.length; i += 2) text += this.formatValue(params[pieces[i]]) + pieces[i + 1];
    return text;
  }

  /** A view's explanation, or the reason for a choice. */
  formatExplanation({ code, params }: Message): string {
    const text = this.#formatMessage('why', code, params);
    return params.cause ? `${text} ${this.#formatMessage('cause', String(params.cause))}` : text;
  }

  formatState({ state }: ProcessRow): string {
    return this.#formatMessage(this.vocabulary === 'simula' ? 'simula-state' : 'state', state);
  }

  formatWaitReasons({ why }: ProcessRow): string {
    return why.map(({ code, params }) => this.#formatMessage('waits', code, params)).join('; ');
  }

  formatRank(rank: Rank): string {
    return typeof rank === 'number' ? this.formatNumber(rank) : this.#formatMessage('rank', rank);
  }

  formatEvent({ event }: Pick<Entry, 'event'>): string {
    return this.#formatMessage('event', event);
  }

  /** Consecutive actions on the same other process name it once. The active process is named when it acts after another. */
  formatActions({ process: activeProcess, deeds: actions, passive, firing }: Activation): string {
    let text = firing
      ? formatFiring(firing, this.t, this.language)
      : passive
        ? this.#formatMessage('deed', 'passive')
        : '';
    let previousProcess: string | null = null;
    for (const { code, params, process } of actions) {
      const isSameProcess = process !== null && process === previousProcess;
      const subject = process ?? (previousProcess === null ? null : `${activeProcess}:`);
      previousProcess = process;
      const prefix = isSameProcess ? ', ' : (text && '; ') + (subject === null ? '' : `${subject} `);
      text += prefix + this.#formatMessage('deed', code, params);
    }
    return text || this.#formatMessage('deed', 'nothing');
  }
}
