import type { HTMLAttributes } from 'svelte/elements';

/** Reorders list rows with native drag and drop. `Source` is a draggable row; `Target` is a row that accepts a drop. */
export class DragReorder<Source, Target = Source> {
  /** The row that was last dragged over, or null if no drag is in progress. */
  target = $state.raw<Target | null>(null);
  #source: Source | null = null;
  readonly #ondrop: (source: Source, target: Target) => unknown;

  constructor(ondrop: (source: Source, target: Target) => unknown) {
    this.#ondrop = ondrop;
  }

  /** Call it from the `dragstart` handler of the row's handle. */
  startDrag(source: Source): void {
    this.#source = source;
  }

  /** Returns the event handlers for the element of `row`, which must contain the row's handle. */
  createRowHandlers(row: Target, acceptsDrop = true): HTMLAttributes<HTMLElement> {
    return {
      ondragover: (event) => {
        if (this.#source === null || !acceptsDrop) return;
        event.preventDefault();
        this.target = row;
      },
      ondrop: () => {
        if (this.#source !== null) this.#ondrop(this.#source, row);
        this.#endDrag();
      },
      ondragend: () => this.#endDrag(),
    };
  }

  #endDrag(): void {
    this.#source = this.target = null;
  }
}
