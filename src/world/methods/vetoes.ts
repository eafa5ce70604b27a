import { type Entity, NONE } from '../../ecs/columns.ts';
import { archetypeOf, isLocation } from '../containment/tree.ts';
import type { CoreView } from '../world.ts';
import { type Refusal, refused } from './outcome.ts';

/** The refusal that a thing's record gives for a command, in upper case. */
export function vetoOf(world: CoreView, thing: Entity, command: string): Refusal | undefined {
  const text = archetypeOf(world, thing).vetoes[command];
  return text ? refused('vetoed', text) : undefined;
}

/** A request can name a thing deep in a pack. Each bag that it must reach through has its say. */
export function vetoOfBagsAround(
  world: CoreView,
  thing: Entity,
  command: 'PUTIN' | 'TAKEOUT',
): Refusal | undefined {
  const { Locate, Creature } = world.components;
  const bag = Locate.parent[thing];
  if (bag === NONE || isLocation(world, bag) || Creature.has[bag] === 1) return undefined;
  return vetoOfBagsAround(world, bag, command) ?? vetoOf(world, bag, command);
}
