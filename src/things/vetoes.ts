import type { Entity } from '../ecs/columns.ts';
import { type Refusal, refused } from './outcome.ts';
import { archetypeOf } from './tree.ts';
import type { WorldView } from './world.ts';

/** The refusal that a thing's record gives for a command, in upper case. */
export function vetoOf(world: WorldView, thing: Entity, command: string): Refusal | undefined {
  const text = archetypeOf(world, thing).vetoes[command];
  return text ? refused('vetoed', text) : undefined;
}

/** A request can name a thing deep in a bag. Acting on it there takes it out, and the bag may veto that. */
export function vetoUnpacking(world: WorldView, thing: Entity, carrier: Entity): Refusal | undefined {
  const holder = world.components.Locate.parent[thing];
  return holder === carrier ? undefined : (vetoOf(world, holder, 'TAKEOUT') ?? vetoOf(world, thing, 'TAKE'));
}
