import type { Entity } from './entities.ts';

type Accepts = (entity: Entity) => boolean;

/** The names of one block, with a link to the enclosing scope. */
export class NameScope {
  constructor(
    private readonly outer: NameScope | null = null,
    /** By the name in lower case. */
    private readonly entities = new Map<string, Entity[]>(),
  ) {}

  /** Returns a live view of this scope without its enclosing scopes, for member lookup. */
  withoutOuterScopes(): NameScope {
    return new NameScope(null, this.entities);
  }

  /** If the scope already has this exact name, keeps and returns the existing entity. */
  add(entity: Entity): Entity | undefined {
    const { text } = entity.definition.name;
    const caseVariants = this.entities.get(text.toLowerCase()) ?? [];
    const duplicate = caseVariants.find(({ definition }) => definition.name.text === text);
    if (!duplicate) this.entities.set(text.toLowerCase(), [...caseVariants, entity]);
    return duplicate;
  }

  /** The innermost exact match, or else the innermost of each spelling in another letter case. */
  find(text: string, accepts: Accepts): Entity[] {
    const found: Entity[] = [];
    const exact = this.search(text, text.toLowerCase(), accepts, found);
    return exact ? [exact] : found;
  }

  private search(text: string, key: string, accepts: Accepts, others: Entity[]): Entity | undefined {
    for (const entity of this.entities.get(key) ?? []) {
      const spelling = entity.definition.name.text;
      if (!accepts(entity)) continue;
      if (spelling === text) return entity;
      if (!others.some(({ definition }) => definition.name.text === spelling)) others.push(entity);
    }
    return this.outer?.search(text, key, accepts, others);
  }

  listNames(accepts: Accepts = () => true): string[] {
    const localEntities = [...this.entities.values()].flat().filter(accepts);
    return [...localEntities.map(({ definition }) => definition.name.text), ...(this.outer?.listNames(accepts) ?? [])];
  }
}
