import { type Entity, NONE } from '../ecs/columns.ts';
import * as dispatcher from '../things/call-method.ts';
import type { Answer, MethodArguments, MethodName, ObjectType } from '../things/methods.ts';
import * as methods from '../things/methods.ts';
import { refused } from '../things/outcome.ts';
import { archetypeOf, exists } from '../things/tree.ts';
import type { World } from '../things/world.ts';
import {
  badArgument,
  checkEntity,
  checkFunction,
  checkName,
  checkNumber,
  checkObject,
  checkText,
} from './arguments.ts';

/** A name that ends in `?` may be left out, or be `NONE`. */
const parameters: Readonly<Record<MethodName, readonly string[]>> = {
  describe: ['viewer?'],
  get: ['actor', 'amount'],
  drop: ['actor', 'amount'],
  put: ['actor', 'container', 'amount'],
  take: ['actor', 'container', 'amount'],
  putIn: ['actor', 'content', 'amount'],
  takeOut: ['actor', 'content', 'amount'],
  junk: ['actor', 'amount'],
  read: ['actor'],
  apply: ['actor', 'target?'],
  open: ['actor'],
  close: ['actor'],
  lock: ['actor'],
  unlock: ['actor'],
  hold: ['actor'],
  wear: ['actor'],
  wield: ['actor'],
  remove: ['actor'],
  talk: ['actor'],
  attack: ['actor'],
  die: ['killer?'],
  process: ['timer'],
  moveOn: ['mover', 'instigator?'],
  trigger: ['cause?', 'isPressed'],
  leave: ['mover'],
  stock: ['thing'],
};

function checkArgument(call: string, world: World, name: string, value: unknown): void {
  if (name === 'amount') checkNumber(call, name, value);
  else if (name === 'timer') checkText(call, name, value);
  else if (name !== 'isPressed') checkEntity(call, world, name, name.endsWith('?') ? (value ?? NONE) : value);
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
  if (typeof name !== 'string' || !Object.hasOwn(parameters, name))
    badArgument(call, 'name', "a method's name", name);
  const names = parameters[name];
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
  if (!archetypeOf(world, given[0])) return (name === 'describe' ? '' : refused('gone')) as Answer<Name>;
  return dispatcher.callMethod(world, name, ...given);
}

/** Gives one object the table of that name in the game's `hooks.objects`. The empty name takes it away. */
export function attachMethods(world: World, thing: Entity, name: string): void {
  checkEntity('attachMethods', world, 'thing', thing);
  checkName('attachMethods', 'name', name);
  if (name !== '' && !world.methods.hasObjectTable(name))
    throw new RangeError(`hooks.objects has no "${name}".`);
  if (exists(world, thing)) dispatcher.attachMethods(world, thing, name);
}

/** Makes a type from its methods, and perhaps a `fallback` type and an `impliedBy` test. */
export function objectType(name: string, definition: Omit<ObjectType, 'name'> = {}): ObjectType {
  checkName('objectType', 'name', name);
  checkObject('objectType', 'definition', definition);
  for (const [key, value] of Object.entries(definition)) {
    if (value !== undefined && (key === 'impliedBy' || Object.hasOwn(parameters, key)))
      checkFunction('objectType', key, value);
  }
  const { fallback } = definition;
  if (fallback !== undefined && typeof fallback?.name !== 'string')
    badArgument('objectType', 'fallback', 'an object type', fallback);
  return methods.objectType(name, definition);
}
