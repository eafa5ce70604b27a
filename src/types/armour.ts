import { useOf } from '../world/containment/body.ts';
import { callUnlessVetoed } from './common/call-unless-vetoed.ts';
import { coreType } from './core-type.ts';

/** Anything that is worn. Its record's `Wearable` alone says where. */
export const armour = coreType('armour', {
  impliedBy: ({ wearable }) => wearable !== undefined,

  apply: ({ world }, thing, wearer) =>
    callUnlessVetoed(world, useOf(world, thing) ? 'remove' : 'wear', thing, wearer),
});
