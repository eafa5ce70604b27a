import { type Entity, NONE } from '../../ecs/columns.ts';
import { destroy } from '../../world/containment/create.ts';
import { mustMove } from '../../world/containment/move.ts';
import type { Destination } from '../../world/containment/move-checks.ts';
import { checkMove } from '../../world/containment/move-checks.ts';
import { exists, isListed } from '../../world/containment/tree.ts';
import { tell } from '../../world/events/events.ts';
import { beginAct, settleHistory } from '../../world/history/acts.ts';
import { notePacked, noteUnpacked } from '../../world/history/touch.ts';
import { isTemplate } from '../../world/instances/instances.ts';
import { pickStart } from '../../world/locations/travel.ts';
import type { Source } from '../../world/parcels.ts';
import { alignCleanUp } from '../../world/resets/clean-up.ts';
import { junk } from '../../world/resets/junk.ts';
import { parcelSentences } from '../../world/text/core-sentences/parcels.ts';
import { countedName, listOf } from '../../world/text/names.ts';
import { Deal } from '../../world/units/deal.ts';
import { stackToJoin } from '../../world/units/stacks.ts';
import type { CoreWorld } from '../../world/world.ts';
import { restoreTrees } from '../characters/restore-trees.ts';
import type { Delivery } from '../inputs.ts';
import { callInputHook } from './input-hooks.ts';

const MOST_NAMED = 10;

function namesOf(world: CoreWorld, things: readonly Entity[]): string {
  const names = things.slice(0, MOST_NAMED).map((thing) => countedName(world, thing));
  if (things.length > MOST_NAMED)
    names.push(parcelSentences.andMore(world, { count: things.length - MOST_NAMED }));
  return listOf(world, names);
}

/** Puts in all the things or none. Returns each thing, or the stack that it joined. */
function putInPack(world: CoreWorld, things: readonly Entity[], into: Entity): Entity[] | undefined {
  const deal = new Deal(world);
  const stacks: Entity[] = [];
  for (const thing of things) {
    stacks.push(stackToJoin(world, thing, { into }));
    if (!deal.give(thing, { into })) continue;
    deal.undo();
    return undefined;
  }
  return things.map((thing, index) => {
    if (world.components.Locate.parent[thing] !== NONE) return thing;
    destroy(world, thing);
    return stacks[index];
  });
}

/** Where a returned thing came from if that is still there, or else a start. */
function placeFor(world: CoreWorld, thing: Entity, source: Source | undefined): Destination {
  const holder = source?.holder ? world.entities.find(source.holder) : NONE;
  const location = source?.location ? world.locationsByKey.get(source.location) : undefined;
  const places = [
    { into: isListed(world, holder) ? holder : NONE, force: true },
    {
      into: location && !isTemplate(location) ? location.entity : NONE,
      x: source?.x,
      y: source?.y,
      force: true,
    },
  ];
  return places.find((place) => !checkMove(world, thing, place)) ?? pickStart(world);
}

function putInWorld(
  world: CoreWorld,
  things: readonly Entity[],
  source: Source | undefined,
): readonly Entity[] {
  for (const thing of things) {
    mustMove(world, thing, placeFor(world, thing, source));
    alignCleanUp(world, thing);
  }
  return things;
}

function arrivalLine(world: CoreWorld, { parcel, returned }: Delivery, things: string): string {
  const { to: name, from: sender } = parcel;
  if (returned) {
    const sentence =
      returned === 'no-such-name' ? parcelSentences.unknownName : parcelSentences.tooManyWaiting;
    return sentence(world, { name, things: things || parcelSentences.noThings(world) });
  }
  if (parcel.line || !things) return parcel.line;
  return sender
    ? parcelSentences.arrivesFrom(world, { things, sender })
    : parcelSentences.arrives(world, { things });
}

/** Takes a parcel in, if its receiver is here and has room. Otherwise it stays in the store, and is offered again. */
export function deliver(world: CoreWorld, delivery: Delivery): void {
  const { parcel, returned, fromWorld } = delivery;
  const player = delivery.receiver === '' ? undefined : world.players.named(delivery.receiver);
  if ((delivery.receiver !== '' && !player) || !world.entities.hasRoomFor(parcel.things.length)) return;

  beginAct(world, 'server', returned ? 'returned parcel' : 'parcel', parcel.from);
  const outer = restoreTrees(world, parcel, delivery.awayMs);
  noteUnpacked(world, outer, parcel);
  const names = namesOf(world, outer);
  const source = returned ? parcel.source : undefined;
  const things = player ? putInPack(world, outer, player.entity) : putInWorld(world, outer, source);
  const receiver = player?.entity ?? NONE;
  if (!things) {
    notePacked(world, outer, parcel);
    for (const thing of outer) if (exists(world, thing)) destroy(world, thing, 'store');
    if (!delivery.isRepeat) tell(world, receiver, parcelSentences.waits(world, { things: names }));
    return;
  }
  world.crossings.taken.push(parcel);
  settleHistory(world);
  const guest = parcel.isFromGuest && source ? world.entities.find(source.holder) : NONE;
  const line = arrivalLine(world, delivery, names);
  if (line && (receiver || guest)) tell(world, receiver || guest, line);
  const [{ Locate }, { lastOrder }] = [world.components, world];
  const path = `${returned ? 'returnedParcels' : 'inputs'}.${parcel.name}`;
  callInputHook(world, path, parcel.values, {
    receiver: receiver || guest,
    to: parcel.to,
    from: parcel.from,
    fromWorld,
    returned,
    things,
  });
  if (returned && !player && !source)
    unmake(
      world,
      things.filter((thing) => Locate.order[thing] <= lastOrder),
    );
}

/** New things that came back have no place of their own. Left at a start, they would be anybody's. */
function unmake(world: CoreWorld, unmoved: readonly Entity[]): void {
  for (const thing of unmoved) if (exists(world, thing)) junk(world, thing);
}
