import type { Entity } from '../ecs/columns.ts';
import { alignFloor } from './floor.ts';
import { guard } from './guard.ts';
import { managed } from './managed.ts';
import type { Table } from './method-tables.ts';
import type { ActContext, Answer, MethodArguments, MethodName } from './methods.ts';
import { type Outcome, unhandled } from './outcome.ts';
import type { World } from './world.ts';

type AnyAnswer = Outcome | string;
type AnyMethod = (context: object, ...given: unknown[]) => AnyAnswer | undefined;
type AnyFallback = (...changed: unknown[]) => AnyAnswer;

export function actContext(world: World, actor: Entity): ActContext {
  const { exchange, become } = world.calls.boundary;
  return {
    world,
    waited: world.calls.waited,
    exchange: (deal) => exchange(world, actor, deal),
    become: (thing, ref) => become(world, thing, ref),
  };
}

function contextFor(
  world: World,
  name: MethodName,
  given: readonly unknown[],
  fallback: AnyFallback,
): object {
  if (name === 'describe') return { world, fallback };
  if (name === 'get' || name === 'drop')
    return { world, fallback, effects: world.calls.boundary.effectsFor(world, given[1] as Entity) };
  const hasActor = name !== 'process' && name !== 'trigger' && name !== 'stock' && name !== 'die';
  return { fallback, ...actContext(world, given[hasActor ? 1 : 0] as Entity) };
}

/** Only `get` and `drop` run while players move. For any other method, later is now. */
function settled(world: World, name: MethodName, answer: AnyAnswer | undefined): AnyAnswer {
  const { boundary, isCut } = world.calls;
  // A chain that was cut has been reported, and its refusal may come back through `fallback`.
  if (name === 'describe') return isCut ? unhandled : boundary.checkedDescription(answer);
  const outcome = boundary.checkedOutcome(answer as Outcome | undefined);
  return outcome.kind === 'later' && name !== 'get' && name !== 'drop' ? outcome.run(world) : outcome;
}

function search(
  world: World,
  tables: readonly Table[],
  first: number,
  name: MethodName,
  given: unknown[],
): AnyAnswer {
  let index = first;
  while (index < tables.length && !tables[index].methods[name]) index++;
  return index < tables.length ? tryTable(world, tables, index, name, given) : unhandled;
}

function tryTable(
  world: World,
  tables: readonly Table[],
  index: number,
  name: MethodName,
  given: unknown[],
): AnyAnswer {
  const method = tables[index].methods[name] as AnyMethod;
  let hasFallenBack = false;
  const context = contextFor(world, name, given, (...changed) => {
    const passed = Object.assign([...given], changed);
    if (changed.length > 0) world.calls.boundary.checkMethodArguments('fallback', world, name, passed);
    hasFallenBack = true;
    return search(world, tables, index + 1, name, passed);
  });
  const answer = guard(world, `${tables[index].name}.${name}`, () =>
    settled(world, name, method(context, ...given)),
  );
  const isPassedOn = typeof answer !== 'string' && (answer.kind === 'unhandled' || name === 'describe');
  return isPassedOn && !hasFallenBack ? search(world, tables, index + 1, name, given) : answer;
}

/** The dispatcher: every method call goes through here. The first answer that is not `unhandled` stands. */
export function callMethod<Name extends MethodName>(
  world: World,
  name: Name,
  ...given: [thing: Entity, ...rest: MethodArguments[Name]]
): Answer<Name> {
  const answer = search(world, world.methods.of(world, given[0]), 0, name, given);
  return (name === 'describe' && typeof answer !== 'string' ? '' : answer) as Answer<Name>;
}

/** Gives one object the table of that name in the game's `hooks.objects`. The empty name takes it away. */
export function attachMethods(world: World, thing: Entity, name: string): void {
  managed(world).Thing.methods[thing] = world.texts.intern(name);
  alignFloor(world, thing);
}
