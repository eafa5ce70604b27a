import type { Entity } from '../ecs/columns.ts';
import { createCopy, sizeOfCopy } from '../things/assemble.ts';
import { announce } from '../things/events.ts';
import { mustMove } from '../things/move.ts';
import type { Destination } from '../things/move-checks.ts';
import type { Player } from '../things/players.ts';
import { restoreThing, restoreUse } from '../things/restore.ts';
import { lookAround, pickStart } from '../things/travel.ts';
import { setValues } from '../things/values.ts';
import type { World } from '../things/world.ts';
import type { Login } from './inputs.ts';
import type { SavedCharacter } from './saved.ts';

/** The open tile nearest to a spot, or a start if the place is gone. */
function spotFor(world: World, at: Login['at']): Destination {
  const location = at && world.locationsByKey.get(at.location);
  const tile =
    at &&
    location?.grid.nearestOpen(
      Math.min(at.x, location.grid.width - 1),
      Math.min(at.y, location.grid.height - 1),
    );
  return location && tile ? { into: location.entity, ...tile } : pickStart(world);
}

function createCharacter(world: World, { at }: Login): Entity {
  const character = createCopy(world, world.archetypes.indexOf(world.content.player), 1);
  setValues(world, character, world.components.Player);
  mustMove(world, character, spotFor(world, at));
  return character;
}

function restoreCharacter(world: World, { location, things }: SavedCharacter): Entity {
  const { x, y } = things[0].components.Locate;
  const spot = { ...spotFor(world, { location, x: Number(x), y: Number(y) }), order: undefined };
  const restored = things.map(({ parent, components }, index) =>
    restoreThing(world, components, index === 0 ? spot : { into: world.entities.find(parent) }),
  );
  for (const [index, thing] of restored.entries()) restoreUse(world, thing, things[index].components);
  return restored[0];
}

/** Brings a character into the world. Undefined if the world has no room for it. */
export function logIn(world: World, login: Login): Player | undefined {
  const { name, guest, character } = login;
  const size = character?.things.length ?? sizeOfCopy(world, world.archetypes.indexOf(world.content.player));
  if (!world.entities.hasRoomFor(size)) return undefined;

  const entity = character ? restoreCharacter(world, character) : createCharacter(world, login);
  setValues(world, entity, world.components.Player, { guest });
  setValues(world, entity, world.components.Named, { name });
  const player = world.players.add(entity, name);
  announce(world, { kind: 'login', actor: entity }, { others: `${name} appears.` });
  lookAround(world, entity);
  return player;
}
