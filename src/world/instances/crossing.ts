import { type Entity, NONE } from '../../ecs/columns.ts';
import { destroy, makeCopy } from '../containment/create.ts';
import { archetypeOf, exists, isLocation, treeOf } from '../containment/tree.ts';
import { managed } from '../managed.ts';
import { isAtHome } from '../resets/home.ts';
import { removeComponent, setValues } from '../values/values.ts';
import type { CoreWorld } from '../world.ts';
import { countPlayer } from './idle.ts';
import { type CoreInstance, instanceOf } from './instances.ts';

// What follows from a move into or out of an instance.

/** What stays in the instance must not try to go home to a container that has left it. */
function disownStayers(world: CoreWorld, container: Entity): void {
  const { Thing, Locate } = world.components;
  const instance = world.instances.byId.get(world.shipped.Instanced.instance[container]);
  const leaving = new Set(treeOf(world, container));
  for (const { entity } of instance?.locationsByKey.values() ?? []) {
    for (const thing of treeOf(world, entity))
      if (Locate.origin[thing] === Thing.id[container] && !leaving.has(thing))
        managed(world).Locate.origin.set(thing, 0);
  }
}

function release(world: CoreWorld, thing: Entity, isOutermost: boolean): void {
  const { Locate, Reset } = world.components;
  if (archetypeOf(world, thing).contents.length > 0) disownStayers(world, thing);
  // As in any copy, a spawner goes on growing inside its own container.
  if (Reset.spawn[thing] === 1 && isAtHome(world, thing)) {
    managed(world).Thing.placement.set(thing, 0);
    removeComponent(world, thing, world.shipped.Instanced);
  } else if (Locate.outOfPlay[thing] === 1 && !isOutermost) destroy(world, thing);
  else makeCopy(world, thing);
}

/** Makes a copy with no origin of all in a tree that an instance placed, unless that instance is the one given. */
export function releaseTree(world: CoreWorld, root: Entity, staysIn?: CoreInstance): void {
  const { Instanced } = world.shipped;
  for (const thing of treeOf(world, root)) {
    const isStranger = Instanced.has[thing] === 1 && Instanced.instance[thing] !== staysIn?.id;
    if (isStranger && exists(world, thing)) release(world, thing, thing === root);
  }
}

/** Call it before a player moves. Going from one instance to another keeps the way back that they have. */
export function noteWayBack(world: CoreWorld, player: Entity, into: Entity): void {
  const { parent, x, y } = world.components.Locate;
  const from = parent[player];
  if (!instanceOf(world, into) || !isLocation(world, from) || instanceOf(world, from)) return;
  const location = archetypeOf(world, from).key;
  setValues(world, player, world.shipped.InstanceVisit, { location, x: x[player], y: y[player] });
}

function followPlayer(world: CoreWorld, player: Entity, left?: CoreInstance, entered?: CoreInstance): void {
  const { InstanceVisit } = world.shipped;
  if (entered) setValues(world, player, InstanceVisit, { instance: entered.id });
  else removeComponent(world, player, InstanceVisit);
  if (left) countPlayer(world, left, -1);
  if (entered) countPlayer(world, entered, 1);
}

/** Call it after a move. A thing that was nowhere, as in a deal or a load, may have come from any instance. */
export function followCrossing(
  world: CoreWorld,
  thing: Entity,
  left: CoreInstance | undefined,
  wasNowhere: boolean,
): void {
  const { Instanced, LeftBehind } = world.shipped;
  const { Player, Inventory } = world.components;
  const entered = instanceOf(world, thing);
  if (left === entered && !wasNowhere) return;

  if (Player.has[thing] === 1) followPlayer(world, thing, left, entered);
  const mayHoldStock = Inventory.first[thing] !== NONE && world.instances.byId.size > 0;
  if (mayHoldStock || Instanced.has[thing] === 1) releaseTree(world, thing, entered);
  if (left) for (const each of treeOf(world, thing)) removeComponent(world, each, LeftBehind);
}
