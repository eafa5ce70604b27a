import { type Entity, NONE } from '../ecs/columns.ts';
import { describeValue } from '../problems/describe-value.ts';
import * as commands from '../types/common/call-unless-vetoed.ts';
import { archetypeOf, exists, isOnFloor } from '../world/containment/tree.ts';
import { isUnitless } from '../world/containment/unitless.ts';
import { isStunned } from '../world/hindrances.ts';
import * as dispatcher from '../world/methods/call-method.ts';
import { callHandler, callSafely, undoDealsFrom } from '../world/methods/calls.ts';
import * as guards from '../world/methods/guards.ts';
import type { Answer, MethodArguments, MethodName, ObjectType } from '../world/methods/methods.ts';
import * as methods from '../world/methods/methods.ts';
import { coreMethods } from '../world/methods/methods.ts';
import type { Outcome, Refusal } from '../world/methods/outcome.ts';
import { refused, unhandled } from '../world/methods/outcome.ts';
import type { World, WorldView } from '../world/public-world.ts';
import { coreOf } from '../world/public-world.ts';
import {
  badArgument,
  checkEntity,
  checkFunction,
  checkName,
  checkNumber,
  checkObject,
  checkText,
  checkThing,
  checkWorld,
} from './checks/arguments.ts';
import { checkedOutcome } from './outcomes.ts';

function checkArgument(call: string, world: World, name: string, value: unknown): void {
  if (name === 'amount') checkNumber(call, name, value);
  else if (name === 'timer' || name === 'text') checkText(call, name, value);
  else if (!/^is[A-Z]/.test(name))
    checkEntity(call, world, name, name.endsWith('?') ? (value ?? NONE) : value);
  else if (typeof value !== 'boolean') badArgument(call, name, 'true or false', value);
}

/** `given` is the thing, and then the method's own arguments. */
export function checkMethodArguments(
  call: string,
  world: World,
  name: MethodName,
  given: readonly unknown[],
): void {
  checkEntity(call, world, 'thing', given[0]);
  const names =
    coreOf(world).extensions.methodParameters.get(name) ?? badArgument(call, 'name', "a method's name", name);
  for (let index = 0; index < names.length; index++)
    checkArgument(call, world, names[index], given[index + 1]);
}

/** Calls a method through the thing's tables. The first answer that is not `unhandled` stands. */
export function callMethod<Name extends MethodName>(
  world: World,
  name: Name,
  ...given: [thing: Entity, ...rest: MethodArguments[Name]]
): Answer<Name> {
  checkMethodArguments('callMethod', world, name, given);
  if (!archetypeOf(coreOf(world), given[0]))
    return (name === 'describe' ? '' : refused('gone')) as Answer<Name>;
  return dispatcher.callMethod(coreOf(world), name, ...given);
}

/** Gives one object the table of that name in the game's `hooks.objects`. The empty name takes it away. */
export function attachMethods(world: World, thing: Entity, name: string): void {
  checkEntity('attachMethods', world, 'thing', thing);
  checkName('attachMethods', 'name', name);
  if (name !== '' && !coreOf(world).methods.hasObjectTable(name))
    throw new RangeError(`hooks.objects has no "${name}".`);
  if (exists(coreOf(world), thing)) dispatcher.attachMethods(coreOf(world), thing, name);
}

/** Makes a type from its methods, and perhaps a `fallback` type and an `impliedBy` test. */
export function objectType(name: string, definition: Omit<ObjectType, 'name'> = {}): ObjectType {
  checkName('objectType', 'name', name);
  checkObject('objectType', 'definition', definition);
  for (const [key, value] of Object.entries(definition)) {
    if (value !== undefined && (key === 'impliedBy' || Object.hasOwn(coreMethods, key)))
      checkFunction('objectType', key, value);
  }
  const { fallback } = definition;
  if (fallback !== undefined && typeof fallback?.name !== 'string')
    badArgument('objectType', 'fallback', 'an object type', fallback);
  return methods.objectType(name, definition);
}

