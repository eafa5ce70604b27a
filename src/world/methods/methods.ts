import type { Archetype } from '../../content/archetype.ts';
import type { Entity } from '../../ecs/columns.ts';
import type { World, WorldView } from '../public-world.ts';
import type { Exchange } from '../units/exchange.ts';
import type { Effects } from './effects.ts';
import type { Outcome } from './outcome.ts';

/** Each method's arguments, after the context and the object. An amount of Infinity is all. Plugins add methods. */
export interface MethodArguments {
  /** What EXAMINE shows, or LOOK for a location. */
  describe: [viewer: Entity];
  get: [actor: Entity, amount: number];
  drop: [actor: Entity, amount: number];
  put: [actor: Entity, container: Entity, amount: number];
  take: [actor: Entity, container: Entity, amount: number];
  /** Called on the container by the base type's `put` and `take`. */
  putIn: [actor: Entity, content: Entity, amount: number];
  takeOut: [actor: Entity, content: Entity, amount: number];
  junk: [actor: Entity, amount: number];
  read: [actor: Entity];
  /** USE, perhaps on something else. */
  apply: [actor: Entity, target?: Entity];
  open: [actor: Entity];
  close: [actor: Entity];

  hold: [actor: Entity];
  wear: [actor: Entity];
  wield: [actor: Entity];
  remove: [actor: Entity];

  /** One of its timers is due, and the game has no handler for that timer. */
  process: [timer: string];
  /** Something came onto its tile. A refusal sends a creature back. */
  moveOn: [mover: Entity, instigator: Entity];

  /** Called on a location when something is about to take one of its exits. A refusal keeps it there. */
  leave: [mover: Entity];
  /** Called on a location when a thing is loaded into it, or resets there. */
  stock: [thing: Entity];
}

export type MethodName = keyof MethodArguments;

/** The same at run time. A name that ends in `?` may be left out, or be `NONE`. */
export const coreMethods: Partial<Record<MethodName, readonly string[]>> = {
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
  hold: ['actor'],
  wear: ['actor'],
  wield: ['actor'],
  remove: ['actor'],
  process: ['timer'],
  moveOn: ['mover', 'instigator?'],
  leave: ['mover'],
  stock: ['thing'],
};

/** What a method's outcome may carry beside its kind, by the method's name. Plugins add to it. */
// biome-ignore lint/suspicious/noEmptyInterface: plugins add to it
export interface MethodResults {}

export type Answer<Name extends MethodName> = Name extends 'describe'
  ? string
  : Name extends keyof MethodResults
    ? Outcome & Partial<MethodResults[Name]>
    : Outcome;

/** For `describe`. */
export interface LookContext {
  readonly world: WorldView;
}

/** For `get` and `drop`, which run while players move. To do more, answer `later(…)`. */
export interface CarryContext extends LookContext {
  readonly effects: Effects;
}

/** For every other method, and for a game's own requests. */
export interface ActContext {
  readonly world: World;
  /** How many times this act has answered `wait(…)` and been called again. */
  readonly waited: number;
  /** With the actor, or with the object where nobody acts. */
  exchange(deal: Exchange): Outcome;
  become(thing: Entity, ref: string): Outcome;
}

export type Context<Name extends MethodName> = (Name extends 'describe'
  ? LookContext
  : Name extends 'get' | 'drop'
    ? CarryContext
    : ActContext) & {
  /** Calls the tables after this one. Arguments that are left out are passed on as they came. */
  fallback(thing?: Entity, ...rest: Partial<MethodArguments[Name]>): Answer<Name>;
};

export type Methods = {
  readonly [Name in MethodName]?: (
    context: Context<Name>,
    thing: Entity,
    ...rest: MethodArguments[Name]
  ) => Answer<Name>;
};

export interface ObjectType extends Methods {
  /** What a zone record says after `Type:`. */
  readonly name: string;
  /** The type to try next. The base type always comes last. */
  readonly fallback?: ObjectType;
  /** Routes go round a thing of this type that answers `moveOn`, unless its tile is their goal. */
  readonly isAvoided?: boolean;
  /** A record that passes this test has the type without saying so. */
  readonly impliedBy?: (archetype: Archetype) => boolean;
  /** Of the types that a record implies, the highest is tried first. By default it is 0. */
  readonly priority?: number;
}

export function objectType(name: string, definition: Omit<ObjectType, 'name'> = {}): ObjectType {
  return { ...definition, name: name.toLowerCase() };
}
