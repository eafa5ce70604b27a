import type { Entity, WorldView } from '../../core.ts';
import { archetypeOf, countedName, listOf, nestedIn, publicValuesOf, refuseGiving } from '../../core.ts';
import { sentences } from './sentences.ts';

/** Things stay with their owner until the swap, so a decline has nothing to hand back. */
export interface Offer {
  readonly id: number;
  readonly amount: number;
  /** What the thing and its contents were when it was offered. If that changes, the offer is withdrawn. */
  readonly makeUp: string;
  /** Their public values, as the traders were last shown them. If those change, both must accept again. */
  readonly shown: string;
}

function makeUpOf(world: WorldView, thing: Entity): string {
  const { id, amount } = world.components.Thing;
  const inside = nestedIn(world, thing).map((each) => [id[each], archetypeOf(world, each).key, amount[each]]);
  return [archetypeOf(world, thing).key, ...inside].join(' ');
}

export function shownOf(world: WorldView, thing: Entity): string {
  return [thing, ...nestedIn(world, thing)].map((each) => publicValuesOf(world, each)).join();
}

export function offerOf(world: WorldView, thing: Entity, wanted: number): Offer {
  const { id, amount } = world.components.Thing;
  return {
    id: id[thing],
    amount: Math.min(wanted, amount[thing]),
    makeUp: makeUpOf(world, thing),
    shown: shownOf(world, thing),
  };
}

export function isAsOffered(world: WorldView, owner: Entity, offer: Offer): boolean {
  const thing = world.entities.find(offer.id);
  const isWhole = !refuseGiving(world, owner, thing) && world.components.Thing.amount[thing] >= offer.amount;
  return isWhole && makeUpOf(world, thing) === offer.makeUp;
}

export interface TradedGoods {
  readonly from: Entity;
  readonly to: Entity;
  /** `ZONE:REF` */
  readonly ref: string;
  readonly amount: number;
}

/** Read before the swap, in which stacks split and merge. */
export function goodsOf(world: WorldView, offers: readonly Offer[], from: Entity, to: Entity): TradedGoods[] {
  const goods = (thing: Entity, amount: number): TradedGoods => ({
    from,
    to,
    ref: archetypeOf(world, thing).key,
    amount,
  });
  return offers.flatMap(({ id, amount }) => {
    const offered = world.entities.find(id);
    const inside = nestedIn(world, offered).map((each) => goods(each, world.components.Thing.amount[each]));
    return [goods(offered, amount), ...inside];
  });
}

/** How many things they come to, at any depth. */
export function sizeOfOffers(world: WorldView, offers: readonly Offer[]): number {
  return offers.reduce(
    (sum, { id }) => sum + 1 + world.components.Inventory.nested[world.entities.find(id)],
    0,
  );
}

export function describeOffers(world: WorldView, offers: readonly Offer[]): string {
  const names = offers.map(({ id, amount }) => {
    const offered = world.entities.find(id);
    const thing = countedName(world, offered, amount);
    const contents = listOf(
      world,
      nestedIn(world, offered).map((each) => countedName(world, each)),
    );
    return contents === '' ? thing : sentences.holding(world, { thing, contents });
  });
  return listOf(world, names) || sentences.nothing(world);
}
