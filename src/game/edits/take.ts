import type { Entity } from '../../ecs/columns.ts';
import { Failure } from '../../problems/failure.ts';
import { destroy } from '../../world/containment/create.ts';
import { archetypeOf, childrenOf, exists, nestedIn } from '../../world/containment/tree.ts';
import { tell } from '../../world/events/events.ts';
import { tellOnReturn } from '../../world/events/unread.ts';
import type { AdminOutcome, AdminTake } from '../../world/parcels.ts';
import { consume } from '../../world/resets/junk.ts';
import { adminSentences } from '../../world/text/core-sentences/admin.ts';
import { listOf, nameOf, withAmount } from '../../world/text/names.ts';
import type { CoreWorld } from '../../world/world.ts';
import { restoreTrees } from '../characters/restore-trees.ts';
import { type SavedCharacter, saveTrees } from '../characters/saved.ts';

export function describeTake({ id, record, amount }: AdminTake): string {
  return `${amount === undefined ? '' : `${amount} of `}${record ?? `#${id}`}`;
}

/** What a take names in the pack and the vaults, the plainest first: whoever asks for a bag does not mean the full one. */
function candidatesFor(world: CoreWorld, character: Entity, { id, record = '' }: AdminTake): Entity[] {
  const { Thing, Vault, Inventory, Holding } = world.components;
  const wanted = record.trim().toUpperCase();
  const keyOf = (thing: Entity): string => archetypeOf(world, thing).key;
  const isNamed = (thing: Entity): boolean =>
    id === undefined
      ? keyOf(thing) === wanted || keyOf(thing).endsWith(`:${wanted}`)
      : Thing.id[thing] === id;
  const packs = [character, ...childrenOf(world, character).filter((child) => Vault.has[child] === 1)];
  const found = packs.flatMap((pack) => nestedIn(world, pack)).filter(isNamed);
  const keys = new Set(found.map(keyOf));
  if (keys.size > 1) throw new Failure(`Say which: ${[...keys].join(' or ')}.`);
  return found.sort(
    (one, other) => Inventory.nested[one] - Inventory.nested[other] || Holding.has[one] - Holding.has[other],
  );
}

/** Uses up all that was asked for, or throws a `Failure` and changes nothing. */
export function takeFrom(world: CoreWorld, character: Entity, name: string, take: AdminTake): AdminOutcome {
  const { Thing, Inventory } = world.components;
  const candidates = candidatesFor(world, character, take);
  const has = candidates.reduce((sum, thing) => sum + Thing.amount[thing], 0);
  let wanted = take.amount ?? (take.id === undefined ? 1 : has);
  const what = describeTake({ ...take, amount: undefined });
  if (has === 0) throw new Failure(`${name} does not have ${what}.`);
  if (has < wanted) throw new Failure(`${name} has only ${has} of ${what}.`);

  const unitsByName = new Map<string, number>();
  let held = 0;
  for (const thing of candidates) {
    if (wanted === 0 || !exists(world, thing)) continue;
    const units = Math.min(wanted, Thing.amount[thing]);
    unitsByName.set(nameOf(world, thing), (unitsByName.get(nameOf(world, thing)) ?? 0) + units);
    if (units === Thing.amount[thing]) held += Inventory.nested[thing];
    consume(world, thing, units);
    wanted -= units;
  }
  const things = listOf(
    world,
    Array.from(unitsByName, ([each, units]) => withAmount(world, each, units)),
  );
  (world.players.of(character) ? tell : tellOnReturn)(
    world,
    character,
    adminSentences.taken(world, { things }),
  );
  return { kind: 'done', text: `Took ${things} from ${name}${held > 0 ? `, with ${held} inside` : ''}.` };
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
