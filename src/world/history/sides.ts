import { type Entity, NONE } from '../../ecs/columns.ts';
import type { HistoryPlace, HistorySide, HistoryThing } from '../../protocol/item-history.ts';
import { archetypeOf, isAtOrigin, isLocation } from '../containment/tree.ts';
import { isPlaceless } from '../tables/placeless.ts';
import { nameOf } from '../text/names.ts';
import type { CoreWorld } from '../world.ts';
import type { Ownership } from './history.ts';

const NOWHERE: HistorySide = { kind: 'nowhere' };
const HOME: HistorySide = { kind: 'home' };
export const NOTHING: Ownership = { archetype: 0, name: '', amount: 0, side: NOWHERE, isUnclaimed: true };

function describe(world: CoreWorld, thing: Entity): HistoryThing {
  const id = world.components.Thing.id[thing];
  return { id, record: archetypeOf(world, thing).key, name: nameOf(world, thing) };
}

function describePlaceless(world: CoreWorld, row: Entity): HistoryThing {
  const table = world.tables.of(row);
  const name = table ? `a row of ${table.component.schema.name}` : 'the world';
  return { id: world.components.Thing.id[row], record: '', name };
}

function placeOf(world: CoreWorld, thing: Entity): HistoryPlace | undefined {
  const { parent, x, y } = world.components.Locate;
  if (!isLocation(world, parent[thing])) return undefined;
  const { archetype, instance } = world.locations[parent[thing]];
  return { location: archetype.key, x: x[thing], y: y[thing], instance: instance?.id };
}

/** The nearest player or vault around a thing, or else the outermost thing. It stops at what is out of play. */
function ownerOf(world: CoreWorld, thing: Entity): Entity {
  const { Locate, Player, Vault } = world.components;
  let owner = thing;
  while (Locate.outOfPlay[owner] === 0 && Player.has[owner] === 0 && Vault.has[owner] === 0) {
    const parent = Locate.parent[owner];
    if (parent === NONE || isLocation(world, parent)) break;
    owner = parent;
  }
  return owner;
}

/** Whether it has been taken up or made, and not yet put anywhere. */
export function isInHand(world: CoreWorld, thing: Entity): boolean {
  const { Locate, Player } = world.components;
  const owner = ownerOf(world, thing);
  return Locate.parent[owner] === NONE && Player.has[owner] === 0 && !isPlaceless(world, owner);
}

function sideOf(world: CoreWorld, thing: Entity): HistorySide {
  const { Locate, Player, Vault } = world.components;
  const owner = ownerOf(world, thing);
  const parent = Locate.parent[thing];
  const inside = owner === thing || owner === parent ? undefined : describe(world, parent);
  if (Player.has[owner] === 1) return { kind: 'player', player: nameOf(world, owner), inside };
  if (isPlaceless(world, owner)) return { kind: 'holder', holder: describePlaceless(world, owner), inside };
  if (Locate.parent[owner] === NONE) return NOWHERE;
  if (Locate.outOfPlay[owner] === 1) return HOME;
  if (Vault.has[owner] === 1) {
    const vault = world.texts.read(Vault.bank[owner]);
    return { kind: 'vault', player: nameOf(world, Locate.parent[owner]), vault, inside };
  }
  const place = placeOf(world, owner);
  return owner === thing
    ? { kind: 'floor', place }
    : { kind: 'holder', holder: describe(world, owner), inside, place };
}

export function ownershipOf(world: CoreWorld, thing: Entity, given?: HistorySide): Ownership {
  const { Thing } = world.components;
  if (Thing.has[thing] === 0 || Thing.amount[thing] === 0) return NOTHING;
  const side = given ?? sideOf(world, thing);
  const isInWorld = side.kind === 'floor' || side.kind === 'holder';
  return {
    archetype: Thing.archetype[thing],
    name: nameOf(world, thing),
    amount: Thing.amount[thing],
    side,
    isUnclaimed: side === NOWHERE || side === HOME || (isInWorld && isAtOrigin(world, thing)),
  };
}

/** Another bag of the same player is the same owner, and so is a holder that has moved. */
export function isSameOwner(one: HistorySide, other: HistorySide): boolean {
  if (one.kind !== other.kind || one.player !== other.player || one.vault !== other.vault) return false;
  if (one.kind !== 'floor') return one.holder?.id === other.holder?.id && one.parcel === other.parcel;
  const here = one.place;
  const there = other.place;
  return (
    here?.location === there?.location &&
    here?.instance === there?.instance &&
    here?.x === there?.x &&
    here?.y === there?.y
  );
}
