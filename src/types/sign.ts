import { archetypeOf } from '../things/tree.ts';
import { vetoOf } from '../things/vetoes.ts';
import { callUnlessVetoed } from './common/as-if.ts';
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
