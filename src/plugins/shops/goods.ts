import type { Entity, Refusal, WorldView } from '../../core.ts';
import { exists, NONE, nestedIn, nounFor, refused } from '../../core.ts';
import { sentences } from './sentences.ts';

/** Whether it still belongs to a shop. False for everything in a game without this plugin. */
export function isUnpaid(world: WorldView, thing: Entity): boolean {
  return exists(world, thing) && world.components.Unpaid?.has[thing] === 1;
}

/** A refusal if it belongs to a shop. The plugin's guards ask this before any use of a thing. */
export function refuseUnpaid(world: WorldView, thing: Entity): Refusal | undefined {
  return isUnpaid(world, thing) ? refused('unpaid', sentences.unpaid(world)) : undefined;
}

/** A shop's goods among all that is inside, at any depth. */
export function unpaidIn(world: WorldView, holder: Entity): Entity[] {
  const { has } = world.components.Unpaid;
  return nestedIn(world, holder).filter((thing) => has[thing] === 1);
}

/** "12 coins" or "1 coin", by the currency's name. */
export function priceInWords(world: WorldView, currency: number, count: number): string {
  if (currency === NONE) return `${count}`;
  return sentences.price(world, {
    count,
    currency: nounFor(world, world.archetypes.all[currency].name, count),
  });
}

export function quote(world: WorldView, goods: Entity, amount: number): string {
  const { Unpaid, Price } = world.components;
  return priceInWords(world, Unpaid.currency[goods], Price.value[goods] * amount);
}

/** "2 coins", or for a stack "2 coins each, or 4 coins in all". */
export function priceTag(world: WorldView, goods: Entity): string {
  const amount = world.components.Thing.amount[goods];
  const each = quote(world, goods, 1);
  return amount > 1 ? sentences.stackPrice(world, { each, all: quote(world, goods, amount) }) : each;
}
