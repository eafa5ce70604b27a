import type { Archetype, Key } from '../../content/archetype.ts';
import type { Entity } from '../../ecs/columns.ts';
import type { ComponentSchema, NamedValues } from '../../ecs/schema.ts';
import { plainValuesIn } from '../../protocol/field-values.ts';
import { locationOf, treeOf } from '../../world/containment/tree.ts';
import { readField } from '../../world/values/values.ts';
import type { CoreView, CoreWorld } from '../../world/world.ts';
import { checkColumnsOf } from '../column-check.ts';

/** Each saved component's saved fields. `Thing` has the id, archetype and amount. */
export type SavedComponents = Readonly<Record<string, NamedValues>>;

/** A thing by names, so that it can outlive its schemas. Timers are the milliseconds that they have left. */
export interface SavedThing {
  /** Its holder's permanent id. */
  readonly parent: number;
  readonly components: SavedComponents;
}

/** Things that are in no world, and refer to nothing else. */
export interface SavedTrees {
  /** Each holder before what it holds. */
  readonly things: readonly SavedThing[];
  /** The records that the things need and the content has lost. */
  readonly retired: readonly Archetype[];
}

/** An offline character: one tree, with the character first. */
export interface SavedCharacter extends SavedTrees {
  /** Where they left. */
  readonly location: Key;
  /** How long they have been away, which counts against `runsOffline` timers. */
  readonly awayMs?: number;
}

/** The records that these values name, and those that they name in turn, among the ones that `retired` gives. */
export function retiredNamedBy(
  things: readonly { readonly components: SavedComponents }[],
  schemas: readonly ComponentSchema[],
  retired: (key: Key) => Archetype | undefined,
): Archetype[] {
  const found = new Set<Archetype>();
  const search = (components: SavedComponents): void => {
    for (const { name, fields } of schemas) {
      if (!Object.hasOwn(components, name)) continue;
      for (const field of fields) {
        for (const key of plainValuesIn(field, components[name][field.name], 'ref')) {
          const record = retired(String(key));
          if (record) found.add(record);
        }
      }
    }
  };
  for (const { components } of things) search(components);
  for (const { components } of found) search(components);
  return [...found];
}

export function saveThing(world: CoreView, thing: Entity): SavedThing {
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

export function saveTrees(world: CoreWorld, roots: readonly Entity[]): SavedTrees {
  const { content, archetypes } = world;
  const tree = roots.flatMap((root) => treeOf(world, root));
  for (const thing of tree) checkColumnsOf(world, thing);
  const things = tree.map((thing) => saveThing(world, thing));
  const retired = retiredNamedBy(things, content.schemas.components, (key) =>
    content.archetypes.has(key) ? undefined : archetypes.all[archetypes.indexOf(key)],
  );
  return { things, retired };
}

export function saveCharacter(world: CoreWorld, character: Entity): SavedCharacter {
  return { location: locationOf(world, character).archetype.key, ...saveTrees(world, [character]) };
}
