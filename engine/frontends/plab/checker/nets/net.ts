export interface DeclaredPlace {
  readonly name: string;
  readonly queue: boolean;
  /** The names of the later places that are linked to it. */
  readonly aliases: string[];
  /** Union-find parent: the index of an earlier linked place, or of this place. */
  parentIndex: number;
  /** Its index in `model.places`. */
  place: number;
}

/** The places as declared, and how `link`s join them into the places of the model. */
export class Net {
  readonly declared: DeclaredPlace[] = [];
  /**
   * Keyed by the index in `model.places`: the first consuming transition, the first producing transition, and the queue
   * places.
   */
  readonly consumers = new Map<number, string>();
  readonly producers = new Map<number, string>();
  readonly queues = new Set<number>();
  private numbered = 0;
  private rows = 0;

  add(name: string, queue: boolean): number {
    return this.declared.push({ name, queue, aliases: [], parentIndex: this.declared.length, place: -1 }) - 1;
  }

  private findRoot(index: number): number {
    const { declared } = this;
    while (declared[index].parentIndex !== index) {
      const place = declared[index];
      place.parentIndex = declared[place.parentIndex].parentIndex;
      index = place.parentIndex;
    }
    return index;
  }

  /** Unattached segments are checked last and must not merge places that are already numbered. */
  link(left: number, right: number): void {
    const ends = [this.findRoot(left), this.findRoot(right)];
    if (Math.min(...ends) >= this.numbered) this.declared[Math.max(...ends)].parentIndex = Math.min(...ends);
  }

  disconnect(): void {
    this.consumers.clear();
    this.producers.clear();
  }

  /** Linked places share the row of the one declared first, and are a queue if any of them is. */
  numberPlaces(): void {
    for (; this.numbered < this.declared.length; this.numbered++) {
      const [declaredPlace, first] = [this.declared[this.numbered], this.declared[this.findRoot(this.numbered)]];
      if (first !== declaredPlace) first.aliases.push(declaredPlace.name);
      declaredPlace.place = first === declaredPlace ? this.rows++ : first.place;
      if (declaredPlace.queue) this.queues.add(declaredPlace.place);
    }
  }
}
