/** A map that evicts its least recently set entry when it exceeds `maxSize`. */
export class LruCache<Key, Value> extends Map<Key, Value> {
  constructor(private readonly maxSize: number) {
    super();
  }

  override set(key: Key, value: Value): this {
    this.delete(key);
    super.set(key, value);
    if (this.size > this.maxSize) this.delete(this.keys().next().value as Key);
    return this;
  }
}
