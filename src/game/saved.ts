import type { Key } from '../content/archetype.ts';
import type { Entity } from '../ecs/columns.ts';
import type { NamedValues } from '../ecs/schema.ts';
import { locationOf, treeOf } from '../things/tree.ts';
import { readField } from '../things/values.ts';
import type { WorldView } from '../things/world.ts';

/** A thing by names, so that it can outlive its schemas. Timers are the milliseconds that they have left. */
export interface SavedThing {
  /** Its holder's permanent id. */
  readonly parent: number;
  /** Each saved component's saved fields. `Thing` has its id, archetype and amount. */
  readonly components: Readonly<Record<string, NamedValues>>;
}

/** An offline character: a tree that refers to nothing else. */
export interface SavedCharacter {
  /** Where they left. */
  readonly location: Key;
  /** The character first, and each holder before what it holds. */
  readonly things: readonly SavedThing[];
}

export function saveThing(world: WorldView, thing: Entity): SavedThing {
  const { Thing, Locate } = world.components;
  const saved = world.entities.componentsOf(thing).filter(({ schema }) => schema.saved);
  const components = saved.map((component) => {
    const fields = component.schema.fields.filter((field) => field.saved);
    return [
      component.schema.name,
      Object.fromEntries(fields.map((field) => [field.name, readField(world, thing, component, field)])),
    ];
  });
  return { parent: Thing.id[Locate.parent[thing]], components: Object.fromEntries(components) };
}

export function saveCharacter(world: WorldView, character: Entity): SavedCharacter {
  return {
    location: locationOf(world, character).archetype.key,
    things: treeOf(world, character).map((thing) => saveThing(world, thing)),
  };
}
