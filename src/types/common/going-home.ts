import type { Entity } from '../../ecs/columns.ts';
import { type Refusal, refused } from '../../world/methods/outcome.ts';
import { goingHomeWith } from '../../world/resets/home.ts';
import { listOf, raised, theName } from '../../world/text/names.ts';
import type { CoreView } from '../../world/world.ts';

export function goingHomeLine(world: CoreView, things: readonly Entity[]): string {
  if (things.length === 0) return '';
  const names = raised(listOf(things.map((thing) => theName(world, thing))));
  return `${names} will go home when you leave this world, and can't be banked or traded.`;
}

/** What someone who has just taken a thing must know about it and its contents, or ''. */
export function warnOfGoingHome(world: CoreView, thing: Entity): string {
  return goingHomeLine(world, goingHomeWith(world, thing));
}

export function refuseGoingHome(world: CoreView, thing: Entity): Refusal | undefined {
  const warning = warnOfGoingHome(world, thing);
  return warning === '' ? undefined : refused('goes-home', warning);
}
