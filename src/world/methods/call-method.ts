import type { Entity } from '../../ecs/columns.ts';
import { alignFloor } from '../locations/floor.ts';
import { managed } from '../managed.ts';
import type { CoreWorld } from '../world.ts';
import { callHandler, traced } from './calls.ts';
import { askGuards } from './guards.ts';
import type { MethodTable } from './method-tables.ts';
import type { ActContext, Answer, MethodArguments, MethodName } from './methods.ts';
import { later, type Outcome, unhandled } from './outcome.ts';

type AnyAnswer = Outcome | string;
type AnyMethod = (context: object, ...given: unknown[]) => AnyAnswer | undefined;
type AnyFallback = (...changed: unknown[]) => AnyAnswer;

export function actContext({ calls, public: world }: CoreWorld, actor: Entity): ActContext {
  const { exchange, become } = calls.boundary;
  return {
    world,
    waited: calls.waited,
    exchange: (deal) => exchange(world, actor, deal),
    become: (thing, ref) => become(world, thing, ref),
  };
}

function contextFor(
  world: CoreWorld,
  name: MethodName,
  given: readonly unknown[],
  fallback: AnyFallback,
): object {
  if (name === 'describe') return { world: world.public, fallback };
  if (name === 'get' || name === 'drop')
    return {
      world: world.public,
      fallback,
      effects: world.calls.boundary.effectsFor(world, given[1] as Entity),
    };
  const first = world.extensions.methodParameters.get(name)?.[0];
  const hasActor = first === 'actor' || first === 'mover';
  return { fallback, ...actContext(world, given[hasActor ? 1 : 0] as Entity) };
}

/** Only `get` and `drop` run while players move. For any other method, later is now. */
function settled(world: CoreWorld, name: MethodName, answer: AnyAnswer | undefined): AnyAnswer {
  const { boundary, isCut } = world.calls;
  // A chain that was cut has been reported, and its refusal may come back through `fallback`.
  if (name === 'describe') return isCut ? unhandled : boundary.checkedDescription(answer);
  const outcome = boundary.checkedOutcome(answer as Outcome | undefined);
  return outcome.kind === 'later' && name !== 'get' && name !== 'drop' ? outcome.run(world) : outcome;
}

function search(
  world: CoreWorld,
  tables: readonly MethodTable[],
  first: number,
  name: MethodName,
  given: unknown[],
): AnyAnswer {
  let index = first;
  while (index < tables.length && !tables[index].methods[name]) index++;
  return index < tables.length ? tryTable(world, tables, index, name, given) : unhandled;
}

const labels = new WeakMap<MethodTable, Record<string, string>>();

/** Each is joined once, since the tracer would have to hash a new string at every call. */
function labelOf(table: MethodTable, name: MethodName): string {
  const known = labels.get(table) ?? Object.create(null);
  if (known[name]) return known[name];
  known[name] = `${table.label}.${name}`;
  labels.set(table, known);
  return known[name];
}

function tryTable(
  world: CoreWorld,
  tables: readonly MethodTable[],
  index: number,
  name: MethodName,
  given: unknown[],
): AnyAnswer {
  const method = tables[index].methods[name] as AnyMethod;
  let hasFallenBack = false;
  const context = contextFor(world, name, given, (...changed) => {
    const passed = Object.assign([...given], changed);
    if (changed.length > 0) world.calls.boundary.checkMethodArguments('fallback', world.public, name, passed);
    hasFallenBack = true;
    return search(world, tables, index + 1, name, passed);
  });
  const label = labelOf(tables[index], name);
  const thing = given[0] as Entity;
  const answer = callHandler(world, label, thing, () => settled(world, name, method(context, ...given)));
  if (typeof answer !== 'string' && answer.kind === 'later')
    return later((whole) => traced(whole.calls, label, thing, () => answer.run(whole)));
  const isPassedOn = typeof answer !== 'string' && (answer.kind === 'unhandled' || name === 'describe');
  return isPassedOn && !hasFallenBack ? search(world, tables, index + 1, name, given) : answer;
}

/** The dispatcher: every method call goes through here. After the guards, the first answer that is not `unhandled` stands. */
export function callMethod<Name extends MethodName>(
  world: CoreWorld,
  name: Name,
  ...given: [thing: Entity, ...rest: MethodArguments[Name]]
): Answer<Name> {
  const refusal = askGuards(world, name as 'apply', ...(given as unknown as [Entity, Entity]));
  const answer = refusal ?? search(world, world.methods.of(world, given[0]), 0, name, given);
  return (name === 'describe' && typeof answer !== 'string' ? '' : answer) as Answer<Name>;
}

/** Gives one object the table of that name in the game's `hooks.objects`. The empty name takes it away. */
export function attachMethods(world: CoreWorld, thing: Entity, name: string): void {
  managed(world).Thing.methods.set(thing, world.texts.intern(name));
  alignFloor(world, thing);
}
