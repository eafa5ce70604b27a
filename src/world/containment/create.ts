import { type Entity, NONE } from '../../ecs/columns.ts';
import { PLACED } from '../changes.ts';
import { noteStored, touch } from '../history/touch.ts';
import { managed } from '../managed.ts';
import type { Cause } from '../units/units.ts';
import { removeUnits } from '../units/units.ts';
import { removeComponent, setValues } from '../values/values.ts';
import type { CoreWorld } from '../world.ts';
import { unlink } from './links.ts';
import { archetypeOf } from './tree.ts';

/** An entity with no units, no place and only the managed components that its archetype calls for. */
export function createBare(world: CoreWorld, archetype: number, id?: number): Entity {
  const thing = world.entities.create(id);
  managed(world).Thing.archetype.set(thing, archetype);
  setValues(world, thing, world.components.Locate);
  shapeAsRecorded(world, thing);
  return thing;
}

/** Makes it a creature, a holder and a body, or none of them, as its archetype says. */
export function shapeAsRecorded(world: CoreWorld, thing: Entity): void {
  const { Inventory, Creature, Body } = world.components;
  const { isNpc, isPlayer, isContainer, body, contents } = archetypeOf(world, thing);
  if (isNpc || isPlayer || isContainer || body || contents.length > 0) setValues(world, thing, Inventory);
  if (isNpc || isPlayer) setValues(world, thing, Creature);
  else removeComponent(world, thing, Creature);
  if (body) setValues(world, thing, Body, { slots: world.components.Thing.archetype[thing] });
  else removeComponent(world, thing, Body);
}

/** Gives it each component of its archetype, with the starting values. */
export function fillAsRecorded(world: CoreWorld, thing: Entity): void {
  const { components } = archetypeOf(world, thing);
  for (const name in components) {
    const component = world.entities.componentNamed(name);
    if (component) setValues(world, thing, component, components[name]);
  }
}

/** Says where a thing belongs. `home` is none for nowhere. */
export function setOrigin(world: CoreWorld, thing: Entity, home: Entity, x = 0, y = 0): void {
  const { origin, originX, originY } = managed(world).Locate;
  origin.set(thing, world.components.Thing.id[home]);
  originX.set(thing, x);
  originY.set(thing, y);
}

/** Where it is now becomes where it belongs. */
export function setOriginHere(world: CoreWorld, thing: Entity): void {
  const { parent, x, y } = world.components.Locate;
  setOrigin(world, thing, parent[thing], x[thing], y[thing]);
}

/** A copy belongs nowhere, and never comes back. */
export function makeCopy(world: CoreWorld, thing: Entity): void {
  setOrigin(world, thing, NONE);
  managed(world).Thing.placement.set(thing, 0);
  removeComponent(world, thing, world.components.Reset);
  removeComponent(world, thing, world.shipped.Instanced);
}

/** Ends a thing and all inside it. To let unique things go home, junk it. */
export function destroy(world: CoreWorld, thing: Entity, cause: Cause = 'rules'): void {
  const { Inventory, Thing } = world.components;
  while (Inventory.first[thing] !== NONE) destroy(world, Inventory.first[thing], cause);
  if (cause === 'store') noteStored(world, thing);
  else touch(world, thing);
  unlink(world, thing);
  removeUnits(world, thing, Thing.amount[thing], cause);
  world.changes.mark(thing, PLACED);
  world.entities.destroy(thing);
}
