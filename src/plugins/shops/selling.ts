import type { Entity, Outcome, World, WorldView } from '../../core.ts';
import {
  announce,
  countedName,
  done,
  hasHome,
  isInside,
  LARGEST_STACK,
  NONE,
  refused,
  restack,
  setValues,
  spotOf,
  theName,
  transact,
} from '../../core.ts';
import { isUnpaid, priceInWords } from './goods.ts';
import { sentences } from './sentences.ts';

/** Whether dropping it where the seller stands would sell it. */
export function wouldSell(world: WorldView, seller: Entity, thing: Entity): boolean {
  const { Shop, Price, Thing, Locate } = world.components;
  const currency = Shop.currency[Locate.parent[seller]];
  return (
    currency !== NONE &&
    currency !== Thing.archetype[thing] &&
    Price.has[thing] === 1 &&
    !isUnpaid(world, thing)
  );
}

function offerFor(world: WorldView, shop: Entity, thing: Entity, units: number): number {
  const { Shop, Price } = world.components;
  return Math.floor((Price.value[thing] * units * Shop.pays[shop]) / 100);
}

/** What the shop that they stand in would pay someone for a thing of theirs. */
export function offerLine(world: WorldView, seller: Entity, thing: Entity): string | undefined {
  const { Shop, Thing, Locate } = world.components;
  if (!wouldSell(world, seller, thing) || !isInside(world, thing, seller)) return undefined;
  const [shop, units] = [Locate.parent[seller], Thing.amount[thing]];
  const price = priceInWords(world, Shop.currency[shop], offerFor(world, shop, thing, units));
  return (units > 1 ? sentences.stackOffer : sentences.offer)(world, { price });
}

/** What is sold goes on sale where the seller stands, unless it has a home to go to. */
export function sellThing(world: World, seller: Entity, thing: Entity, wanted: number): Outcome {
  const { Shop, Thing, Inventory, Unpaid } = world.components;
  if (!isInside(world, thing, seller) || !wouldSell(world, seller, thing)) return refused('changed');
  if (Inventory.count[thing] > 0) return refused('not-empty', sentences.notEmpty(world));
  const spot = spotOf(world, seller);
  const amount = Math.min(wanted, Thing.amount[thing]);
  const payment = offerFor(world, spot.into, thing, amount);
  if (payment > LARGEST_STACK) return refused('no-room');

  const currency = world.archetypes.all[Shop.currency[spot.into]].key;
  const [goods, price] = [
    countedName(world, thing, amount),
    priceInWords(world, Shop.currency[spot.into], payment),
  ];
  const staysOnSale = amount < Thing.amount[thing] || !hasHome(world, thing);
  const sale = transact(world, {
    handovers: [{ thing, amount, to: staysOnSale ? spot : undefined }],
    exchanges: [{ holder: seller, give: { [currency]: payment } }],
  });
  if (sale.kind === 'refused') return sale;

  const [sold] = sale.things;
  announce(
    world,
    { kind: 'sell', actor: seller, thing: sold, amount: payment },
    {
      actor: sentences.youSell(world, { goods, price }),
      others: sentences.sells(world, { who: theName(world, seller), goods }),
    },
  );
  if (!staysOnSale) return done;
  setValues(world, sold, Unpaid, { currency });
  restack(world, sold);
  return done;
}
