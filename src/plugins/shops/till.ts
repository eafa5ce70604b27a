import type { Entity, Outcome, World, WorldView } from '../../core.ts';
import {
  announce,
  countedName,
  done,
  LARGEST_STACK,
  listOf,
  NONE,
  refused,
  removeComponent,
  restack,
  spill,
  transact,
} from '../../core.ts';
import { priceInWords, unpaidIn } from './goods.ts';
import { sentences } from './sentences.ts';

/** What is owed for some goods, by currency. */
function billFor(world: WorldView, goods: readonly Entity[]): [currency: number, price: number][] {
  const { Unpaid, Price, Thing } = world.components;
  const bill = new Map<number, number>();
  for (const each of goods) {
    const currency = Unpaid.currency[each];
    bill.set(currency, (bill.get(currency) ?? 0) + Price.value[each] * Thing.amount[each]);
  }
  return [...bill];
}

/** The payment is final at once, since handing the goods over cannot be undone. */
function pay(world: World, shopper: Entity, bill: readonly [number, number][]): boolean {
  if (bill.some(([currency, price]) => currency === NONE || price > LARGEST_STACK)) return false;
  const take = Object.fromEntries(
    bill.map(([currency, price]) => [world.archetypes.all[currency].key, price]),
  );
  return transact(world, { exchanges: [{ holder: shopper, take }] }).kind === 'done';
}

function handOver(world: World, shopper: Entity, thing: Entity): void {
  const { Unpaid, Price, Thing } = world.components;
  const amount = Price.value[thing] * Thing.amount[thing];
  const price = priceInWords(world, Unpaid.currency[thing], amount);
  const sentence = sentences.youPay(world, { price, goods: countedName(world, thing) });
  announce(world, { kind: 'buy', actor: shopper, thing, amount }, { actor: sentence });
  removeComponent(world, thing, Unpaid);
  restack(world, thing);
}

/** A player pays for all their unpaid goods or for none. Anyone else's fall where they stand. */
export function settleUp(world: World, shopper: Entity): Outcome {
  const goods = unpaidIn(world, shopper);
  if (goods.length === 0) return done;
  if (!world.players.of(shopper)) {
    spill(world, shopper, goods);
    return done;
  }

  const bill = billFor(world, goods);
  if (!pay(world, shopper, bill)) {
    const price = listOf(
      world,
      bill.map(([currency, count]) => priceInWords(world, currency, count)),
    );
    return refused('cannot-afford', sentences.tooDear(world, { price }));
  }
  for (const thing of goods) handOver(world, shopper, thing);
  return done;
}
