import { type Act, isRefusal, type VerbContext } from '../actions/verb.ts';
import { stepsOf, type Vocabulary } from '../actions/vocabulary.ts';
import type { Entity } from '../ecs/columns.ts';
import { ActorEffects } from '../things/actor-effects.ts';
import { refOf, zoneOf } from '../things/archetypes.ts';
import { announce } from '../things/events.ts';
import { isFighting } from '../things/fights.ts';
import { guard } from '../things/guard.ts';
import { subject } from '../things/names.ts';
import { isInReach } from '../things/reach.ts';
import { resetNow } from '../things/reset.ts';
import { alignScript } from '../things/scripts.ts';
import { archetypeOf, exists, isLocation, isOnFloor } from '../things/tree.ts';
import type { World } from '../things/world.ts';

function act(world: World, actor: Entity, text: string): void {
  announce(world, { kind: 'act', actor, text }, { others: `${subject(world, actor)} ${text}` });
}

/** Brings back whatever of the actor's zone is out of play and has one of these words as its ref or alias. */
function reset(world: World, actor: Entity, text: string): void {
  const [zone, words] = [zoneOf(archetypeOf(world, actor).key), text.toUpperCase().split(/\s+/)];
  const { id } = world.components.Thing;
  const named = [...world.away].flatMap(([archetype, things]) => {
    const { key, aliases } = world.archetypes.all[archetype];
    const isNamed =
      zoneOf(key) === zone && words.some((word) => word === refOf(key) || aliases.includes(word));
    return isNamed ? [...things] : [];
  });
  for (const thing of named.sort((one, other) => id[one] - id[other])) {
    // A hook on an earlier one's return may have done away with it.
    if (exists(world, thing)) resetNow(world, thing);
  }
}

/** Commands that only a zone's scripts have. */
const scriptCommands: Readonly<Record<string, (world: World, actor: Entity, text: string) => void>> = {
  $ACT: act,
  $RESET: reset,
  SNEEZE: (world, actor) => act(world, actor, 'sneezes.'),
};

/** A script does not walk up to things: on a map, what is out of reach is left alone. */
function performNow(world: World, vocabulary: Vocabulary, context: VerbContext, step: Act): void {
  const verb = vocabulary.verbOf(step);
  const approach = verb.approach?.(context, step);
  if (
    approach &&
    (approach.kind !== 'thing' || !isInReach(world, context.actor, approach.thing, approach.toLift))
  )
    return;
  let outcome = verb.perform(context, step);
  while (outcome.kind === 'later') outcome = outcome.run(world);
}

function runCommand(world: World, vocabulary: Vocabulary, actor: Entity, line: string): void {
  const [word] = line.split(/\s/, 1);
  const scriptCommand = scriptCommands[word.toUpperCase()];
  if (scriptCommand) {
    scriptCommand(world, actor, line.slice(word.length).trim());
    return;
  }
  const order = vocabulary.interpretLine(line);
  if (isRefusal(order) || isLocation(world, actor)) return;
  const context = { world, actor, effects: new ActorEffects(world, actor) };
  for (const step of stepsOf(context, order)) {
    if (!isRefusal(step) && isOnFloor(world, actor)) performNow(world, vocabulary, context, step);
  }
}

/** Runs one of a thing's `OnAction` commands, under the rules that a player's would meet. A fighter's wait. */
export function runScript(world: World, vocabulary: Vocabulary, actor: Entity): void {
  const { onAction, key } = archetypeOf(world, actor);
  const canAct = (isOnFloor(world, actor) || isLocation(world, actor)) && !isFighting(world, actor);
  if (canAct && onAction.length > 0) {
    guard(world, `${key}.OnAction`, () => runCommand(world, vocabulary, actor, world.random.pick(onAction)));
  }
  alignScript(world, actor);
}
