import { type Entity, NONE } from '../../ecs/columns.ts';
import { nounFor } from '../../things/grammar.ts';
import { type Refusal, refused } from '../../things/outcome.ts';
import { nestedIn } from '../../things/tree.ts';
import type { WorldView } from '../../things/world.ts';

export function isUnpaid(world: WorldView, thing: Entity): boolean {
  return world.components.Unpaid.has[thing] === 1;
}

/** A shop's goods among all that is inside, at any depth. */
export function unpaidIn(world: WorldView, holder: Entity): Entity[] {
  return nestedIn(world, holder).filter((thing) => isUnpaid(world, thing));
}

/** The check that every use of a thing starts with. */
export function refuseUnpaid(world: WorldView, thing: Entity): Refusal | undefined {
  return isUnpaid(world, thing) ? refused('unpaid') : undefined;
}

/** "12 coins" or "1 coin", by the currency's name. */
export function priceInWords(world: WorldView, currency: number, price: number): string {
  return currency === NONE ? `${price}` : `${price} ${nounFor(world.archetypes.all[currency].name, price)}`;
}

/** "2 coins", or for a stack "2 coins each, or 4 coins in all". */
export function priceTag(world: WorldView, goods: Entity): string {
  const amount = world.components.Thing.amount[goods];
  const each = quote(world, goods, 1);
  return amount > 1 ? `${each} each, or ${quote(world, goods, amount)} in all` : each;
}

export function quote(world: WorldView, goods: Entity, amount: number): string {
  const { Unpaid, Price } = world.components;
  return priceInWords(world, Unpaid.currency[goods], Price.value[goods] * amount);
}
