import type { Entity } from '../../ecs/columns.ts';
import { nounFor } from '../../things/grammar.ts';
import { removeComponent, setValues } from '../../things/values.ts';
import type { World } from '../../things/world.ts';

function showTerms(world: World, shopper: Entity, shop: Entity): void {
  const { Shop, Shopping } = world.components;
  const currency = world.archetypes.all[Shop.currency[shop]];
  if (!currency) {
    removeComponent(world, shopper, Shopping);
    return;
  }
  const { key, name } = currency;
  setValues(world, shopper, Shopping, {
    currency: key,
    singular: nounFor(name, 1),
    plural: nounFor(name, 2),
    pays: Shop.pays[shop],
  });
}

/** Keeps each player's `Shopping` equal to the terms of the shop that they stand in. */
export function updateShoppers(world: World): void {
  const { Shop, Shopping, Locate } = world.components;
  const { bySlot, entityBySlot } = world.players;
  for (let slot = 0, slots = bySlot.length; slot < slots; slot++) {
    const player = entityBySlot[slot];
    const place = Locate.parent[player];
    if (Shop.has[place] === 0 && Shopping.has[player] === 0) continue;
    if (Shopping.currency[player] !== Shop.currency[place] || Shopping.pays[player] !== Shop.pays[place])
      showTerms(world, player, place);
  }
}
