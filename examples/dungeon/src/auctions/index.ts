import { definePlugin, defineVerb, objectType, refused, type SimulatedPlayer, type Steps } from 'tickwright';
import { buy, HIGHEST_PRICE, list, settle } from './lots.ts';
import { auctionWindowType, showAuctions } from './window.ts';

const browse = defineVerb({
  name: 'auctions',
  help: 'auctions [WORDS]: see what is for sale',
  run: ({ world }, player, { text }) => showAuctions(world, player, text),
});

const sell = defineVerb<{ price: number }>({
  name: 'auction',
  help: 'auction THING PRICE: put it up for sale for a day',
  reach: 'carried',
  fields: { price: { type: 'u32', max: HIGHEST_PRICE } },
  run: ({ world }, seller, { price }, thing) =>
    price > 0
      ? list(world, seller, thing, price)
      : refused('no-price', 'Name your price, as in "auction sword 10".'),
});

const buyOut = defineVerb<{ lot: number }>({
  name: 'buyout',
  help: 'buyout LOT: pay its price, or take your own lot back',
  fields: { lot: { type: 'u32' } },
  run: ({ world }, buyer, { lot }) => buy(world, buyer, lot),
});

function* deal(player: SimulatedPlayer): Steps {
  const [word] = player.any(player.carried().flatMap((thing) => player.recordOf(thing) ?? []))?.aliases ?? [];
  if (word) yield player.type('auction', `auction ${word} ${1 + player.random.below(10)}`);
  yield player.type('buyout', `buyout ${1 + player.random.below(10)}`);
  yield player.type('auctions', 'auctions');
}

export const auctions = definePlugin({
  name: 'auctions',
  verbs: [browse, sell, buyOut],
  types: [objectType('auction-table', { apply: ({ world }, _table, player) => showAuctions(world, player) })],
  windows: { auctions: auctionWindowType },
  hooks: { timers: { 'Listing.ends': settle } },
  simulate: [{ weight: 2, play: deal }],
});
