import type { Archetype } from '../../content/archetype.ts';
import { type Entity, NONE } from '../../ecs/columns.ts';
import { isSameValue } from '../../protocol/field-values.ts';
import { alignFloor, listsFor } from '../locations/floor.ts';
import { managed } from '../managed.ts';
import { done, type Outcome, refused } from '../methods/outcome.ts';
import { thingSentences } from '../text/core-sentences/things.ts';
import { addUnits, removeUnits } from '../units/units.ts';
import { removeComponent, setValues, valuesOf } from '../values/values.ts';
import type { CoreWorld } from '../world.ts';
import { equipmentOf, startUsing, stopUsing, type Use, useOf } from './body.ts';
import { shapeAsRecorded } from './create.ts';
import { archetypeOf, exists } from './tree.ts';

/** A value that play has changed is kept. Any other takes the new record's, and its timers start. */
function swapComponents(world: CoreWorld, thing: Entity, before: Archetype, after: Archetype): void {
  for (const name of new Set([...Object.keys(before.components), ...Object.keys(after.components)])) {
    const component = world.entities.componentNamed(name);
    if (!component || component === world.components.Reset) continue;
    const [was, next] = [before.components[name], after.components[name]];
    if (!next) {
      removeComponent(world, thing, component);
      continue;
    }
    const now = valuesOf(world, thing, component);
    const renewed = component.schema.fields.filter(
      (field) =>
        !was ||
        !component.has[thing] ||
        field.type === 'timer' ||
        isSameValue(now[field.name], was[field.name]),
    );
    setValues(
      world,
      thing,
      component,
      Object.fromEntries(renewed.map((field) => [field.name, next[field.name]])),
    );
  }
}

/** Turns a thing into one of another zone record. It keeps its id, its place, its amount and its contents. */
export function become(world: CoreWorld, thing: Entity, ref: string): Outcome {
  const { Thing, Inventory, Locate } = world.components;
  const index = world.archetypes.named(ref);
  if (!exists(world, thing) || Locate.outOfPlay[thing] === 1) return refused('gone');
  const [before, after, units] = [
    archetypeOf(world, thing),
    world.archetypes.all[index],
    Thing.amount[thing],
  ];
  if ([before, after].some(({ location, isPlayer }) => location || isPlayer)) {
    throw new RangeError(
      `${before.key} cannot become ${after.key}: locations and players stay what they are.`,
    );
  }
  if (units > 1 && !after.isStackable) return refused('bad-amount', thingSentences.tooMany(world));
  if (Inventory.first[thing] !== NONE && !after.isContainer && !after.body && !after.isNpc) {
    return refused('not-empty', thingSentences.notEmpty(world));
  }

  const inUse = [thing, ...equipmentOf(world, thing)].map((each): [Entity, Use?] => [
    each,
    useOf(world, each),
  ]);
  for (const [each, use] of inUse) if (use) stopUsing(world, each);

  listsFor(world, thing).put(thing, NONE);

  removeUnits(world, thing, units, 'rules');
  managed(world).Thing.archetype.set(thing, index);
  addUnits(world, thing, units, 'rules');
  shapeAsRecorded(world, thing);
  swapComponents(world, thing, before, after);

  for (const [each, use] of inUse) if (use) startUsing(world, each, use);
  alignFloor(world, thing);

  return done;
}
