import type { Entity } from '../ecs/columns.ts';
import type { NamedValues } from '../ecs/schema.ts';
import { startUsing, type Use } from './body.ts';
import { createBare } from './create.ts';
import { managed } from './managed.ts';
import { mustMove } from './move.ts';
import type { Destination } from './move-checks.ts';
import { archetypeOf } from './tree.ts';
import { addUnits } from './units.ts';
import { setValues } from './values.ts';
import type { World } from './world.ts';

type SavedComponents = Readonly<Record<string, NamedValues>>;

/** Saved values over the record's, so that what is never saved starts as the record has it. */
export function restoreValues(world: World, thing: Entity, saved: SavedComponents): void {
  const { Thing, Locate, Holding } = world.components;
  const recorded = archetypeOf(world, thing).components;
  for (const name of new Set([...Object.keys(saved), ...Object.keys(recorded)])) {
    const component = world.entities.componentNamed(name);
    if (!component || component === Thing || component === Locate || component === Holding) continue;
    if (name in saved || !component.schema.saved)
      setValues(world, thing, component, { ...recorded[name], ...saved[name] });
  }
  setValues(world, thing, Thing, {
    placement: Number(saved.Thing.placement),
    methods: String(saved.Thing.methods),
  });
}

/** Makes a saved thing again under its own id, in a holder that is there already. `to` overrides its saved place. */
export function restoreThing(world: World, saved: SavedComponents, to: Destination): Entity {
  const { Locate, Vault, Inventory } = managed(world);
  const { x, y, order, outOfPlay, facing, origin, originX, originY } = saved.Locate;
  const thing = createBare(
    world,
    world.archetypes.named(String(saved.Thing.archetype)),
    Number(saved.Thing.id),
  );
  addUnits(world, thing, Number(saved.Thing.amount), 'store');
  restoreValues(world, thing, saved);
  if (Vault.has[thing]) setValues(world, thing, Inventory);
  setValues(world, thing, Locate, {
    facing: Number(facing),
    origin: Number(origin),
    originX: Number(originX),
    originY: Number(originY),
  });
  // Its record may have stopped being a container since. What it holds is kept all the same.
  if (Inventory.has[to.into] === 0) setValues(world, to.into, Inventory);
  mustMove(world, thing, {
    x: Number(x),
    y: Number(y),
    order: Number(order),
    outOfPlay: outOfPlay === true,
    ...to,
  });
  return thing;
}

/** Once the whole tree is there, by the code that puts anything on. What no longer fits is just carried. */
export function restoreUse(world: World, thing: Entity, saved: SavedComponents): void {
  if (saved.Holding) startUsing(world, thing, saved.Holding.use as Use);
}
