import type { Archetype } from '../../../content/archetype.ts';
import type { Entity } from '../../../ecs/columns.ts';
import type { Values } from '../../../protocol/layouts.ts';
import { equipmentOf, useOf } from '../../../world/containment/body.ts';
import { nameOf } from '../../../world/text/names.ts';
import { valuesOf } from '../../../world/values/values.ts';
import type { CoreView } from '../../../world/world.ts';
import type { DrawnRecord, DrawnThing, MapThings } from './types.ts';

function drawnRecord(record: Archetype): DrawnRecord {
  const traits = {
    creature: record.isNpc || record.isPlayer,
    player: record.isPlayer,
    scenery: record.isNarrative,
    container: record.isContainer,
    stackable: record.isStackable,
    door: record.isFixture === true,
  };
  return { key: record.key, name: record.name, looks: record.looks, traits };
}

/** What the pictures of some things depend on, with the values of the named components. */
export function drawnThings(
  world: CoreView,
  entities: readonly Entity[],
  componentNames: readonly string[],
): Pick<MapThings, 'records' | 'things'> {
  const { Thing, Locate, Body } = world.components;
  const wanted = componentNames.flatMap((name) => world.entities.componentNamed(name) ?? []);
  const records: Record<number, DrawnRecord> = {};
  const recordOf = (thing: Entity): number => {
    const index = Thing.archetype[thing];
    records[index] ??= drawnRecord(world.archetypes.all[index]);
    return index;
  };
  const drawn = (thing: Entity): DrawnThing => {
    const components: Record<string, Values> = {};
    for (const each of wanted)
      if (each.has[thing]) components[each.schema.name] = valuesOf(world, thing, each);
    const inUse = Body.has[thing] ? equipmentOf(world, thing) : [];
    return {
      id: Thing.id[thing],
      record: recordOf(thing),
      name: nameOf(world, thing),
      amount: Thing.amount[thing],
      x: Locate.x[thing],
      y: Locate.y[thing],
      facing: Locate.facing[thing],
      equipment: inUse.map((item) => ({ record: recordOf(item), use: useOf(world, item) ?? 'held' })),
      components,
    };
  };
  return { records, things: entities.map(drawn) };
}
