import {
  carrierOf,
  done,
  isAtOrigin,
  NONE,
  objectType,
  setValues,
  treeOf,
  unhandled,
  valuesOf,
} from '../../core.ts';
import { settleUp } from './till.ts';

/** A location whose priced things are for sale. Its exits take payment, so goods cannot slip round the mat. */
export const shop = objectType('shop', {
  impliedBy: ({ components }) => 'Shop' in components,

  stock({ world }, location, arrival) {
    const { Price, Unpaid, Shop, Locate } = world.components;
    const { currency } = valuesOf(world, location, Shop);
    for (const thing of treeOf(world, arrival)) {
      // What grows back in a basket that is yet to be paid for is the shop's too.
      const isShops = carrierOf(world, thing) === NONE || Unpaid.has[Locate.parent[thing]];
      if (Price.has[thing] && isAtOrigin(world, thing) && isShops)
        setValues(world, thing, Unpaid, { currency });
    }
    return done;
  },

  leave: ({ world }, _location, shopper) => settleUp(world, shopper),
});

/** A shop's exit mat. Whoever steps on it pays for their goods, or is sent back. */
export const mat = objectType('mat', {
  moveOn: ({ world }, _mat, mover) =>
    world.components.Creature.has[mover] ? settleUp(world, mover) : unhandled,
});
