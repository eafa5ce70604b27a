import type { Entity } from '../../ecs/columns.ts';
import { returnTile } from '../../space/return-tile.ts';
import { createCopy, sizeOfCopy } from '../../world/containment/assemble.ts';
import { startUsing, type Use } from '../../world/containment/body.ts';
import { mustMove } from '../../world/containment/move.ts';
import type { Destination } from '../../world/containment/move-checks.ts';
import { restoreThing } from '../../world/containment/restore.ts';
import { announce } from '../../world/events/events.ts';
import { tellUnread } from '../../world/events/unread.ts';
import { lookAround, pickStart } from '../../world/locations/travel.ts';
import { managed } from '../../world/managed.ts';
import type { Player } from '../../world/players.ts';
import { placeSentences } from '../../world/text/core-sentences/places.ts';
import { setValues, writeField } from '../../world/values/values.ts';
import type { CoreWorld } from '../../world/world.ts';
import { worldNumberOf } from '../image/world-state.ts';
import type { Login } from '../inputs.ts';
import type { SavedCharacter, SavedComponents, SavedThing } from './saved.ts';

/** Where to put back someone who left from a spot, or a start if the place is gone. */
function spotFor(world: CoreWorld, at: Login['at'], facing?: number): Destination {
  const location = at && world.locationsByKey.get(at.location);
  const tile = at && location && returnTile(location.grid, at.x, at.y, facing);
  return location && tile ? { into: location.entity, ...tile } : pickStart(world);
}

function createCharacter(world: CoreWorld, { at }: Login): Entity {
  const character = createCopy(world, world.archetypes.indexOf(world.content.player), 1);
  setValues(world, character, world.components.Player);
  mustMove(world, character, spotFor(world, at));
  return character;
}

/** Only `runsOffline` timers have run meanwhile. One that has run out fires in the next tick. */
function passTime(world: CoreWorld, thing: Entity, saved: SavedComponents, awayMs: number): void {
  for (const component of world.entities.componentsOf(thing)) {
    for (const field of component.schema.fields) {
      const leftMs = field.runsOffline ? Number(saved[component.schema.name]?.[field.name]) : 0;
      if (leftMs > 0) writeField(world, thing, component, field, Math.max(1, leftMs - awayMs));
    }
  }
}

function restoreBelonging(world: CoreWorld, { parent, components }: SavedThing): Entity {
  const { Thing } = managed(world);
  const { order, outOfPlay } = components.Locate;
  const thing = restoreThing(world, components);
  mustMove(world, thing, { into: world.entities.find(parent), order: Number(order), outOfPlay: !!outOfPlay });
  // This world's zones have placed one of their own.
  if (worldNumberOf(Thing.id[thing]) !== worldNumberOf(world.entities.nextId)) Thing.placement[thing] = 0;
  return thing;
}

function restoreCharacter(
  world: CoreWorld,
  { location, things, retired, awayMs = 0 }: SavedCharacter,
): Entity {
  const [{ components: body }, ...belongings] = things;
  for (const record of retired) world.archetypes.adopt(record);
  const character = restoreThing(world, body);
  mustMove(
    world,
    character,
    spotFor(
      world,
      { location, x: Number(body.Locate.x), y: Number(body.Locate.y) },
      Number(body.Locate.facing),
    ),
  );

  const restored = [character, ...belongings.map((saved) => restoreBelonging(world, saved))];
  for (const [index, { components }] of things.entries()) {
    // Once the whole tree is there, by the code that puts anything on. What no longer fits is just carried.
    if (components.Holding) startUsing(world, restored[index], components.Holding.use as Use);
    passTime(world, restored[index], components, awayMs);
  }
  return character;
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
  announce(
    world,
    { kind: 'login', actor: entity },
    { others: placeSentences.logsIn(world, { player: name }) },
  );
  lookAround(world, entity);
  tellUnread(world, entity);
  return player;
}
