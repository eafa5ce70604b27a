import { type Entity, NONE } from '../../ecs/columns.ts';
import { startUsing, type Use } from '../../world/containment/body.ts';
import { mustMove } from '../../world/containment/move.ts';
import { restoreThing } from '../../world/containment/restore.ts';
import { withoutHistory } from '../../world/history/touch.ts';
import { managed } from '../../world/managed.ts';
import { writeField } from '../../world/values/values.ts';
import type { CoreWorld } from '../../world/world.ts';
import { worldNumberOf } from '../image/world-state.ts';
import type { SavedComponents, SavedThing, SavedTrees } from './saved.ts';

/** Only `runsOffline` timers have run meanwhile. One that has run out fires in the next tick. */
function passTime(world: CoreWorld, thing: Entity, saved: SavedComponents, awayMs: number): void {
  for (const component of world.entities.componentsOf(thing)) {
    for (const field of component.schema.fields) {
      const leftMs = field.runsOffline ? Number(saved[component.schema.name]?.[field.name]) : 0;
      if (leftMs > 0) writeField(world, thing, component, field, Math.max(1, leftMs - awayMs));
    }
  }
}

function putInside(world: CoreWorld, thing: Entity, holder: Entity, { components }: SavedThing): void {
  const { Thing } = world.components;
  const { order, outOfPlay } = components.Locate;
  mustMove(world, thing, { into: holder, order: Number(order), outOfPlay: !!outOfPlay });
  // This world's zones have placed one of their own.
  if (worldNumberOf(Thing.id[thing]) !== worldNumberOf(world.entities.nextId))
    managed(world).Thing.placement.set(thing, 0);
}

/** Makes saved things again, and gives the outermost. Those are nowhere, unless `place` puts each somewhere as it is made. */
export function restoreTrees(
  world: CoreWorld,
  trees: SavedTrees,
  awayMs: number,
  place?: (thing: Entity) => void,
): Entity[] {
  return withoutHistory(world, () => makeTrees(world, trees, awayMs, place));
}

function makeTrees(
  world: CoreWorld,
  { things, retired }: SavedTrees,
  awayMs: number,
  place?: (thing: Entity) => void,
): Entity[] {
  for (const record of retired) world.archetypes.adopt(record);
  const byId = new Map<unknown, Entity>();
  const outer: Entity[] = [];
  const restored = things.map((saved) => {
    const thing = restoreThing(world, saved.components);
    const holder = byId.get(saved.parent) ?? NONE;
    byId.set(saved.components.Thing.id, thing);
    if (holder === NONE) {
      outer.push(thing);
      place?.(thing);
    } else putInside(world, thing, holder, saved);
    return thing;
  });
  for (const [index, { components }] of things.entries()) {
    const use = components.Holding?.use ?? 'none';
    // Once the whole tree is there, by the code that puts anything on. What no longer fits is just carried.
    if (use !== 'none') startUsing(world, restored[index], use as Use);
    passTime(world, restored[index], components, awayMs);
  }
  return outer;
}
