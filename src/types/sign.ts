import { objectType } from '../things/methods.ts';
import { archetypeOf } from '../things/tree.ts';
import { vetoOf } from '../things/vetoes.ts';
import { asIf } from './common/as-if.ts';
import { refuseUnpaid } from './common/unpaid.ts';

/** Writing that is large enough to make out from wherever it is seen. */
export const sign = objectType('sign', {
  apply: ({ world }, thing, reader) => refuseUnpaid(world, thing) ?? asIf(world, 'read', thing, reader),

  describe(context, thing) {
    const { writing } = archetypeOf(context.world, thing);
    const isLegible = writing && !vetoOf(context.world, thing, 'READ');
    return isLegible ? `${context.fallback()}\n${writing}` : context.fallback();
  },
});
