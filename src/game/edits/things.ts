import type { Archetype } from '../../content/archetype.ts';
import { type Entity, NONE } from '../../ecs/columns.ts';
import { Failure } from '../../problems/failure.ts';
import { isFixed } from '../../types/common/in-hand.ts';
import { isLooseRecord } from '../../verbs/matching/preferences.ts';
import { type Moved, spawn, transfer } from '../../world/containment/transfer.ts';
import { exists, isLocation, isOnFloor, playerAround } from '../../world/containment/tree.ts';
import { isUnitless } from '../../world/containment/unitless.ts';
import { tell } from '../../world/events/events.ts';
import { isTemplate } from '../../world/instances/instances.ts';
import { teleport } from '../../world/locations/travel.ts';
import { type Outcome, refusalText } from '../../world/methods/outcome.ts';
import { hasHome } from '../../world/resets/home.ts';
import { junk } from '../../world/resets/junk.ts';
import { removeRow } from '../../world/tables/rows.ts';
import { adminSentences } from '../../world/text/core-sentences/admin.ts';
import { countedName } from '../../world/text/names.ts';
import type { CoreWorld } from '../../world/world.ts';
import { checkInPlay, destinationOf, placeNameOf } from './destination.ts';
import type { EditOf, EditOutcome } from './edit.ts';
import { nameWithId, recordToMake, thingWithId } from './naming.ts';
import { tellOfHandover } from './telling.ts';

/** The world's refusals are worded for a player, so `what` says first what the admin asked for. */
export function unlessRefused<Result extends Outcome | Moved>(
  world: CoreWorld,
  what: string,
  result: Result,
): Exclude<Result, { kind: 'refused' }> {
  if (result.kind === 'refused') throw new Failure(`Cannot ${what}: ${refusalText(world, result)}`);
  return result as Exclude<Result, { kind: 'refused' }>;
}

export function checkCarriable(record: Archetype): void {
  if (!isLooseRecord(record)) throw new Failure(`${record.key} cannot be carried.`);
}

function checkNotTemplate(world: CoreWorld, into: Entity): void {
  if (isLocation(world, into) && isTemplate(world.locations[into]))
    throw new Failure(`Players enter copies of ${nameWithId(world, into)}. Name a location of one instance.`);
}

export function spawnThing(world: CoreWorld, edit: EditOf<'spawn'>): EditOutcome {
  const record = world.archetypes.all[recordToMake(world, edit.record)];
  const to = destinationOf(world, edit);
  checkNotTemplate(world, to.into);
  if (!isLocation(world, to.into)) checkCarriable(record);
  if (!record.isStackable && (edit.amount ?? 1) > 1)
    throw new Failure(`${record.key} does not stack, so it is spawned one at a time.`);
  const { thing, amount } = unlessRefused(
    world,
    `spawn ${record.key}`,
    spawn(world, record.key, to, edit.amount),
  );
  tellOfHandover(world, countedName(world, thing, amount), NONE, playerAround(world, thing));
  const text = `Spawned ${nameWithId(world, thing, amount)} in ${placeNameOf(world, thing)}.`;
  return { kind: 'done', text, ids: [world.components.Thing.id[thing]] };
}

/** Locations, rows, vaults and the far sides of doors are parts of something else. */
function checkLoose(world: CoreWorld, thing: Entity, act: string): void {
  if (isLocation(world, thing) || isUnitless(world, thing))
    throw new Failure(`Cannot ${act} ${nameWithId(world, thing)}: the engine keeps it where it is.`);
  checkInPlay(world, thing);
}

export function moveThing(world: CoreWorld, edit: EditOf<'move'>): EditOutcome {
  const { Thing, Creature, Player } = world.components;
  const [thing, to] = [thingWithId(world, edit.id), destinationOf(world, edit)];
  checkLoose(world, thing, 'move');
  const [label, from, loser] = [
    nameWithId(world, thing),
    placeNameOf(world, thing),
    playerAround(world, thing),
  ];
  if (Player.has[thing] === 0) checkNotTemplate(world, to.into);
  if (!isLocation(world, to.into) && isFixed(world, thing))
    throw new Failure(`Cannot move ${label} there: it can only stand in a location.`);

  if (Creature.has[thing] === 1 && isOnFloor(world, thing) && isLocation(world, to.into)) {
    unlessRefused(world, `move ${label}`, teleport(world, thing, to));
    tell(world, thing, adminSentences.moved(world));
    // A trigger on the tile has run by now.
    const where = exists(world, thing)
      ? placeNameOf(world, thing)
      : `${nameWithId(world, to.into)}, where it was destroyed`;
    return { kind: 'done', text: `Moved ${label} from ${from} to ${where}.`, ids: [edit.id] };
  }
  const { thing: arrived, amount } = unlessRefused(world, `move ${label}`, transfer(world, thing, to));
  tellOfHandover(world, countedName(world, arrived, amount), loser, playerAround(world, arrived));
  const text = `Moved ${nameWithId(world, arrived, amount)} from ${from} to ${placeNameOf(world, arrived)}.`;
  return { kind: 'done', text, ids: [Thing.id[arrived]] };
}

export function junkThing(world: CoreWorld, { id }: EditOf<'junk'>): EditOutcome {
  const thing = thingWithId(world, id);
  const label = nameWithId(world, thing);
  if (world.tables.of(thing)) {
    unlessRefused(world, `remove ${label}`, removeRow(world, thing));
    return { kind: 'done', text: `Removed ${label}.` };
  }
  if (world.players.of(thing)) throw new Failure('A player cannot be junked. Kick them instead.');
  checkLoose(world, thing, 'junk');
  const held = world.components.Inventory.nested[thing];
  const text = `Junked ${label} from ${placeNameOf(world, thing)}${held > 0 ? `, with ${held} inside` : ''}.`;
  const returns = hasHome(world, thing) ? ' It will reset.' : '';
  tellOfHandover(world, countedName(world, thing), playerAround(world, thing), NONE);
  junk(world, thing);
  return { kind: 'done', text: text + returns };
}
