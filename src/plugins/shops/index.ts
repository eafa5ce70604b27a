import type { Methods } from '../../core.ts';
import { definePlugin, later, spill, unhandled, useOf } from '../../core.ts';
import { content } from './content.ts';
import { isUnpaid, priceTag, quote, refuseUnpaid, unpaidIn } from './goods.ts';
import { offerLine, sellThing, wouldSell } from './selling.ts';
import { sentences } from './sentences.ts';
import { simulate } from './simulate.ts';
import { showTerms, showTermsInside, updateShoppers } from './terms.ts';
import { settleUp } from './till.ts';
import { mat, shop } from './types.ts';
import { buy, sell } from './verbs.ts';

declare module '../../core.ts' {
  interface EventKinds {
    buy: true;
    sell: true;
  }
}

export { isUnpaid, refuseUnpaid } from './goods.ts';

const anything: Methods = {
  drop: ({ world }, thing, seller, amount) =>
    wouldSell(world, seller, thing) && !useOf(world, thing)
      ? later((whole) => sellThing(whole, seller, thing, amount))
      : unhandled,

  /** A player wakes outside the shop, so the goods stay behind. */
  die({ world }, dead) {
    if (world.players.of(dead)) spill(world, dead, unpaidIn(world, dead));
    return unhandled;
  },
};

const teleporter: Methods = {
  send({ world }, _pad, traveller) {
    const paid = settleUp(world, traveller);
    return paid.kind === 'refused' ? paid : unhandled;
  },
};

/** Shops whose goods are picked up, and paid for on the way out. */
export const shops = definePlugin({
  name: 'shops',
  ...content,
  sentences,
  events: ['buy', 'sell'],

  verbs: [buy, sell],
  types: [shop, mat],
  systems: [updateShoppers],
  hooks: { types: { base: anything, teleporter } },
  observers: { change: { Player: showTerms, Shop: showTermsInside } },
  guards: {
    own: refuseUnpaid,
    apply: refuseUnpaid,
    read: refuseUnpaid,
    hold: refuseUnpaid,
    wear: refuseUnpaid,
    wield: refuseUnpaid,
    // What is left in a shop's goods could be sold or reset with them.
    putIn: refuseUnpaid,
  },
  labels: {
    seen: (world, thing) =>
      isUnpaid(world, thing) ? sentences.seenFor(world, { price: priceTag(world, thing) }) : undefined,
    carried: (world, thing) => (isUnpaid(world, thing) ? sentences.unpaidMark(world) : undefined),
    taken: (world, thing, amount) =>
      isUnpaid(world, thing) ? sentences.willBe(world, { price: quote(world, thing, amount) }) : undefined,
    examined: (world, thing, viewer) =>
      isUnpaid(world, thing)
        ? sentences.forSale(world, { price: priceTag(world, thing) })
        : offerLine(world, viewer, thing),
  },
  simulate,
});
