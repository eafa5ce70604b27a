import { mainSide, swingDoor } from '../things/doors.ts';
import { objectType } from '../things/methods.ts';
import { done } from '../things/outcome.ts';
import { asIf } from './common/as-if.ts';
import { refuseLocked } from './common/locks.ts';
import { refuseUnpaid } from './common/unpaid.ts';

/** Its key's carrier unlocks it by opening it. */
export const door = objectType('door', {
  impliedBy: ({ components }) => 'Door' in components,

  describe(context, side) {
    const { Door, Lock } = context.world.components;
    const shut = Lock.locked[side] ? 'locked' : 'closed';
    return `${context.fallback()}\nIt is ${Door.open[side] ? 'open' : shut}.`;
  },

  apply: ({ world }, side, actor) =>
    refuseUnpaid(world, side) ??
    asIf(world, world.components.Door.open[side] ? 'close' : 'open', side, actor),

  open(context, side, actor) {
    const { world } = context;
    const { Door, Lock } = world.components;
    if (!Door.has[side]) return context.fallback();
    const locked = refuseLocked(world, actor, mainSide(world, side));
    if (locked) return locked;
    const unlocked = Lock.locked[side] && !Door.open[side] ? asIf(world, 'unlock', side, actor) : done;
    return unlocked.kind === 'done' ? swingDoor(world, side, true, actor) : unlocked;
  },

  close: (context, side, actor) =>
    context.world.components.Door.has[side]
      ? swingDoor(context.world, side, false, actor)
      : context.fallback(),
});
