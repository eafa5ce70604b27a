import type { Entity } from '../ecs/columns.ts';
import { Deal } from './deal.ts';
import { done, type Outcome, type Refusal, refused } from './outcome.ts';
import { plainestFirst } from './plainness.ts';
import { isOpenBag } from './reach.ts';
import { contentsOf, nestedIn } from './tree.ts';
import { isAmount } from './units.ts';
import type { World, WorldView } from './world.ts';

/** Units by zone record: `{ WHEAT: 3, 'FARM:EGG': 1 }`. */
export type Quantities = Readonly<Record<string, number>>;

export interface Exchange {
  readonly take?: Quantities;
  readonly give?: Quantities;
}

function unitsIn(world: WorldView, things: readonly Entity[]): number {
  return things.reduce((sum, thing) => sum + world.components.Thing.amount[thing], 0);
}

/** How many units of a zone record are inside, at any depth. A shop's goods are not counted. */
export function countCarried(world: WorldView, holder: Entity, ref: string): number {
  const { Thing, Unpaid } = world.components;
  const archetype = world.archetypes.named(ref);
  const isCounted = (thing: Entity): boolean =>
    Thing.archetype[thing] === archetype && Unpaid.has[thing] === 0;
  return unitsIn(world, nestedIn(world, holder).filter(isCounted));
}

/** Loose things first. Never a shop's goods, what is shut away, or a container with something in it. */
function spendable(world: WorldView, holder: Entity, archetype: number): Entity[] {
  const { Thing, Unpaid, Inventory } = world.components;
  const contents = contentsOf(world, holder).filter((thing) => Unpaid.has[thing] === 0);
  const loose = contents.filter(
    (thing) => Thing.archetype[thing] === archetype && Inventory.count[thing] === 0,
  );
  const bags = contents.filter((thing) => Inventory.count[thing] > 0 && isOpenBag(world, thing));
  return [...loose, ...bags.flatMap((bag) => spendable(world, bag, archetype))];
}

export function canSpend(world: WorldView, holder: Entity, ref: string, units: number): boolean {
  return unitsIn(world, spendable(world, holder, world.archetypes.named(ref))) >= units;
}

function takeUnits(
  world: World,
  deal: Deal,
  holder: Entity,
  archetype: number,
  units: number,
): Refusal | undefined {
  let owed = units;
  for (const thing of plainestFirst(world, spendable(world, holder, archetype))) {
    if (owed === 0) break;
    const part = Math.min(owed, world.components.Thing.amount[thing]);
    const taken = deal.takeUp(thing, part);
    if (typeof taken !== 'number') return taken;
    owed -= part;
  }
  const { name } = world.archetypes.all[archetype];
  return owed === 0 ? undefined : refused('not-enough', `You need ${name}${units > 1 ? ` (${units})` : ''}.`);
}

export function giveUnits(
  world: World,
  deal: Deal,
  holder: Entity,
  archetype: number,
  units: number,
): Refusal | undefined {
  const each = world.archetypes.all[archetype].isStackable ? units : 1;
  for (let given = 0; given < units; given += each) {
    const made = deal.create(archetype, each);
    const refusal = typeof made === 'number' ? deal.give(made, holder) : made;
    if (refusal) return refusal;
  }
  return undefined;
}

function resolve(world: World, quantities: Quantities = {}): [archetype: number, units: number][] {
  return Object.entries(quantities)
    .filter(([, units]) => units !== 0)
    .map(([ref, units]) => {
      const index = world.archetypes.named(ref);
      const { location, isPlayer } = world.archetypes.all[index];
      if (!isAmount(units) || location || isPlayer)
        throw new RangeError(`${units} of ${ref} cannot be exchanged.`);
      return [index, units];
    });
}

/** Runs a deal: all of it or, on a refusal, none. If the method that made it then throws, it is undone. */
export function transact(world: World, steps: (deal: Deal) => Refusal | undefined): Outcome {
  const deal = new Deal(world);
  const refusal = steps(deal);
  if (refusal) deal.undo();
  else if (world.calls.depth > 0) world.calls.openDeals.push(deal);
  else deal.commit();
  return refusal ?? done;
}

/** Uses up things that a creature or container holds, and makes others there: all or nothing. */
export function exchange(world: World, holder: Entity, { take, give }: Exchange): Outcome {
  const [taken, given] = [resolve(world, take), resolve(world, give)];
  return transact(world, (deal) => {
    let refusal: Refusal | undefined;
    for (const [archetype, units] of taken) refusal ??= takeUnits(world, deal, holder, archetype, units);
    for (const [archetype, units] of given) refusal ??= giveUnits(world, deal, holder, archetype, units);
    return refusal;
  });
}
