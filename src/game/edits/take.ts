import { type Entity, NONE } from '../../ecs/columns.ts';
import { Failure } from '../../problems/failure.ts';
import { destroy } from '../../world/containment/create.ts';
import { archetypeOf, exists, isInside, nestedIn } from '../../world/containment/tree.ts';
import { vaultsOf } from '../../world/containment/vaults.ts';
import { tell } from '../../world/events/events.ts';
import { tellOnReturn } from '../../world/events/unread.ts';
import { done } from '../../world/methods/outcome.ts';
import type { AdminOutcome, AdminTake } from '../../world/parcels.ts';
import { consume } from '../../world/resets/junk.ts';
import { adminSentences } from '../../world/text/core-sentences/admin.ts';
import { listOf, nameOf, withAmount } from '../../world/text/names.ts';
import type { CoreWorld } from '../../world/world.ts';
import { restoreTrees } from '../characters/restore-trees.ts';
import { type SavedCharacter, saveTrees } from '../characters/saved.ts';
import { type Portion, sendParcel } from '../parcels/send.ts';
import { unlessRefused } from './things.ts';

export function describeTake({ id, record, amount }: AdminTake): string {
  return `${amount === undefined ? '' : `${amount} of `}${record ?? `#${id}`}`;
}

/** What a take names in the pack and the vaults, the plainest first: whoever asks for a bag does not mean the full one. */
function candidatesFor(world: CoreWorld, character: Entity, { id, record = '' }: AdminTake): Entity[] {
  const { Thing, Inventory, Holding } = world.components;
  const wanted = record.trim().toUpperCase();
  const keyOf = (thing: Entity): string => archetypeOf(world, thing).key;
  const isNamed = (thing: Entity): boolean =>
    id === undefined
      ? keyOf(thing) === wanted || keyOf(thing).endsWith(`:${wanted}`)
      : Thing.id[thing] === id;
  const packs = [character, ...vaultsOf(world, character)];
  const found = packs.flatMap((pack) => nestedIn(world, pack)).filter(isNamed);
  const keys = new Set(found.map(keyOf));
  if (keys.size > 1) throw new Failure(`Say which: ${[...keys].join(' or ')}.`);
  return found.sort(
    (one, other) => Inventory.nested[one] - Inventory.nested[other] || Holding.has[one] - Holding.has[other],
  );
}

/** All that was asked for, or a `Failure`. */
function portionsFor(world: CoreWorld, character: Entity, name: string, take: AdminTake): Portion[] {
  const { Thing } = world.components;
  const candidates = candidatesFor(world, character, take);
  const has = candidates.reduce((sum, thing) => sum + Thing.amount[thing], 0);
  let wanted = take.amount ?? (take.id === undefined ? 1 : has);
  const what = describeTake({ ...take, amount: undefined });
  if (has === 0) throw new Failure(`${name} does not have ${what}.`);
  if (has < wanted) throw new Failure(`${name} has only ${has} of ${what}.`);
  return candidates.flatMap((thing) => {
    const amount = Math.min(wanted, Thing.amount[thing]);
    wanted -= amount;
    return amount > 0 ? [{ thing, amount }] : [];
  });
}

function listOfPortions(world: CoreWorld, portions: readonly Portion[]): string {
  const unitsByName = new Map<string, number>();
  for (const { thing, amount } of portions)
    unitsByName.set(nameOf(world, thing), (unitsByName.get(nameOf(world, thing)) ?? 0) + amount);
  return listOf(
    world,
    Array.from(unitsByName, ([name, units]) => withAmount(world, name, units)),
  );
}

/** Gives how many other things went with them. */
function remove(world: CoreWorld, portions: readonly Portion[], things: string, to?: string): number {
  const { Thing, Inventory } = world.components;
  const bags = portions.filter(({ thing }) => Inventory.first[thing] !== NONE);
  const outer = portions.filter(({ thing }) => !bags.some((bag) => isInside(world, thing, bag.thing)));
  const held = outer.reduce(
    (sum, { thing, amount }) => sum + (amount === Thing.amount[thing] ? Inventory.nested[thing] : 0),
    outer.length - portions.length,
  );
  if (to === undefined) {
    for (const { thing, amount } of portions) if (exists(world, thing)) consume(world, thing, amount);
  } else {
    const line = adminSentences.given(world, { things });
    unlessRefused(
      world,
      `send ${things}`,
      sendParcel(world, { to, isFromAdmin: true, portions: outer, line }) ?? done,
    );
  }
  return held;
}

/** Uses up or sends on all that was asked for, or throws a `Failure` and changes nothing. */
export function takeFrom(world: CoreWorld, character: Entity, name: string, take: AdminTake): AdminOutcome {
  const portions = portionsFor(world, character, name, take);
  const things = listOfPortions(world, portions);
  const held = remove(world, portions, things, take.to);
  (world.players.of(character) ? tell : tellOnReturn)(
    world,
    character,
    adminSentences.taken(world, { things }),
  );
  const taken = `Took ${things} from ${name}${held > 0 ? `, with ${held} inside` : ''}.`;
  return {
    kind: 'done',
    text: take.to === undefined ? taken : `${taken} A parcel is on its way to ${take.to}.`,
  };
}

/** The character is made again in no place, for this call alone, so that nobody sees them and no rule runs for them. */
export function takeFromOffline(
  world: CoreWorld,
  saved: SavedCharacter,
  name: string,
  take: AdminTake,
): { outcome: AdminOutcome; character: SavedCharacter } {
  if (!world.entities.hasRoomFor(saved.things.length))
    throw new Failure('The world is full (limits.entities).');
  const [body] = restoreTrees(world, saved, 0);
  try {
    const outcome = takeFrom(world, body, name, take);
    const { things, retired } = saveTrees(world, [body]);
    const [{ parent, components }, [edited, ...belongings]] = [saved.things[0], things];
    const standing = { parent, components: { ...edited.components, Locate: components.Locate } };
    return { outcome, character: { ...saved, things: [standing, ...belongings], retired } };
  } finally {
    destroy(world, body, 'store');
  }
}
