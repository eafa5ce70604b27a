import { type Entity, NONE } from '../../ecs/columns.ts';
import { carrierOf, treeOf } from '../containment/tree.ts';
import { removeComponent, setValues } from '../values/values.ts';
import type { CoreView, CoreWorld } from '../world.ts';
import { instanceOf } from './instances.ts';

/** What stands for a player in an instance's key or on a thing. A guest's name passes to others, so theirs has their id too. */
export function ownerKeyOf(world: CoreView, player: Entity): string {
  const { Named, Player, Thing } = world.components;
  const name = world.texts.read(Named.name[player]);
  return Player.guest[player] === 1 ? `${name} ${Thing.id[player]}` : name;
}

/** The guest whom an owner's key stands for, or `NONE` if they have left. Undefined if it is an account's. */
export function guestOf(world: CoreView, ownerKey: string): Entity | undefined {
  const id = ownerKey.split(' ').at(1);
  return id === undefined ? undefined : world.entities.find(Number(id));
}

/** The player who carries it, or else whoever left it or the bag that it lies in. */
function ownerOf(world: CoreView, thing: Entity): string {
  const carrier = carrierOf(world, thing);
  if (world.components.Player.has[carrier] === 1) return ownerKeyOf(world, carrier);
  const { LeftBehind } = world.shipped;
  let marked = thing;
  while (marked !== NONE && LeftBehind.has[marked] === 0) marked = world.components.Locate.parent[marked];
  return world.texts.read(LeftBehind.by[marked]);
}

/** The key of the player who would get a thing back, were it put there and the instance closed. Empty if nobody. */
export function leaverOf(world: CoreView, thing: Entity, into: Entity): string {
  if (!instanceOf(world, into)) return '';
  const isCarried = world.components.Creature.has[into] === 1 || carrierOf(world, into) !== NONE;
  return isCarried ? '' : ownerOf(world, thing);
}

/** A deal holds things nowhere, so each must say whose it was. `source` is the thing itself, or the stack that it came off. */
export function markInHand(world: CoreWorld, thing: Entity, source: Entity): void {
  const by = instanceOf(world, source) ? ownerOf(world, source) : '';
  if (by !== '') setValues(world, thing, world.shipped.LeftBehind, { by });
}

/** After a deal, only what lies in an instance keeps its mark. */
export function settleMark(world: CoreWorld, thing: Entity): void {
  const { LeftBehind } = world.shipped;
  if (LeftBehind.has[thing] === 0 || leaverOf(world, thing, world.components.Locate.parent[thing]) !== '')
    return;
  for (const each of treeOf(world, thing)) removeComponent(world, each, LeftBehind);
}

/** What is inside it goes with it, whoever left that before. */
export function markLeaver(world: CoreWorld, thing: Entity, name: string): void {
  const { LeftBehind } = world.shipped;
  if (!instanceOf(world, thing)) return;
  for (const each of treeOf(world, thing)) removeComponent(world, each, LeftBehind);
  if (name !== '') setValues(world, thing, LeftBehind, { by: name });
}