/** Calls a method that takes only an actor, unless the thing's `Veto` has that method's name. */
export function callUnlessVetoed(world: World, name: MethodName, thing: Entity, actor: Entity): Outcome {
  checkMethodArguments('callUnlessVetoed', world, name, [thing, actor]);
  if (name === 'describe') badArgument('callUnlessVetoed', 'name', 'a method that acts', name);
  return exists(coreOf(world), thing)
    ? commands.callUnlessVetoed(coreOf(world), name, thing, actor)
    : refused('gone');
}

/** Whether its type or its hooks have this method, beside what every thing has. */
export function hasMethod(world: WorldView, thing: Entity, name: MethodName): boolean {
  checkThing('hasMethod', world, 'thing', thing);
  checkName('hasMethod', 'name', name);
  return coreOf(world).methods.overrides(coreOf(world), thing, name);
}

/** The first refusal of any plugin's guard on a method or a question. */
export function askGuards<Name extends guards.GuardName>(
  world: WorldView,
  name: Name,
  ...given: guards.ArgumentsOfGuard<Name>
): Refusal | undefined {
  checkEntity('askGuards', world, 'thing', given[0]);
  checkName('askGuards', 'name', name);
  return guards.askGuards(coreOf(world), name, ...given);
}

/** Calls the hook that a game or a plugin gave under `hooks[kind][name]`. It is `unhandled` if there is none. */
export function callHook(world: World, kind: string, name: string, ...things: Entity[]): Outcome {
  checkWorld('callHook', world);
  checkName('callHook', 'kind', kind);
  checkName('callHook', 'name', name);
  for (const thing of things) checkEntity('callHook', world, 'each of things', thing);
  const core = coreOf(world);
  const hook = core.extensions.namedHooks.get(`${kind}.${name}`)?.at(-1);
  return hook
    ? callHandler(core, hook.label, things[0], () => checkedOutcome(hook.run(core.public, ...things)))
    : unhandled;
}

/** Lets each plugin's `hooks[kind][name]` in turn change a number, given after the things. A slip changes nothing. */
export function adjustByHook(
  world: World,
  kind: string,
  name: string,
  amount: number,
  ...things: Entity[]
): number {
  checkWorld('adjustByHook', world);
  checkName('adjustByHook', 'kind', kind);
  checkName('adjustByHook', 'name', name);
  checkNumber('adjustByHook', 'amount', amount);
  for (const thing of things) checkEntity('adjustByHook', world, 'each of things', thing);
  const core = coreOf(world);
  let result = amount;
  for (const hook of core.extensions.namedHooks.get(`${kind}.${name}`) ?? []) {
    const adjusted = callHandler(core, hook.label, things[0], () => {
      const answer: unknown = hook.run(core.public, ...things, result) ?? result;
      if (Number.isFinite(answer) || answer instanceof Promise) return answer;
      throw new TypeError(`It must answer with a number, not ${describeValue(answer)}.`);
    });
    if (typeof adjusted === 'number') result = adjusted;
  }
  return result;
}

/** Runs some steps. If they answer with a refusal or throw, their exchanges are undone. */
export function attempt(world: World, run: () => Outcome): Outcome {
  checkWorld('attempt', world);
  checkFunction('attempt', 'run', run);
  const core = coreOf(world);
  const dealsBefore = core.calls.openDeals.length;
  return callSafely(core, 'attempt', () => {
    const outcome = checkedOutcome(run());
    if (outcome.kind === 'refused') undoDealsFrom(core.calls, dealsBefore);
    return outcome;
  });
}

/** A thing on the floor that is no player carries out a command, under the rules that a player's would meet. */
export function runCommand(world: World, actor: Entity, line: string): void {
  checkEntity('runCommand', world, 'actor', actor);
  checkText('runCommand', 'line', line);
  if (coreOf(world).components.Player.has[actor] === 1)
    badArgument('runCommand', 'actor', 'a thing that is no player', actor);
  const core = coreOf(world);
  if (isOnFloor(core, actor) && !isUnitless(core, actor) && !isStunned(core, actor))
    callSafely(core, 'runCommand', () => core.verbs.runLine(actor, line));
}
