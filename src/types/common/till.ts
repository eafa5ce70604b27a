import { type Entity, NONE } from '../../ecs/columns.ts';
import { LARGEST_STACK } from '../../problems/limits.ts';
import type { Deal } from '../../things/deal.ts';
import { announce } from '../../things/events.ts';
import { exchange, giveUnits, transact } from '../../things/exchange.ts';
import { irrevocably } from '../../things/guard.ts';
import { hasHome } from '../../things/home.ts';
import { checkMove } from '../../things/move-checks.ts';
import { countedName, listOf, subject } from '../../things/names.ts';
import { done, type Outcome, type Refusal, refused } from '../../things/outcome.ts';
import { spill } from '../../things/spill.ts';
import { stackToJoin } from '../../things/stacks.ts';
import { transfer } from '../../things/transfer.ts';
import { spotOf } from '../../things/travel.ts';
import { isInside } from '../../things/tree.ts';
import { removeComponent, setValues } from '../../things/values.ts';
import type { World, WorldView } from '../../things/world.ts';
import { isUnpaid, priceInWords, unpaidIn } from './unpaid.ts';

/** What is owed for some goods, by currency. */
function billFor(world: WorldView, goods: readonly Entity[]): Map<number, number> {
  const { Unpaid, Price, Thing } = world.components;
  const bill = new Map<number, number>();
  for (const each of goods) {
    const currency = Unpaid.currency[each];
    bill.set(currency, (bill.get(currency) ?? 0) + Price.value[each] * Thing.amount[each]);
  }
  return bill;
}

/** A player pays for all their unpaid goods or for none. Anyone else's fall where they stand. */
export function settleUp(world: World, shopper: Entity): Outcome {
  const { Unpaid, Player, Locate, Holding } = world.components;
  const goods = unpaidIn(world, shopper);
  if (goods.length === 0) return done;
  if (!Player.has[shopper]) {
    spill(world, shopper, goods);
    return done;
  }

  const bill = [...billFor(world, goods)];
  const total = listOf(bill.map(([currency, price]) => priceInWords(world, currency, price)));
  const tooDear = refused('cannot-afford', `You owe ${total}, and can't pay. Put something back.`);
  if (bill.some(([currency, price]) => currency === NONE || price > LARGEST_STACK)) return tooDear;
  const take = Object.fromEntries(
    bill.map(([currency, price]) => [world.archetypes.all[currency].key, price]),
  );
  if (irrevocably(world, () => exchange(world, shopper, { take })).kind !== 'done') return tooDear;

  for (const thing of goods) {
    const amount = world.components.Price.value[thing] * world.components.Thing.amount[thing];
    const sentence = `You pay ${priceInWords(world, Unpaid.currency[thing], amount)} for ${countedName(world, thing)}.`;
    announce(world, { kind: 'buy', actor: shopper, thing, amount }, { actor: sentence });
    removeComponent(world, thing, Unpaid);
    const to = { into: Locate.parent[thing] };
    if (!Holding.has[thing] && stackToJoin(world, thing, to) !== NONE) transfer(world, thing, to);
  }
  return done;
}

/** Whether dropping it where the seller stands would sell it. */
export function isForSale(world: WorldView, seller: Entity, thing: Entity): boolean {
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

/** What the shop that they stand in would pay someone for a thing of theirs, or ''. */
export function offerLine(world: WorldView, seller: Entity, thing: Entity): string {
  const { Shop, Thing, Locate } = world.components;
  if (!isInside(world, thing, seller) || !isForSale(world, seller, thing)) return '';
  const [shop, units] = [Locate.parent[seller], Thing.amount[thing]];
  const offer = priceInWords(world, Shop.currency[shop], offerFor(world, shop, thing, units));
  return `The shop would pay ${offer}${units > 1 ? ' in all' : ''}.`;
}

export function sell(world: World, seller: Entity, thing: Entity, wanted: number): Outcome {
  const { Shop, Thing, Inventory, Unpaid } = world.components;
  if (!isInside(world, thing, seller) || !isForSale(world, seller, thing)) return refused('changed');
  if (Inventory.count[thing] > 0) return refused('not-empty', 'Empty it before you sell it.');
  const spot = spotOf(world, seller);
  const [units, currency] = [Math.min(wanted, Thing.amount[thing]), Shop.currency[spot.into]];
  const payment = offerFor(world, spot.into, thing, units);
  if (payment > LARGEST_STACK) return refused('no-room');

  const sale = (deal: Deal): Refusal | undefined => {
    const goods = checkMove(world, thing, spot) ?? deal.takeUp(thing, units);
    if (typeof goods !== 'number') return goods;
    const refusal = giveUnits(world, deal, seller, currency, payment);
    if (refusal) return refusal;

    const name = countedName(world, goods);
    announce(
      world,
      { kind: 'sell', actor: seller, thing: goods, amount: payment },
      {
        actor: `You sell ${name} for ${priceInWords(world, currency, payment)}.`,
        others: `${subject(world, seller)} sells ${name}.`,
      },
    );
    // The deal junks what is left in its hands, which sends this home.
    if (hasHome(world, goods)) return undefined;
    setValues(world, goods, Unpaid, { currency: world.archetypes.all[currency].key });
    transfer(world, goods, { ...spot, force: true });
    return undefined;
  };
  return irrevocably(world, () => transact(world, sale));
}
