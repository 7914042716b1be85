/** The open model's origin and modification state. */
import { allExamples, type Example } from '../../../engine/base/examples.ts';
import type { ModelSource } from '../../../engine/frontends/languages.ts';
import { getFrontend } from '../../../engine/frontends/registry.ts';
import { openModel } from '../document/document.svelte.ts';
import { locale, t } from '../../platform/locale.svelte.ts';
import { getBaseName } from '../../platform/file-dialog.svelte.ts';

export interface Origin {
  /** `stamp` identifies the file's content at the last read or write. */
  readonly file: { readonly path: string; readonly stamp: string } | null;
  readonly exampleId: string | null;
}

export const NO_ORIGIN: Origin = { file: null, exampleId: null };

class Workspace {
  /** Identifies this editing session and its draft. Null until a model is opened or changed. */
  id = $state<string | null>(null);
  origin = $state.raw(NO_ORIGIN);
  /** The text that is recoverable without a draft; null if there is none. */
  savedText = $state<string | null>(openModel.text);
  /** Another program changed the file while it had unsaved changes here, or removed it. */
  externalChange = $state<'changed' | 'missing' | null>(null);

  readonly isEdited = $derived(openModel.text !== this.savedText);
  readonly unsaved = $derived(this.isEdited || this.externalChange !== null);
  readonly example: Example | undefined = $derived(allExamples.find(({ id }) => id === this.origin.exampleId));
  readonly fileName = $derived(this.origin.file && getBaseName(this.origin.file.path));
  /** A GPSS model cannot declare a title. */
  readonly #gpssExampleTitle = $derived(
    this.example?.language === 'gpss' ? this.example[locale.language].title : undefined,
  );
  /** The path or file name that names a run of the model, if the model has no title. */
  readonly runFile = $derived(this.origin.file?.path ?? (this.#gpssExampleTitle && `${this.#gpssExampleTitle}.gps`));
  readonly title = $derived(
    getFrontend(openModel.language).readTitle(openModel.text) ||
      this.fileName ||
      this.#gpssExampleTitle ||
      t('files:untitled'),
  );

  loadModel({ text, language }: ModelSource, origin: Origin, { unsaved = false } = {}): void {
    openModel.open(text, language);
    this.id = crypto.randomUUID();
    this.origin = origin;
    this.savedText = unsaved ? null : openModel.text;
    this.externalChange = null;
  }
}

export const workspace = new Workspace();
