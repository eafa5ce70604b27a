import { useOf } from '../things/body.ts';
import { objectType } from '../things/methods.ts';
import { asIf } from './common/as-if.ts';
import { refuseUnpaid } from './common/unpaid.ts';

/** Anything that is worn. Its record's `Wearable` alone says where. */
export const armour = objectType('armour', {
  impliedBy: ({ wearable }) => wearable !== undefined,

  apply: ({ world }, thing, wearer) =>
    refuseUnpaid(world, thing) ?? asIf(world, useOf(world, thing) ? 'remove' : 'wear', thing, wearer),

  describe(context, thing) {
    const points = context.world.components.Armour.value[thing];
    return points === 0 ? context.fallback() : `${context.fallback()}\nArmour: ${points}.`;
  },
});
