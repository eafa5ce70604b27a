import type { Entity, Refusal, WorldView } from '../../core.ts';
import { contentsOf, defineVerb, inSight, isOnFloor, isOpenBag, NONE, refused, theName } from '../../core.ts';
import { refuseUnpaid } from './goods.ts';
import { wouldSell } from './selling.ts';
import { sentences } from './sentences.ts';

/** The shop's goods that lie in sight, or in a container there. */
function goodsInSight(world: WorldView, shopper: Entity): Entity[] {
  const { Inventory, Unpaid } = world.components;
  const isFilledBag = (thing: Entity): boolean => Inventory.count[thing] > 0 && isOpenBag(world, thing);
  const isUnpaid = (thing: Entity): boolean => Unpaid.has[thing] === 1;
  const goods: Entity[] = [];
  for (const thing of inSight(world, shopper)) {
    if (isUnpaid(thing)) goods.push(thing);
    if (isFilledBag(thing))
      for (const inner of contentsOf(world, thing)) if (isUnpaid(inner)) goods.push(inner);
  }
  return goods;
}

/** GET, of a shop's goods only. */
export const buy = defineVerb({
  name: 'buy',
  help: sentences.buyHelp,
  parse: ({ world, actor, match }) =>
    match(goodsInSight(world, actor), { where: sentences.whereSold(world) }).map((goods) =>
      'kind' in goods ? goods : { ...goods, verb: isOnFloor(world, goods.thing ?? NONE) ? 'get' : 'take' },
    ),
});

function refuseUnwanted(world: WorldView, seller: Entity, thing: Entity): Refusal | undefined {
  if (wouldSell(world, seller, thing)) return undefined;
  return (
    refuseUnpaid(world, thing) ??
    refused('no-sale', sentences.unwanted(world, { goods: theName(world, thing) }))
  );
}

/** DROP, only where that sells. */
export const sell = defineVerb({
  name: 'sell',
  help: sentences.sellHelp,
  parse({ world, actor, parseAs }) {
    const { Shop, Locate } = world.components;
    if (Shop.has[Locate.parent[actor]] === 0) return [refused('no-sale', sentences.noShop(world))];
    return parseAs('drop').map((drop) =>
      'kind' in drop ? drop : (refuseUnwanted(world, actor, drop.thing ?? NONE) ?? drop),
    );
  },
});
