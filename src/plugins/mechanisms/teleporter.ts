import type { Entity, Outcome, World, WorldView } from '../../core.ts';
import {
  askGuards,
  callMethod,
  type Destination,
  locationFor,
  locationOf,
  objectType,
  refused,
  teleport,
  unhandled,
  valuesOf,
} from '../../core.ts';
import { sentences } from './sentences.ts';

function destinationOf(world: WorldView, pad: Entity): Destination | undefined {
  const { to, x, y } = valuesOf(world, pad, world.components.Teleporter);
  const location = locationFor(world, pad, to);
  return location && { into: location.entity, x, y };
}

/** Through the `send` method, so that other plugins can forbid the journey or charge for it. */
function trySending(world: World, pad: Entity, traveller: Entity): Outcome {
  if (!destinationOf(world, pad)) return refused('no-use', sentences.nothingHappens(world));
  return callMethod(world, 'send', pad, traveller);
}

/** Sends whoever uses it, or a player who steps on it on a map, somewhere else. */
export const teleporter = objectType('teleporter', {
  impliedBy: ({ components }) => 'Teleporter' in components,
  isAvoided: true,

  apply: ({ world }, pad, traveller) => trySending(world, pad, traveller),

  send({ world }, pad, traveller) {
    const destination = destinationOf(world, pad);
    return destination ? teleport(world, traveller, destination, pad) : unhandled;
  },

  moveOn({ world }, pad, mover, instigator) {
    const { Player, Teleporter } = world.components;
    // One who was sent here by another pad stays, so that two can lead to each other.
    const hasWalkedOn = Player.has[mover] && !Teleporter.has[instigator] && locationOf(world, pad).isMap;
    return hasWalkedOn && !askGuards(world, 'send', pad, mover) ? trySending(world, pad, mover) : unhandled;
  },
});
