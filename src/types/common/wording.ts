import type { Entity } from '../../ecs/columns.ts';
import { announce, type Wording, type WorldEvent } from '../../world/events/events.ts';
import { clause } from '../../world/text/grammar.ts';
import { subject } from '../../world/text/names.ts';
import type { CoreView, CoreWorld } from '../../world/world.ts';

/** "You open the gate." and "Ada opens the gate." */
export function actWording(world: CoreView, actor: Entity, verb: string, rest: string): Wording {
  const ending = verb.endsWith('s') || verb.endsWith('h') ? 'es' : 's';
  return {
    actor: `You ${verb} ${rest}.`,
    others: `${clause(subject(world, actor), verb + ending)} ${rest}.`,
  };
}

/** Announces an act whose kind is its verb. */
export function announceAct(world: CoreWorld, event: WorldEvent & { actor: Entity }, rest: string): void {
  announce(world, event, actWording(world, event.actor, event.kind, rest));
}
