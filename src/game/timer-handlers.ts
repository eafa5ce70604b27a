import { fightRound } from '../actions/fight.ts';
import type { Entity } from '../ecs/columns.ts';
import { runScript } from '../npc/scripts.ts';
import { callMethod } from '../things/call-method.ts';
import { cleanUp } from '../things/clean-up.ts';
import { returnDoor } from '../things/doors.ts';
import { tell } from '../things/events.ts';
import { isFixture } from '../things/fixtures.ts';
import { guard } from '../things/guard.ts';
import { heal } from '../things/health.ts';
import { makePublic } from '../things/move.ts';
import { resetIsDue } from '../things/reset.ts';
import { checkSpared } from '../things/spared.ts';
import { exists, isLocation } from '../things/tree.ts';
import { removeComponent } from '../things/values.ts';
import type { Engine } from './engine.ts';

const engineTimers: Readonly<Record<string, (engine: Engine, thing: Entity) => void>> = {
  'Reset.due': ({ world }, thing) => !isLocation(world, thing) && resetIsDue(world, thing),
  'CleanUp.due': ({ world }, thing) =>
    !isLocation(world, thing) && !world.players.of(thing) && cleanUp(world, thing),
  'Action.due': ({ world, vocabulary }, thing) => runScript(world, vocabulary, thing),
  'Door.due': ({ world }, door) => returnDoor(world, door),
  'Private.ends': ({ world }, pile) => makePublic(world, pile),
  'Fight.round': ({ world }, attacker) => fightRound(world, attacker),
  'Spared.due': ({ world }, player) => checkSpared(world, player),
  'Health.due': ({ world }, creature) => heal(world, creature, world.components.Health.restore[creature]),
  'Boost.ends': ({ world }, creature) => {
    removeComponent(world, creature, world.components.Boost);
    tell(world, creature, 'You feel it wear off.');
  },
};

/** Calls the game's handler for a timer, else the engine's, else the thing's `process` method. */
export function handleTimer(engine: Engine, timer: string, thing: Entity): void {
  const { world, hooks } = engine;
  // Out of play, only a reset is due. The other timers start afresh when the thing returns.
  if (!exists(world, thing) || (world.components.Locate.outOfPlay[thing] === 1 && timer !== 'Reset.due'))
    return;
  const handler = hooks.timers?.[timer];
  if (handler) guard(world, `hooks.timers.${timer}`, () => handler(world, thing));
  else if (!(timer in engineTimers)) callMethod(world, 'process', thing, timer);
  // A game can give a fixture any component, but a reset would give it units and a clean-up would destroy it.
  else if (!isFixture(world, thing)) engineTimers[timer](engine, thing);
}
