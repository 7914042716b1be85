import type { CompiledModel } from '../compiler/compile.ts';
import type { LinkedInstance } from '../compiler/link.ts';
import { getResumeSpan } from './failure.ts';
import type { Collision } from './replication.ts';

/** Counts the pairs of steps that were due at the same time with the same rank. */
export class CollisionCounter {
  readonly #collisionsByKey = new Map<string, Collision>();

  constructor(readonly compiled: CompiledModel) {}

  add(instance: LinkedInstance, row: number, other: number): void {
    const [first, second] = [row, other]
      .map((one) => ({
        name: instance.kernel.getRowName(one).replace(/#\d+$/, ''),
        line: getResumeSpan(this.compiled, instance, one)?.line ?? 0,
      }))
      .sort((a, b) => a.line - b.line || (a.name < b.name ? -1 : 1));
    this.#addCollision({ first, second, count: 1, time: instance.kernel.clock.now });
  }

  #addCollision(collision: Collision): void {
    const { first, second } = collision;
    const key = `${first.name} ${first.line} ${second.name} ${second.line}`;
    const existing = this.#collisionsByKey.get(key);
    this.#collisionsByKey.set(key, existing ? { ...existing, count: existing.count + collision.count } : collision);
  }

  merge(other: CollisionCounter): void {
    for (const collision of other.read()) this.#addCollision(collision);
  }

  read(): Collision[] {
    return [...this.#collisionsByKey.values()];
  }
}
