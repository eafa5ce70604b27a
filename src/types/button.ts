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

function press(world: World, button: Entity, pressed: boolean): void {
  const { Button } = world.components;
  const springsBack = pressed && (Button.holds[button] > 0 || Button.plate[button] === 1);
  setValues(world, button, Button, { pressed, due: 0 });
  if (springsBack) startTimer(world, button, Button.due, Button.holds[button]);
  for (const thing of linkedTo(world, button)) callMethod(world, 'trigger', thing, button, pressed);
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
  trigger({ world }, thing, _cause, pressed) {
    const { Button } = world.components;
    if (!Button.plate[thing]) setValues(world, thing, Button, { pressed, due: 0 });
    return done;
  },
});
