import type { Entity } from '../ecs/columns.ts';
import type { Events } from '../ecs/generated.ts';
import * as events from '../things/events.ts';
import type { World } from '../things/world.ts';
import { checkEntity, checkName, checkObject, checkText, checkWorld } from './arguments.ts';

/** Shows one creature a sentence, or several lines. An NPC hears nothing. */
export function tell(world: World, creature: Entity, text: string): void {
  checkEntity('tell', world, 'creature', creature);
  checkText('tell', 'text', text);
  events.tell(world, creature, text);
}

/** Shows a sentence to all who see a thing, except the thing itself. */
export function narrate(world: World, thing: Entity, text: string): void {
  checkEntity('narrate', world, 'thing', thing);
  checkText('narrate', 'text', text);
  events.narrate(world, thing, text);
}

/** Sends one of the game's own events to one player, or to all who see a thing. */
export function emit<Name extends keyof Events>(
  world: World,
  name: Name,
  values: Partial<Events[Name]>,
  audience: { readonly to: Entity } | { readonly near: Entity },
): void {
  checkWorld('emit', world);
  checkName('emit', 'name', name);
  if (values !== undefined) checkObject('emit', 'values', values);
  checkObject('emit', 'audience', audience, '{ to } or { near }');
  if ('near' in audience) checkEntity('emit', world, 'audience.near', audience.near);
  else checkEntity('emit', world, 'audience.to', audience.to);
  events.emit(world, name, values, audience);
}
