import type { Entity } from '../ecs/columns.ts';
import { startsOpen, swingDoor } from '../things/doors.ts';
import { type ActContext, objectType } from '../things/methods.ts';
import { subject } from '../things/names.ts';
import { done, type Outcome, refused, unhandled } from '../things/outcome.ts';
import { startTimer, stopTimer } from '../things/timers.ts';
import { door } from './door.ts';

function refuseHands({ world }: ActContext, gate: Entity): Outcome {
  return refused('mechanism', `${subject(world, gate)} won't move by hand.`);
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
