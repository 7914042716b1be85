import type { Command } from 'commander';
import { LANGUAGES, type Language, type Translate } from '../../engine/base/i18n/message.ts';
import { createTranslator } from '../../engine/base/i18n/translator.ts';
import { createPool } from '../runner/pool.ts';
import type { Workers } from '../runner/task.ts';
import type { Store } from '../store/store.ts';
import type { Source } from './source-errors.ts';

/** The default export of a file in commands/: it describes the command that has the file's name. */
export type DefineCommand = (command: Command, cli: Cli) => void;

export interface CommonOptions {
  readonly json?: boolean;
  readonly lang?: string;
  readonly db?: string;
}

export interface Streams {
  readonly stdout: NodeJS.WritableStream;
  readonly stderr: NodeJS.WritableStream & { isTTY?: boolean; columns?: number };
}

const PROGRESS_INTERVAL_MS = 100;
const CLEAR_LINE = '\r\x1b[K';

/** The output streams, translator, store and worker pool of a command. */
export class Cli {
  readonly json: boolean;
  readonly language: Language;
  readonly db: string | undefined;
  /** Set by a command that prints its result and must still exit with a failure status. */
  exitStatus = 0;
  /** The model that diagnostics refer to. */
  source: Source | undefined;
  readonly #streams: Streams;
  #translate: Translate | undefined;
  #workers: Workers | undefined;
  #store: Store | undefined;
  #lastProgressTime = performance.now();
  #isProgressVisible = false;

  constructor(options: CommonOptions, streams: Streams) {
    const { LC_ALL, LC_MESSAGES, LANG } = process.env;
    const requestedLocale =
      options.lang || LC_ALL || LC_MESSAGES || LANG || new Intl.Collator().resolvedOptions().locale;
    this.language = LANGUAGES.find((language) => requestedLocale.toLowerCase().startsWith(language)) ?? 'en';
    this.json = options.json ?? false;
    this.db = options.db;
    this.#streams = streams;
  }

  readonly t: Translate = (key, params) => (this.#translate ??= createTranslator(this.language))(key, params);

  async getStore(): Promise<Store> {
    const { openStore } = await import('../store/store.ts');
    return (this.#store ??= openStore(this.db));
  }

  /** The first call fixes the number of threads; by default one for each core. */
  getWorkers(threads?: number): Workers {
    return (this.#workers ??= createPool(threads));
  }

  /** Prints `data` under --json, and otherwise the text. */
  printResult(data: unknown, text: () => string): void {
    this.#clearProgress();
    this.#streams.stdout.write(`${this.json ? JSON.stringify(data) : text()}\n`);
  }

  /** Resolves once stdout has flushed `text`, so that long output uses constant memory. */
  write(text: string): Promise<void> {
    this.#clearProgress();
    return new Promise((resolve) => this.#streams.stdout.write(text, () => resolve()));
  }

  printToStderr(text: string): void {
    this.#clearProgress();
    this.#streams.stderr.write(`${text}\n`);
  }

  /** Overwrites the progress line. Does nothing unless stderr is a TTY. */
  showProgress(text: () => string): void {
    const { stderr } = this.#streams;
    if (!stderr.isTTY || performance.now() - this.#lastProgressTime < PROGRESS_INTERVAL_MS) return;
    this.#lastProgressTime = performance.now();
    this.#isProgressVisible = true;
    stderr.write(CLEAR_LINE + text().slice(0, (stderr.columns || 80) - 1));
  }

  async close(): Promise<void> {
    this.#clearProgress();
    this.#store?.database.close();
    await this.#workers?.close();
  }

  #clearProgress(): void {
    if (this.#isProgressVisible) this.#streams.stderr.write(CLEAR_LINE);
    this.#isProgressVisible = false;
  }
}
