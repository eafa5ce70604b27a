import { withoutHistory } from '../../world/history/touch.ts';
import { endInstance, thingsIn } from '../../world/instances/close.ts';
import { startIdling } from '../../world/instances/idle.ts';
import type { CoreInstance, SleepingInstance, Waker } from '../../world/instances/instances.ts';
import { addInstance, hasRoomForInstance } from '../../world/instances/open.ts';
import { managed } from '../../world/managed.ts';
import type { CoreWorld } from '../../world/world.ts';
import type { GameDefinition } from '../definition/plugin.ts';
import { contentVersionOf } from '../image/world-state.ts';
import { Loader } from '../reconcile/load-things.ts';
import { Report } from '../reconcile/report.ts';
import { Upgrade } from '../reconcile/upgrade.ts';
import { headerOf, packInstance, unpackInstance } from './packed.ts';

/** The shared world may drop or move a placement while this sleeps, so what was brought in no longer claims to be one. */
function disownImports(world: CoreWorld, instance: CoreInstance): void {
  const { Thing, Locate } = world.components;
  const things = thingsIn(world, instance);
  const ownIds = new Set(things.map((thing) => Thing.id[thing]));
  for (const thing of things) {
    if (world.shipped.Instanced.has[thing] === 1 || Thing.placement[thing] === 0) continue;
    managed(world).Thing.placement.set(thing, 0);
    if (!ownIds.has(Locate.origin[thing])) managed(world).Locate.origin.set(thing, 0);
  }
}

/** An empty instance leaves the world, as a character does at logout. */
export function putToSleep(world: CoreWorld, instance: CoreInstance): void {
  disownImports(world, instance);
  const { id, zone, key } = instance;
  const packed = packInstance(world, instance);
  endInstance(world, instance, 'store');
  world.instances.addSleeping({ id, zone, key, packed });
  world.instances.unsaved.add(id);
}

function wake(world: CoreWorld, sleeping: SleepingInstance, upgrade: Upgrade): CoreInstance | undefined {
  const { id, zone, key, packed } = sleeping;
  if (!hasRoomForInstance(world, headerOf(packed).size)) return undefined;
  const tree = unpackInstance(packed, upgrade.schemas, world.tick);
  const ids = new Map(tree.locations.map((row) => [tree.keyOf(row), tree.idOf(row)]));
  const instance = addInstance(world, { id, zone, key, kept: true, isClosed: false }, ids);
  if (!instance) return undefined;
  world.instances.removeSleeping(sleeping);

  upgrade.records.learn(tree.image.legend.retired);
  // As at start-up, observers are told of no moves, since each thing is where it was.
  const { isRunning } = world;
  world.isRunning = false;
  const loader = new Loader(world, tree, upgrade, undefined, new Report(), {});
  withoutHistory(world, () => loader.load([...instance.locationsByKey.values()]));
  world.isRunning = isRunning;
  startIdling(world, instance);
  return instance;
}

/** Sleeping instances follow each edit as it is made, so waking one changes nothing in it. */
export function wakerFor(definition: GameDefinition): Waker {
  let unchanged: Upgrade | undefined;
  return (world, sleeping) => {
    unchanged ??= new Upgrade(contentVersionOf(world.content, definition), world.content, definition);
    return wake(world, sleeping, unchanged);
  };
}
