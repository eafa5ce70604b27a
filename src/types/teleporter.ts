import type { Entity } from '../ecs/columns.ts';
import { isFighting } from '../things/fights.ts';
import { objectType } from '../things/methods.ts';
import { type Outcome, refused, unhandled } from '../things/outcome.ts';
import { teleport } from '../things/travel.ts';
import { locationOf } from '../things/tree.ts';
import { valuesOf } from '../things/values.ts';
import type { World } from '../things/world.ts';
import { settleUp } from './common/till.ts';
import { refuseUnpaid } from './common/unpaid.ts';

function send(world: World, pad: Entity, traveller: Entity): Outcome {
  const { to, x, y } = valuesOf(world, pad, world.components.Teleporter);
  const location = world.locationsByKey.get(to);
  if (!location) return refused('no-use', 'Nothing happens.');
  if (isFighting(world, traveller)) return refused('in-combat');
  const paid = settleUp(world, traveller);
  return paid.kind === 'refused' ? paid : teleport(world, traveller, { into: location.entity, x, y }, pad);
}

/** Sends whoever uses it, or a player who steps on it on a map, somewhere else. */
export const teleporter = objectType('teleporter', {
  impliedBy: ({ components }) => 'Teleporter' in components,
  isAvoided: true,

  apply: ({ world }, pad, traveller) => refuseUnpaid(world, pad) ?? send(world, pad, traveller),

  moveOn({ world }, pad, mover, instigator) {
    const { Player, Teleporter } = world.components;
    // One who was sent here by another pad stays, so that two can lead to each other.
    const hasWalkedOn = Player.has[mover] && !Teleporter.has[instigator] && locationOf(world, pad).map;
    return hasWalkedOn && !isFighting(world, mover) ? send(world, pad, mover) : unhandled;
  },
});
