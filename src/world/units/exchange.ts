import type { Entity } from '../../ecs/columns.ts';
import { contentsOf, nestedIn } from '../containment/tree.ts';
import { settleHistory } from '../history/acts.ts';
import { isOpenBag } from '../locations/reach.ts';
import { askGuards } from '../methods/guards.ts';
import { done, type Outcome, type Refusal, refused } from '../methods/outcome.ts';
import { thingSentences } from '../text/core-sentences/things.ts';
import { withAmount } from '../text/names.ts';
import type { CoreView, CoreWorld } from '../world.ts';
import { Deal } from './deal.ts';
import { plainestFirst } from './plainness.ts';
import { isAmount } from './units.ts';

/** Units by zone record: `{ WHEAT: 3, 'FARM:EGG': 1 }`. */
export type Quantities = Readonly<Record<string, number>>;

export interface Exchange {
  readonly take?: Quantities;
  readonly give?: Quantities;
}

function isOwn(world: CoreView, thing: Entity): boolean {
  return !askGuards(world, 'own', thing);
}

function unitsIn(world: CoreView, things: readonly Entity[]): number {
  return things.reduce((sum, thing) => sum + world.components.Thing.amount[thing], 0);
}

/** How many units of a zone record are inside, at any depth. What is not yet the holder's own is not counted. */
export function countCarried(world: CoreView, holder: Entity, ref: string): number {
  const { Thing } = world.components;
  const archetype = world.archetypes.named(ref);
  const isCounted = (thing: Entity): boolean => Thing.archetype[thing] === archetype && isOwn(world, thing);
  return unitsIn(world, nestedIn(world, holder).filter(isCounted));
}

/** Loose things first. Never what is not the holder's own, what is shut away, or a container with something in it. */
function spendable(world: CoreView, holder: Entity, archetype: number): Entity[] {
  const { Thing, Inventory } = world.components;
  const contents = contentsOf(world, holder);
  const isLoose = (thing: Entity): boolean =>
    Thing.archetype[thing] === archetype && Inventory.count[thing] === 0;
  const bags = contents.filter(
    (thing) => Inventory.count[thing] > 0 && isOwn(world, thing) && isOpenBag(world, thing),
  );
  const loose = contents.filter((thing) => isLoose(thing) && isOwn(world, thing));
  return [...loose, ...bags.flatMap((bag) => spendable(world, bag, archetype))];
}

/** How many units of a zone record an exchange could take. */
export function countSpendable(world: CoreView, holder: Entity, ref: string): number {
  return unitsIn(world, spendable(world, holder, world.archetypes.named(ref)));
}

function takeUnits(
  world: CoreWorld,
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
  if (owed === 0) return undefined;
  const thing = withAmount(world, world.archetypes.all[archetype].name, units);
  return refused('not-enough', thingSentences.need(world, { thing }));
}

function giveUnits(
  world: CoreWorld,
  deal: Deal,
  holder: Entity,
  archetype: number,
  units: number,
): Refusal | undefined {
  const each = world.archetypes.all[archetype].isStackable ? units : 1;
  for (let given = 0; given < units; given += each) {
    const made = deal.create(archetype, each);
    const refusal = typeof made === 'number' ? deal.give(made, { into: holder }) : made;
    if (refusal) return refusal;
  }
  return undefined;
}

type Units = readonly [archetype: number, units: number][];

function resolve(world: CoreWorld, quantities: Quantities = {}): Units {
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

/** It throws at a ref or an amount that cannot be exchanged, before anything has changed. */
export function resolveExchange(world: CoreWorld, { take, give }: Exchange): [taken: Units, given: Units] {
  return [resolve(world, take), resolve(world, give)];
}

export function exchangeIn(
  world: CoreWorld,
  deal: Deal,
  holder: Entity,
  [taken, given]: [Units, Units],
): Refusal | undefined {
  let refusal: Refusal | undefined;
  for (const [archetype, units] of taken) refusal ??= takeUnits(world, deal, holder, archetype, units);
  for (const [archetype, units] of given) refusal ??= giveUnits(world, deal, holder, archetype, units);
  return refusal;
}

/** Uses up things that a holder has, and makes others there: all or nothing. If the caller then throws, it is undone. */
export function exchange(world: CoreWorld, holder: Entity, wanted: Exchange): Outcome {
  const resolved = resolveExchange(world, wanted);
  const deal = new Deal(world);
  const refusal = exchangeIn(world, deal, holder, resolved);
  if (refusal) deal.undo();
  else if (world.calls.depth > 0) world.calls.openDeals.push(deal);
  else deal.commit();
  settleHistory(world);
  return refusal ?? done;
}
