import { objectType } from '../things/methods.ts';
import { unhandled } from '../things/outcome.ts';
import { settleUp } from './common/till.ts';

/** A shop's exit mat. Whoever steps on it pays for their goods, or is sent back. */
export const mat = objectType('mat', {
  moveOn: ({ world }, _mat, mover) =>
    world.components.Creature.has[mover] ? settleUp(world, mover) : unhandled,
});
