import type { Entity } from '../ecs/columns.ts';
import type { Answer, Context, MethodArguments, MethodName, ObjectType } from '../world/methods/methods.ts';
import { objectType } from '../world/methods/methods.ts';
import type { World } from '../world/public-world.ts';
import { coreOf } from '../world/public-world.ts';
import type { CoreWorld } from '../world/world.ts';

type CoreContext<Name extends MethodName> = Omit<Context<Name>, 'world'> & { readonly world: CoreWorld };

type CoreMethods = {
  readonly [Name in MethodName]?: (
    context: CoreContext<Name>,
    thing: Entity,
    ...rest: MethodArguments[Name]
  ) => Answer<Name>;
};

type AnyMethod = (
  context: { world: unknown },
  thing: Entity,
  first: unknown,
  second: unknown,
  third: unknown,
) => unknown;

function withCoreWorld(method: AnyMethod): AnyMethod {
  return (context, thing, first, second, third) => {
    const { world } = context;
    context.world = coreOf(world as World);
    try {
      return method(context, thing, first, second, third);
    } finally {
      // A game's method that has called this one goes on with the same context.
      context.world = world;
    }
  };
}

/** An object type whose methods are handed the core's own world. */
export function coreType(
  name: string,
  { impliedBy, ...methods }: CoreMethods & Pick<ObjectType, 'impliedBy'>,
): ObjectType {
  const wrapped = Object.entries(methods).map(([method, run]) => [method, withCoreWorld(run as AnyMethod)]);
  return objectType(name, { impliedBy, ...Object.fromEntries(wrapped) });
}

export type CoreCarryContext = Pick<CoreContext<'get'>, 'world' | 'effects'>;
