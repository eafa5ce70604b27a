import { $internal, type ComponentRef, createWorld, type InternalWorld, type World } from 'bitecs';
import type { Entity } from './columns.ts';

/** Keeps an entity's set only from the time that something asks for it. */
class SetsOnDemand extends Map<Entity, Set<ComponentRef>> {
  override set(entity: Entity, components: Set<ComponentRef>): this {
    return components.size > 0 ? super.set(entity, components) : this;
  }

  override get(entity: Entity): Set<ComponentRef> {
    const components = super.get(entity) ?? new Set();
    super.set(entity, components);
    return components;
  }
}

/**
 * bitECS keeps a set of components for each entity, 200 MB for a million, though most are in no query and have
 * nothing in theirs. This world does without the empty ones. Only `getAllEntities` could tell, so do not call that.
 */
export function createLeanWorld(): World {
  const world = createWorld();
  (world as InternalWorld)[$internal].entityComponents = new SetsOnDemand();
  return world;
}
