import type { ActContext, Entity, Outcome } from '../../core.ts';
import { done, objectType, refused, startTimer, stopTimer, theName, unhandled } from '../../core.ts';
import { door } from './door.ts';
import { sentences } from './sentences.ts';
import { startsOpen, swingDoor } from './swing.ts';

function refuseHands({ world }: ActContext, gate: Entity): Outcome {
  return refused('mechanism', sentences.notByHand(world, { door: theName(world, gate) }));
}

/** A door that only its linked buttons move. */
export const gate = objectType('gate', {
  fallback: door,
  open: refuseHands,
  close: refuseHands,

  trigger({ world }, thing, _cause, isPressed) {
    const { Door } = world.components;
    if (!Door.has[thing]) return unhandled;
    // A gate that was waiting to drop is held again.
    if (isPressed && Door.reset[thing] + Door.jitter[thing] === 0) stopTimer(world, thing, Door.due);
    const outcome = swingDoor(world, thing, startsOpen(world, thing) !== isPressed);
    // A gate that cannot drop on someone does so when they have gone.
    const isHeldUp = outcome.kind === 'refused' && outcome.reason === 'door-blocked';
    if (isHeldUp && !isPressed) startTimer(world, thing, Door.due, 0);
    return isHeldUp ? outcome : done;
  },
});
