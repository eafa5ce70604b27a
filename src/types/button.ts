import type { Entity } from '../ecs/columns.ts';
import { zoneOf } from '../things/archetypes.ts';
import { callMethod } from '../things/call-method.ts';
import { thingsAt } from '../things/floor.ts';
import { objectType } from '../things/methods.ts';
import { theName } from '../things/names.ts';
import { done, refused, unhandled } from '../things/outcome.ts';
import { startTimer } from '../things/timers.ts';
import { spotOf } from '../things/travel.ts';
import { archetypeOf, isListed, isOnFloor } from '../things/tree.ts';
import { setValues, valuesOf } from '../things/values.ts';
import type { World, WorldView } from '../things/world.ts';
import { refuseUnpaid } from './common/unpaid.ts';
import { announceUse } from './common/wording.ts';

function linkedTo(world: WorldView, button: Entity): Entity[] {
  const { Link, Thing } = world.components;
  const linkOf = (thing: Entity): string =>
    `${zoneOf(archetypeOf(world, thing).key)} ${valuesOf(world, thing, Link).name.toUpperCase()}`;
  if (!Link.has[button]) return [];
  const link = linkOf(button);
  return world.entities
    .query([Link])
    .filter((thing) => thing !== button && isListed(world, thing) && linkOf(thing) === link)
    .sort((one, other) => Thing.id[one] - Thing.id[other]);
}

function springsBack(world: WorldView, thing: Entity): boolean {
  const { holds, plate } = world.components.Button;
  return holds[thing] > 0 || plate[thing] === 1;
}

function isLever(world: WorldView, thing: Entity): boolean {
  return world.components.Button.has[thing] === 1 && !springsBack(world, thing);
}

/** A link is released only when nothing on it holds it any longer. Levers move together, so they count as one. */
function press(world: World, button: Entity, pressed: boolean): void {
  const { Button } = world.components;
  setValues(world, button, Button, { pressed, due: 0 });
  if (pressed && springsBack(world, button)) startTimer(world, button, Button.due, Button.holds[button]);

  const linked = linkedTo(world, button);
  const movesWithIt = (thing: Entity): boolean => isLever(world, button) && isLever(world, thing);
  const holdsLink = (thing: Entity): boolean =>
    Button.pressed[thing] === 1 && (isLever(world, thing) ? !movesWithIt(thing) : Button.due[thing] !== 0);
  const isStillHeld = !pressed && linked.some(holdsLink);
  for (const thing of isStillHeld ? linked.filter(movesWithIt) : linked)
    callMethod(world, 'trigger', thing, button, pressed);
}

function isWeighedDown(world: WorldView, plate: Entity): boolean {
  if (!world.components.Button.plate[plate] || !isOnFloor(world, plate)) return false;
  const { into, x, y } = spotOf(world, plate);
  return thingsAt(world, into, x, y).some(
    (thing) => thing !== plate && !archetypeOf(world, thing).isNarrative,
  );
}

/** A button or lever that is worked by hand, or a plate that is stood on. It sets off what shares its `Link`. */
export const button = objectType('button', {
  impliedBy: ({ components }) => 'Button' in components,

  apply({ world }, thing, actor) {
    const { plate, pressed, holds } = world.components.Button;
    const refusal =
      refuseUnpaid(world, thing) ??
      (plate[thing] ? refused('no-use', 'It needs a weight on it.') : undefined);
    if (refusal) return refusal;
    // One that springs back by itself starts its time over.
    const isPress = pressed[thing] === 0 || holds[thing] > 0;
    announceUse(world, actor, thing, isPress ? 'work' : 'release', theName(world, thing));
    press(world, thing, isPress);
    return done;
  },

  moveOn({ world }, thing) {
    const { plate, pressed } = world.components.Button;
    if (!plate[thing] || pressed[thing]) return unhandled;
    press(world, thing, true);
    return done;
  },

  process({ world }, thing, timer) {
    const { Button } = world.components;
    if (timer !== 'Button.due') return unhandled;
    if (isWeighedDown(world, thing)) startTimer(world, thing, Button.due, Button.holds[thing]);
    else press(world, thing, false);
    return done;
  },

  /** Levers on one link move together, so either side of a gate can work it. */
  trigger({ world }, thing, cause, pressed) {
    const follows = !pressed || (isLever(world, thing) && !springsBack(world, cause));
    if (follows) setValues(world, thing, world.components.Button, { pressed, due: 0 });
    return done;
  },
});
