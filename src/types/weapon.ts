import { useOf } from '../world/containment/body.ts';
import { callUnlessVetoed } from './common/call-unless-vetoed.ts';
import { coreType } from './core-type.ts';

/** Anything that is wielded. */
export const weapon = coreType('weapon', {
  impliedBy: ({ wieldable }) => wieldable !== undefined,

  apply: ({ world }, thing, wielder) =>
    callUnlessVetoed(world, useOf(world, thing) ? 'remove' : 'wield', thing, wielder),
});
