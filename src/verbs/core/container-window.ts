import { isClosedTo } from '../../world/locations/reach.ts';
import { ActorEffects } from '../../world/methods/actor-effects.ts';
import { coreOf } from '../../world/public-world.ts';
import type { WindowType } from '../../world/windows/windows.ts';
import { closeWindow } from '../../world/windows/windows.ts';
import { performInPlace } from '../perform-in-place.ts';
import { actOf } from '../verb.ts';
import { put, take } from './containers.ts';

export const containerWindow: WindowType = {
  /** Its buttons are the verbs of the same names, with all their rules. */
  answer(whole, actor, { thingId }, key, { row, amount }) {
    const world = coreOf(whole);
    const context = { world, actor, effects: new ActorEffects(world, actor) };
    const act = actOf(key, { thing: Number(row), other: thingId, amount });
    return performInPlace(world, key === 'take' ? take : put, context, act);
  },

  /** It closes when its container is locked against the player. */
  update(whole, viewer, { thingId }) {
    const world = coreOf(whole);
    const player = world.players.of(viewer);
    if (player && isClosedTo(world, viewer, world.entities.find(thingId)))
      closeWindow(world, player, 'out-of-reach');
  },
};
