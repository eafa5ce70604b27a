import { archetypeOf } from '../world/containment/tree.ts';
import { vetoOf } from '../world/methods/vetoes.ts';
import { callUnlessVetoed } from './common/call-unless-vetoed.ts';
import { coreType } from './core-type.ts';

/** Writing that is large enough to make out from wherever it is seen. */
export const sign = coreType('sign', {
  apply: ({ world }, thing, reader) => callUnlessVetoed(world, 'read', thing, reader),

  describe(context, thing) {
    const { writing } = archetypeOf(context.world, thing);
    const isLegible = writing && !vetoOf(context.world, thing, 'READ');
    return isLegible ? `${context.fallback()}\n${writing}` : context.fallback();
  },
});
