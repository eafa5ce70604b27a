import { $internal, type ComponentRef, createWorld, type InternalWorld, type World } from 'bitecs';
import type { Entity } from './columns.ts';

/** Stands for every entity's set of components, and keeps nothing. */
class NoComponents extends Set<ComponentRef> {
  override add(): this {
    return this;
  }
}

class NoSets extends Map<Entity, Set<ComponentRef>> {
  private readonly none = new NoComponents();

  override set(): this {
    return this;
  }

  override get(): Set<ComponentRef> {
    return this.none;
  }
}

/**
 * Beside its bit masks, bitECS keeps a set of components for each entity: 200 MB for a million. Queries and observers
 * read only the masks, so this world does without the sets. Relations, prefabs, `getEntityComponents` and
 * `getAllEntities` would need them. This reaches into bitECS, so its version is pinned and a test checks what we rely on.
 */
export function createLeanWorld(): World {
  const world = createWorld();
  (world as InternalWorld)[$internal].entityComponents = new NoSets();
  return world;
}
