import {
  done,
  type Entity,
  nameOf,
  type Outcome,
  query,
  showWindow,
  updateWindow,
  valuesOf,
  type Window,
  type WindowType,
  type World,
} from 'tickwright';
import { buy, HIGHEST_PRICE, list } from './lots.ts';

const LOTS_SHOWN = 100;

function auctionWindow(world: World, player: Entity, search: string): Window {
  const { Listing } = world.components;
  const rows = query(world, [Listing])
    .map((row) => valuesOf(world, row, Listing))
    .filter(
      ({ isSold, goods, seller }) =>
        !isSold && `${goods} ${seller}`.toLowerCase().includes(search.toLowerCase()),
    )
    .slice(-LOTS_SHOWN)
    .reverse()
    .map(({ lot, goods, seller, price }) => ({
      key: lot,
      cells: [lot, goods, seller, seller === nameOf(world, player) ? `${price} (free to you)` : price],
    }));
  return {
    kind: 'auctions',
    title: 'Auction house',
    widgets: [
      {
        type: 'row',
        widgets: [
          { type: 'textInput', key: 'search', label: 'Goods or seller', value: search },
          { type: 'button', key: 'find', label: 'Find', primary: true },
        ],
      },
      {
        type: 'table',
        key: 'lots',
        columns: ['Lot', 'Goods', 'Seller', 'Price'],
        rows,
        pageSize: 5,
        buttons: [{ key: 'buy', label: 'Buy' }],
      },
      { type: 'numberInput', key: 'price', label: 'Your price', min: 1, max: HIGHEST_PRICE, value: 10 },
      { type: 'pack', label: 'To sell', buttons: [{ key: 'sell', label: 'Sell' }] },
    ],
  };
}

export function showAuctions(world: World, player: Entity, search = ''): Outcome {
  showWindow(world, player, auctionWindow(world, player, search));
  return done;
}

/** The engine has checked the answer against what was shown. The lot may still have gone since, so `buy` looks again. */
export const auctionWindowType: WindowType = {
  answer(world, player, _window, key, { values, row, thing, amount }) {
    let outcome: Outcome = done;
    if (key === 'buy') outcome = buy(world, player, Number(row));
    if (key === 'sell') outcome = list(world, player, thing, Number(values.price), amount);
    // A lot's price never changes, so the revision is kept and a press that is already on its way still counts.
    updateWindow(world, player, auctionWindow(world, player, `${values.search}`));
    return outcome;
  },
};
