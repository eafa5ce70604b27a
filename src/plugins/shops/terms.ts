import type { Entity, World } from '../../core.ts';
import { contentsOf, exists, NONE, nounFor, query, removeComponent, setValues } from '../../core.ts';

/** Keeps a player's `Shopping` equal to the terms of the shop that they stand in, so that their client can show prices. */
export function showTerms(world: World, shopper: Entity): void {
  const { Shop, Locate } = world.components;
  const { Shopping } = world.shipped;
  const shop = Locate.parent[shopper];
  const [currency, pays] = [Shop.currency[shop], Shop.pays[shop]];
  if (currency === Shopping.currency[shopper] && (currency === NONE || pays === Shopping.pays[shopper]))
    return;
  const record = world.archetypes.all[currency];
  if (!record || !exists(world, shopper)) {
    removeComponent(world, shopper, Shopping);
    return;
  }
  const { key, name } = record;
  setValues(world, shopper, Shopping, {
    currency: key,
    singular: nounFor(world, name, 1),
    plural: nounFor(world, name, 2),
    pays,
  });
}

/** A game may change a shop's terms while players stand in it. */
export function updateShoppers(world: World): void {
  for (const shopper of query(world, [world.shipped.Shopping])) showTerms(world, shopper);
}

export function showTermsInside(world: World, shop: Entity): void {
  for (const thing of contentsOf(world, shop)) if (world.players.of(thing)) showTerms(world, thing);
}
