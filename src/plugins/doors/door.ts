import { callUnlessVetoed, done, objectType } from '../../core.ts';
import { refuseLocked } from './locks.ts';
import { sentences } from './sentences.ts';
import { mainSide } from './sides.ts';
import { swingDoor } from './swing.ts';

/** Its key's carrier unlocks it by opening it. */
export const door = objectType('door', {
  impliedBy: ({ components }) => 'Door' in components,
  priority: 10,

  describe({ world, fallback }, side) {
    const { Door, Lock } = world.components;
    const shut = Lock.locked[side] ? sentences.isLocked : sentences.isClosed;
    return `${fallback()}\n${(Door.open[side] ? sentences.isOpen : shut)(world)}`;
  },

  apply: ({ world }, side, actor) =>
    callUnlessVetoed(world, world.components.Door.open[side] ? 'close' : 'open', side, actor),

  open({ world, fallback }, side, actor) {
    const { Door, Lock } = world.components;
    if (!Door.has[side]) return fallback();
    const locked = refuseLocked(world, mainSide(world, side), actor);
    if (locked) return locked;
    const unlocked =
      Lock.locked[side] && !Door.open[side] ? callUnlessVetoed(world, 'unlock', side, actor) : done;
    return unlocked.kind === 'done' ? swingDoor(world, side, true, actor) : unlocked;
  },

  close: ({ world, fallback }, side, actor) =>
    world.components.Door.has[side] ? swingDoor(world, side, false, actor) : fallback(),
});
