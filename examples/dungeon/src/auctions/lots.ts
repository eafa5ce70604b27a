import {
  addRow,
  contentsOf,
  countedName,
  done,
  type Entity,
  findRow,
  NONE,
  nameOf,
  type Outcome,
  query,
  type Refusal,
  refused,
  refuseGiving,
  refuseRow,
  removeRow,
  sendParcel,
  setValues,
  startTimer,
  tell,
  transact,
  transfer,
  valuesOf,
  type World,
} from 'tickwright';
import { refuseGuest } from '../characters.ts';

export const HIGHEST_PRICE = 1_000_000;
const LOTS_EACH = 10;
const LISTED_FOR_MS = 24 * 60 * 60 * 1000;
const RETRY_MS = 60_000;

function refuseMoreLots(world: World, seller: Entity): Refusal | undefined {
  const { Listing } = world.components;
  const name = nameOf(world, seller);
  const lots = query(world, [Listing]).filter((row) => valuesOf(world, row, Listing).seller === name);
  return lots.length < LOTS_EACH ? undefined : refused('too-many', `You already have ${LOTS_EACH} lots.`);
}

/** The goods wait in the lot's row, so the seller can neither use them nor take them offline. */
export function list(world: World, seller: Entity, thing: Entity, price: number, amount?: number): Outcome {
  const { AuctionHouse, Listing } = world.components;
  const lot = AuctionHouse.lastLot[world.entity] + 1;
  const refusal =
    refuseGuest(world, seller) ??
    refuseMoreLots(world, seller) ??
    refuseGiving(world, seller, thing) ??
    refuseRow(world, Listing, lot);
  if (refusal) return refusal;

  const row = addRow(world, Listing, { lot, seller: nameOf(world, seller), price, ends: LISTED_FOR_MS });
  const moved = transfer(world, thing, { into: row }, amount);
  if (moved.kind === 'refused') {
    removeRow(world, row);
    return moved;
  }
  const goods = countedName(world, moved.thing);
  setValues(world, row, Listing, { goods });
  setValues(world, world.entity, AuctionHouse, { lastLot: lot });
  tell(world, seller, `Lot ${lot} is ${goods}, for ${price} coins.`);
  return done;
}

/** One transaction swaps the goods for the money, or changes nothing. A seller takes their own lot back free. */
export function buy(world: World, buyer: Entity, lot: number): Outcome {
  const { Listing } = world.components;
  const row = findRow(world, Listing, lot);
  if (row === NONE || Listing.isSold[row]) return refused('no-lot', `Lot ${lot} is not for sale.`);
  const { seller, goods, price } = valuesOf(world, row, Listing);
  if (seller === nameOf(world, buyer)) return settle(world, row);

  // A moderator may have taken the goods out of the row.
  if (contentsOf(world, row).length === 0) return refused('no-lot', `Lot ${lot} is not for sale.`);

  const outcome = transact(world, {
    handovers: contentsOf(world, row).map((thing) => ({ thing, to: { into: buyer } })),
    exchanges: [
      { holder: buyer, take: { COINS: price } },
      { holder: row, give: { COINS: price } },
    ],
  });
  if (outcome.kind === 'refused') return outcome;
  Listing.isSold[row] = 1;
  tell(world, buyer, `You buy ${goods} for ${price} coins.`);
  settle(world, row);
  return done;
}

/** Sends the seller whatever the row holds, be it the money or the unsold goods. They may be offline. */
export function settle(world: World, row: Entity): Outcome {
  const { Listing } = world.components;
  const { seller, goods, price, isSold } = valuesOf(world, row, Listing);
  const line = isSold ? `You have sold ${goods} for ${price} coins.` : `The auction house returns ${goods}.`;
  const sent = sendParcel(world, { to: seller, things: contentsOf(world, row), line });
  if (sent.kind === 'done') return removeRow(world, row);
  startTimer(world, row, Listing.ends, RETRY_MS);
  return sent;
}
