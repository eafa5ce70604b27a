import type { Slots } from '../../content/archetype.ts';
import type { Entity } from '../../ecs/columns.ts';
import { uses } from '../../protocol/layouts.ts';
import { ALTERED } from '../changes.ts';
import { type Refusal, refused } from '../methods/outcome.ts';
import { thingSentences } from '../text/core-sentences/things.ts';
import { listOf, theName } from '../text/names.ts';
import { removeComponent, setValues } from '../values/values.ts';
import type { CoreView, CoreWorld } from '../world.ts';
import { archetypeOf, contentsOf } from './tree.ts';

export type Use = Exclude<(typeof uses)[number], 'none'>;

const slotsField = { held: 'holdable', worn: 'wearable', wielded: 'wieldable' } as const;
const unfitFor = { held: 'cannotHold', worn: 'cannotWear', wielded: 'cannotWield' } as const;
const already = { held: 'alreadyHeld', worn: 'alreadyWorn', wielded: 'alreadyWielded' } as const;

export function useOf(world: CoreView, thing: Entity): Use | undefined {
  const use = uses[world.components.Holding.use[thing]];
  return use === 'none' ? undefined : use;
}

/** What a creature holds, wears and wields. */
export function equipmentOf(world: CoreView, creature: Entity): Entity[] {
  return contentsOf(world, creature).filter((thing) => world.components.Holding.has[thing] === 1);
}

/** Used slots are worked out from what is in use, never stored, so they cannot drift. */
export function slotsTakenBy(world: CoreView, thing: Entity, use = useOf(world, thing)): Slots | undefined {
  return use && archetypeOf(world, thing)[slotsField[use]];
}

export function slotsOf(world: CoreView, creature: Entity): Slots {
  return world.archetypes.all[world.components.Body.slots[creature]]?.body ?? {};
}

function checkSlots(world: CoreView, creature: Entity, thing: Entity, needed: Slots): Refusal | undefined {
  const offered = slotsOf(world, creature);
  const equipment = equipmentOf(world, creature);
  const blockers = new Set<Entity>();
  for (const [slot, count] of Object.entries(needed)) {
    if (count > (offered[slot] ?? 0)) {
      const values = { slot: slot.toLowerCase().replaceAll('_', ' '), thing: theName(world, thing) };
      return refused('no-slot', thingSentences.noSlot(world, values));
    }
    const taken = (other: Entity): number => slotsTakenBy(world, other)?.[slot] ?? 0;
    const users = equipment.filter(taken);
    if (users.reduce((sum, other) => sum + taken(other), count) <= offered[slot]) continue;
    for (const user of users) blockers.add(user);
  }
  if (blockers.size === 0) return undefined;
  const others = listOf(
    world,
    [...blockers].map((blocker) => theName(world, blocker)),
  );
  return refused('slot-taken', thingSentences.slotTaken(world, { thing: theName(world, thing), others }));
}

/** Puts a thing that is directly carried into use, with all the slots that it needs or none. */
export function startUsing(world: CoreWorld, thing: Entity, use: Use): Refusal | undefined {
  const { Locate, Holding } = world.components;
  const needed = slotsTakenBy(world, thing, use);
  if (!needed) return refused('cannot-use-so', thingSentences[unfitFor[use]](world));
  const present = useOf(world, thing);
  if (present) return refused('in-use', thingSentences[already[present]](world));
  const refusal = checkSlots(world, Locate.parent[thing], thing, needed);
  if (refusal) return refusal;

  setValues(world, thing, Holding, { use });
  world.changes.mark(Locate.parent[thing], ALTERED);
  return undefined;
}

export function stopUsing(world: CoreWorld, thing: Entity): void {
  const { Locate, Holding } = world.components;
  removeComponent(world, thing, Holding);
  world.changes.mark(Locate.parent[thing], ALTERED);
}

/** Puts on what its record says it uses. What is missing or does not fit is passed over. */
export function equipAsRecorded(
  world: CoreWorld,
  creature: Entity,
  equipment = archetypeOf(world, creature).equipment,
): void {
  for (const { key, use } of equipment) {
    const matching = contentsOf(world, creature).filter((thing) => archetypeOf(world, thing).key === key);
    if (matching.length > 0 && !matching.some((thing) => useOf(world, thing)))
      startUsing(world, matching[0], use);
  }
}

/** Puts on its record's equipment afresh, so that the order in which things returned does not decide what is in use. */
export function equipAsPlaced(world: CoreWorld, creature: Entity): void {
  const { equipment, contents } = archetypeOf(world, creature);
  if (equipment.length === 0) return;
  for (const thing of equipmentOf(world, creature)) {
    if (equipment.some(({ key }) => key === archetypeOf(world, thing).key)) stopUsing(world, thing);
  }
  // What is placed out of play arrives later, and gets only the slots that are left.
  const atFirst = equipment.filter(({ key }) => contents.some((each) => each.key === key && !each.outOfPlay));
  equipAsRecorded(world, creature, atFirst);
  equipAsRecorded(world, creature);
}
