import { useOf } from '../things/body.ts';
import { objectType } from '../things/methods.ts';
import { asIf } from './common/as-if.ts';
import { refuseUnpaid } from './common/unpaid.ts';

/** Anything that is wielded. */
export const weapon = objectType('weapon', {
  impliedBy: ({ wieldable }) => wieldable !== undefined,

  apply: ({ world }, thing, wielder) =>
    refuseUnpaid(world, thing) ?? asIf(world, useOf(world, thing) ? 'remove' : 'wield', thing, wielder),

  describe(context, thing) {
    const { has, fixed, random } = context.world.components.Damage;
    if (!has[thing]) return context.fallback();
    return `${context.fallback()}\nDamage: ${fixed[thing]} to ${fixed[thing] + random[thing]}.`;
  },
});
