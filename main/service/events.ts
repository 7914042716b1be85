import type { Result } from '../../engine/base/user-error.ts';
import type { Language } from '../../engine/base/i18n/message.ts';

export type MenuCommand = 'new' | 'new-gpss' | 'open' | 'save' | 'save-as' | 'undo' | 'redo' | 'run' | 'runs' | 'help';

/** The events that the service pushes to the window over its single event stream. */
export interface Events {
  'job-progress': { readonly id: string; readonly progress: unknown };
  'job-ended': { readonly id: string; readonly outcome: Result<unknown> };
  /** By this service or by another process. */
  'runs-changed': null;
  /** The watched model file was changed or removed by another program. */
  'file-changed': { readonly path: string };
  /** A double click on a model: ask `files.takeOpened` for it. */
  'file-opened': null;
  /** An item of the desktop's menu. */
  menu: { readonly command: MenuCommand };
  /** The window now shows this language. */
  language: Language;
}

export type ServiceEvent = { [Name in keyof Events]: { name: Name; data: Events[Name] } }[keyof Events];

export class EventHub {
  readonly #listeners = new Set<(event: ServiceEvent) => void>();

  emit<Name extends keyof Events>(name: Name, data: Events[Name]): void {
    for (const listener of this.#listeners) listener({ name, data } as ServiceEvent);
  }

  /** Returns a function that removes `listener`. */
  listen(listener: (event: ServiceEvent) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }
}
