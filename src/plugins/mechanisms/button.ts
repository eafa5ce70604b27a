import type { Entity, World, WorldView } from '../../core.ts';
import {
  announce,
  archetypeOf,
  callMethod,
  done,
  instanceOf,
  isInPlay,
  isOnFloor,
  objectType,
  query,
  refused,
  setValues,
  spotOf,
  startTimer,
  theName,
  thingsAt,
  unhandled,
  valuesOf,
} from '../../core.ts';
import { sentences } from './sentences.ts';

function linkedTo(world: WorldView, button: Entity): Entity[] {
  const { Link } = world.components;
  const linkOf = (thing: Entity): string =>
    `${archetypeOf(world, thing).key.split(':')[0]} ${valuesOf(world, thing, Link).name.toUpperCase()}`;
  if (!Link.has[button]) return [];
  const [link, instance] = [linkOf(button), instanceOf(world, button)];
  return query(world, [Link]).filter(
    (thing) =>
      thing !== button &&
      instanceOf(world, thing) === instance &&
      isInPlay(world, thing) &&
      linkOf(thing) === link,
  );
}

function announcePress(world: World, actor: Entity, button: Entity, isPress: boolean): void {
  const [who, thing] = [theName(world, actor), theName(world, button)];
  announce(
    world,
    { kind: 'use', actor, thing: button },
    {
      actor: (isPress ? sentences.youWork : sentences.youRelease)(world, { thing }),
      others: (isPress ? sentences.works : sentences.releases)(world, { who, thing }),
      shown: { name: 'use', values: { archetype: world.components.Thing.archetype[button] } },
    },
  );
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
    if (plate[thing]) return refused('no-use', sentences.needsWeight(world));
    // One that springs back by itself starts its time over.
    const isPress = pressed[thing] === 0 || holds[thing] > 0;
    announcePress(world, actor, thing, isPress);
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
