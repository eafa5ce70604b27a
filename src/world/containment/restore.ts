import type { Entity } from '../../ecs/columns.ts';
import type { NamedValues } from '../../ecs/schema.ts';
import { addUnits } from '../units/units.ts';
import { setValues } from '../values/values.ts';
import type { CoreWorld } from '../world.ts';
import { createBare } from './create.ts';
import { archetypeOf } from './tree.ts';

type SavedComponents = Readonly<Record<string, NamedValues>>;

/** Saved values over the record's, so that what is never saved starts as the record has it. */
export function restoreValues(world: CoreWorld, thing: Entity, saved: SavedComponents): void {
  const { Thing, Locate, Holding } = world.components;
  const recorded = saved.Vault ? {} : archetypeOf(world, thing).components;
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

/** Makes a saved thing again under its own id. It is nowhere yet, and not in use. */
export function restoreThing(world: CoreWorld, saved: SavedComponents): Entity {
  const { Locate, Inventory } = world.components;
  const { archetype, id, amount } = saved.Thing;
  const { facing, origin, originX, originY } = saved.Locate;
  const thing = createBare(world, world.archetypes.indexOf(String(archetype)), Number(id));
  addUnits(world, thing, Number(amount), 'store');
  restoreValues(world, thing, saved);
  if (saved.Vault) setValues(world, thing, Inventory);
  setValues(world, thing, Locate, {
    facing: Number(facing),
    origin: Number(origin),
    originX: Number(originX),
    originY: Number(originY),
  });
  return thing;
}
