import { type Entity, NONE } from '../../ecs/columns.ts';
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

/** "12 coins", by the currency's name without its article. */
export function priceInWords(world: WorldView, currency: number, price: number): string {
  return currency === NONE
    ? `${price}`
    : `${price} ${world.archetypes.all[currency].name.replace(/^(a|an|some) /, '')}`;
}

export function quote(world: WorldView, goods: Entity, amount: number): string {
  const { Unpaid, Price } = world.components;
  return priceInWords(world, Unpaid.currency[goods], Price.value[goods] * amount);
}
