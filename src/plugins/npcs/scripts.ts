import type { Archetype, Entity, World, WorldView } from '../../core.ts';
import {
  announce,
  archetypeOf,
  awaitingReset,
  exists,
  instanceOf,
  isLocation,
  isOnFloor,
  resetNow,
  runCommand,
  setValues,
  startDelay,
  theName,
  valuesOf,
} from '../../core.ts';
import { isFighting } from '../combat/index.ts';
import { sentences } from './sentences.ts';

function act(world: World, actor: Entity, text: string): void {
  announce(
    world,
    { kind: 'act', actor, text },
    { others: sentences.acts(world, { who: theName(world, actor), text }) },
  );
}

/** Brings back whatever of the actor's zone is out of play and has one of these words as its ref or alias. */
function reset(world: World, actor: Entity, text: string): void {
  const [zone] = archetypeOf(world, actor).key.split(':');
  const words = text.toUpperCase().split(/\s+/);
  const isNamed = ({ key, aliases }: Archetype): boolean =>
    key.startsWith(`${zone}:`) && words.some((word) => key === `${zone}:${word}` || aliases.includes(word));
  for (const thing of awaitingReset(world, isNamed))
    if (instanceOf(world, thing) === instanceOf(world, actor)) resetNow(world, thing);
}

/** Commands that only a zone's scripts have. */
const scriptCommands: Readonly<Record<string, (world: World, actor: Entity, text: string) => void>> = {
  $ACT: act,
  $RESET: reset,
  SNEEZE: (world, actor) => act(world, actor, sentences.sneezes(world)),
};

function canAct(world: WorldView, thing: Entity): boolean {
  return isOnFloor(world, thing) || isLocation(world, thing);
}

/** A thing acts only while it is on the floor. Off it, its delay is held, to go on from there. */
export function alignScript(world: World, thing: Entity): void {
  const { Action } = world.components;
  if (!exists(world, thing) || Action.has[thing] === 0) return;
  const [isRunning, shouldRun] = [Action.due[thing] !== 0, canAct(world, thing)];
  if (shouldRun && !isRunning && Action.after[thing] + Action.jitter[thing] > 0)
    startDelay(world, thing, Action);
  if (!shouldRun && isRunning)
    setValues(world, thing, Action, { dueIn: valuesOf(world, thing, Action).due, due: 0 });
}

/** Runs one of a thing's `OnAction` commands, under the rules that a player's would meet. A fighter's wait. */
export function runScript(world: World, actor: Entity): void {
  const { onAction = [] } = archetypeOf(world, actor);
  if (onAction.length > 0 && canAct(world, actor) && !isFighting(world, actor)) {
    const line = world.random.pick(onAction);
    const [word] = line.split(/\s/, 1);
    const scriptCommand = scriptCommands[word.toUpperCase()];
    if (scriptCommand) scriptCommand(world, actor, line.slice(word.length).trim());
    else runCommand(world, actor, line);
  }
  alignScript(world, actor);
}
