import { type Entity, NONE } from '../../ecs/columns.ts';
import { carrierOf, treeOf } from '../containment/tree.ts';
import { removeComponent, setValues } from '../values/values.ts';
import type { CoreView, CoreWorld } from '../world.ts';
import { instanceOf } from './instances.ts';

/** The name of the player who would get a thing back, were it put there and the instance closed. Empty if nobody. */
export function leaverOf(world: CoreView, thing: Entity, into: Entity): string {
  if (!instanceOf(world, into)) return '';
  const { Creature, Player, Named } = world.components;
  if (Creature.has[into] === 1 || carrierOf(world, into) !== NONE) return '';
  const carrier = carrierOf(world, thing);
  if (Player.has[carrier] === 0) return world.texts.read(world.shipped.LeftBehind.by[thing]);
  return Player.guest[carrier] === 1 ? '' : world.texts.read(Named.name[carrier]);
}

/** What is inside it goes with it, whoever left that before. */
export function markLeaver(world: CoreWorld, thing: Entity, name: string): void {
  const { LeftBehind } = world.shipped;
  if (!instanceOf(world, thing)) return;
  for (const each of treeOf(world, thing)) removeComponent(world, each, LeftBehind);
  if (name !== '') setValues(world, thing, LeftBehind, { by: name });
}
