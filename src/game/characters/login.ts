import type { Entity } from '../../ecs/columns.ts';
import { createCopy, sizeOfCopy } from '../../world/containment/assemble.ts';
import { mustMove } from '../../world/containment/move.ts';
import { announce } from '../../world/events/events.ts';
import { tellUnread } from '../../world/events/unread.ts';
import { wayBackOf } from '../../world/instances/close.ts';
import { lookAround, pickStart, returnSpot } from '../../world/locations/travel.ts';
import type { Player } from '../../world/players.ts';
import { placeSentences } from '../../world/text/core-sentences/places.ts';
import { setValues } from '../../world/values/values.ts';
import type { CoreWorld } from '../../world/world.ts';
import type { Login } from '../inputs.ts';
import { restoreTrees } from './restore-trees.ts';
import { returnToInstance } from './return-to-instance.ts';
import type { SavedCharacter } from './saved.ts';

function createCharacter(world: CoreWorld, { at }: Login): Entity {
  const character = createCopy(world, world.archetypes.indexOf(world.content.player), 1);
  setValues(world, character, world.components.Player);
  mustMove(world, character, at ? returnSpot(world, at) : pickStart(world));
  return character;
}

function restoreCharacter(world: CoreWorld, saved: SavedCharacter): Entity {
  const { x, y, facing } = saved.things[0].components.Locate;
  const at = { location: saved.location, x: Number(x), y: Number(y) };
  const place = (body: Entity): void => {
    const wasInInstance = world.shipped.InstanceVisit.has[body] === 1;
    mustMove(world, body, wasInInstance ? wayBackOf(world, body) : returnSpot(world, at, Number(facing)));
  };
  return restoreTrees(world, saved, saved.awayMs ?? 0, place)[0];
}

/** Brings a character into the world. Undefined if the world has no room for it. */
export function logIn(world: CoreWorld, login: Login): Player | undefined {
  const { name, guest, character } = login;
  const size = character?.things.length ?? sizeOfCopy(world, world.archetypes.indexOf(world.content.player));
  if (!world.entities.hasRoomFor(size)) return undefined;

  const entity = character ? restoreCharacter(world, character) : createCharacter(world, login);
  setValues(world, entity, world.components.Player, { guest });
  setValues(world, entity, world.components.Named, { name });
  const player = world.players.add(entity, name);
  returnToInstance(world, entity, login);
  announce(
    world,
    { kind: 'login', actor: entity },
    { others: placeSentences.logsIn(world, { player: name }) },
  );
  lookAround(world, entity);
  tellUnread(world, entity);
  return player;
}
