import type { Entity } from '../ecs/columns.ts';
import { NONE } from '../ecs/columns.ts';
import type { GivenValues } from '../ecs/component.ts';
import type { Events } from '../ecs/generated.ts';
import { exists } from '../world/containment/tree.ts';
import type { Wording, WorldEvent } from '../world/events/events.ts';
import * as events from '../world/events/events.ts';
import * as unread from '../world/events/unread.ts';
import type { World, WorldView } from '../world/public-world.ts';
import { coreOf } from '../world/public-world.ts';
import {
  badArgument,
  checkEntity,
  checkName,
  checkNumber,
  checkObject,
  checkText,
  checkWorld,
} from './checks/arguments.ts';

/** Shows one creature a sentence, or several lines. An NPC hears nothing. */
export function tell(world: World, creature: Entity, text: string): void {
  checkEntity('tell', world, 'creature', creature);
  checkText('tell', 'text', text);
  events.tell(coreOf(world), creature, text);
}

/** Shows a sentence to all who see a thing, except the thing itself. */
export function narrate(world: World, thing: Entity, text: string): void {
  checkEntity('narrate', world, 'thing', thing);
  checkText('narrate', 'text', text);
  events.narrate(coreOf(world), thing, text);
}

/** Sends one of the game's own events to one player, or to all who see a thing. */
export function emit<Name extends keyof Events>(
  world: World,
  name: Name,
  values: GivenValues<Events[Name]>,
  audience: events.Audience,
  options?: { readonly shipped?: boolean },
): void {
  checkWorld('emit', world);
  checkName('emit', 'name', name);
  if (values !== undefined) checkObject('emit', 'values', values);
  checkObject('emit', 'audience', audience, '{ to } or { near }');
  if ('near' in audience) checkEntity('emit', world, 'audience.near', audience.near);
  else checkEntity('emit', world, 'audience.to', audience.to);
  if ('actor' in audience) checkEntity('emit', world, 'audience.actor', audience.actor ?? NONE);
  checkEntity('emit', world, 'audience.target', audience.target ?? NONE);
  checkName('emit', 'audience.sentence', audience.sentence ?? '');
  // A plugin means its own event, even where the game has taken the name.
  const renamed = options?.shipped === true && coreOf(world).content.schemas.shadowedEvents[name];
  events.emit(coreOf(world), (renamed || name) as Name, values, audience);
}

/** Keeps a line, with the character, until its player next logs in or reconnects. */
export function tellOnReturn(world: World, player: Entity, line: string): void {
  checkEntity('tellOnReturn', world, 'player', player);
  checkName('tellOnReturn', 'line', line);
  if (coreOf(world).components.Player.has[player] === 1 && exists(coreOf(world), player))
    unread.tellOnReturn(coreOf(world), player, line);
}

/** A copy of the wording, with every value of the event that it shows. */
export function checkedAnnouncement(
  call: string,
  world: WorldView,
  event: WorldEvent,
  wording: Wording,
): Wording {
  checkWorld(call, world);
  checkObject(call, 'event', event);
  if (!coreOf(world).extensions.eventKinds.has(event.kind))
    badArgument(call, 'event.kind', 'a kind of event', event.kind);
  for (const name of ['actor', 'target', 'thing'] as const)
    checkEntity(call, world, `event.${name}`, event[name] ?? NONE);
  checkNumber(call, 'event.amount', event.amount ?? 0);
  checkText(call, 'event.text', event.text ?? '');
  checkObject(call, 'wording', wording);
  const { actor = '', target = '', others = '', shown } = wording;
  checkText(call, 'wording.actor', actor);
  checkText(call, 'wording.target', target);
  checkText(call, 'wording.others', others);
  return {
    actor,
    target,
    others,
    shown: shown && { name: shown.name, values: events.wholeEvent(coreOf(world), shown.name, shown.values) },
  };
}

/** Tells the actor, the target and the onlookers, each in their own words, and then `hooks.events`. */
export function announce(world: World, event: WorldEvent, wording: Wording = {}): void {
  const checked = checkedAnnouncement('announce', world, event, wording);
  events.announce(coreOf(world), { ...event }, checked);
}
