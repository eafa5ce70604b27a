import { type Entity, NONE } from '../../ecs/columns.ts';
import type { GivenValues } from '../../ecs/component.ts';
import type { Events } from '../../ecs/generated.ts';
import { checkSize } from '../../ecs/schemas/check-size.ts';
import { didYouMean } from '../../problems/problems.ts';
import { copyOfValue, isCompound } from '../../protocol/field-values.ts';
import type { Values } from '../../protocol/layouts.ts';
import { type Cell, NO_CELL } from '../../space/cells.ts';
import { cellOf, isOnFloor } from '../containment/tree.ts';
import { canSee } from '../locations/floor.ts';
import { checkFields } from '../values/field-checks.ts';
import type { CoreView, CoreWorld } from '../world.ts';

// biome-ignore format: one line for each family
export const coreEventKinds = [
  'login', 'logout', 'exit', 'enter', 'teleport',
  'get', 'drop', 'put', 'take', 'junk', 'reset', 'cleanup',
  'hold', 'wear', 'wield', 'remove', 'use', 'read', 'open', 'close', 'dismiss',
  'say', 'tell', 'whisper', 'shout',
] as const;

/** Plugins add theirs to this. */
export interface EventKinds extends Record<(typeof coreEventKinds)[number], true> {}

export type EventKind = keyof EventKinds;

/** One entry of the stream that players' messages, a game's hooks and the metrics all come from. */
export interface WorldEvent {
  readonly kind: EventKind;
  /** Absent when the world itself acts. */
  readonly actor?: Entity;
  /** The creature or container that it was done to. */
  readonly target?: Entity;
  readonly thing?: Entity;
  /** Units moved, damage done or price paid. */
  readonly amount?: number;
  /** What was said or chosen. */
  readonly text?: string;
}

/** An event on its way to all who see a cell. */
export interface PublicEvent {
  readonly cell: Cell;
  readonly actor: Entity;
  readonly target: Entity;
  /** The name of its layout. */
  readonly name: string;
  readonly values: Values;
  readonly sentence: string;
}

export interface Wording {
  readonly actor?: string;
  readonly target?: string;
  readonly others?: string;
  /** For a client to animate. */
  readonly shown?: { readonly name: keyof Events; readonly values?: Values };
}

const NO_VALUES: Values = {};

/** Shows one creature a sentence, or several lines. An NPC hears nothing. */
export function tell(world: CoreWorld, creature: Entity, text: string): void {
  const player = world.players.of(creature);
  if (player && text !== '') player.outbox.addLine({ text, request: player.answering });
}

/** Tells the actor, the target and the onlookers, each in their own words, and then the game's hooks. */
export function announce(world: CoreWorld, event: WorldEvent, wording: Wording = {}): void {
  const { actor = NONE, target = NONE, thing = NONE } = event;
  world.events.push(event);
  if (wording.actor) tell(world, actor, wording.actor);
  if (wording.target) tell(world, target, wording.target);
  if (wording.others || wording.shown) showAt(world, cellOf(world, actor || thing), event, wording);
}

/** The onlookers' part alone. */
export function showAt(
  world: CoreWorld,
  cell: Cell,
  event: Omit<WorldEvent, 'kind'>,
  { others, shown }: Wording,
): void {
  if (cell === NO_CELL) return;
  world.publicEvents.push({
    cell,
    actor: event.actor ?? NONE,
    target: event.target ?? NONE,
    name: shown?.name ?? 'narration',
    values: shown?.values ?? NO_VALUES,
    sentence: others ?? '',
  });
}

/** Shows a sentence to all who see a thing, except the thing itself. */
export function narrate(world: CoreWorld, near: Entity, text: string): void {
  showAt(world, cellOf(world, near), { actor: near }, { others: text });
}

/** The values of one of the schemas' events, with the defaults filled in. It throws if any does not fit. */
export function wholeEvent(world: CoreView, name: string, values: object | undefined): Values {
  const { events } = world.content.schemas;
  const schema = events.find((event) => event.name === name);
  if (!schema)
    throw new RangeError(
      `No event is called "${name}". ${
        didYouMean(
          String(name),
          events.map((event) => event.name),
        ) ?? ''
      }`,
    );
  const whole = Object.fromEntries(schema.fields.map((field) => [field.name, field.default]));
  const complaint = checkFields(schema.fields, Object.assign(whole, values));
  if (complaint) throw new RangeError(`In the event "${name}", ${complaint}`);
  // Lists are copied, as the event is packed only when the tick ends.
  for (const field of schema.fields) whole[field.name] = copyOfValue(field, whole[field.name]);
  const excess = schema.fields.some(isCompound) && checkSize(schema.fields, whole);
  if (excess) throw new RangeError(`The event "${name}" ${excess}.`);
  return whole;
}

/** One player, who is told that it is `actor`'s doing or else their own. Or all who see a thing. */
export type Audience = ({ readonly to: Entity; readonly actor?: Entity } | { readonly near: Entity }) & {
  /** Whom or what it was done to. */
  readonly target?: Entity;
  /** For a client that does not know the event. Everyone in the audience is shown it. */
  readonly sentence?: string;
};

/** Sends one of the game's own events to one player, or to all who see a thing. */
export function emit<Name extends keyof Events>(
  world: CoreWorld,
  name: Name,
  values: GivenValues<Events[Name]>,
  audience: Audience,
): void {
  const whole = wholeEvent(world, name, values);
  const { target = NONE, sentence = '' } = audience;

  if ('near' in audience) {
    const { near } = audience;
    showAt(
      world,
      cellOf(world, near),
      { actor: near, target },
      { others: sentence, shown: { name, values: whole } },
    );
    // Clients leave the onlookers' sentence out for the two whom an event is about.
    tell(world, near, sentence);
    if (target !== near && isOnFloor(world, near) && isOnFloor(world, target) && canSee(world, target, near))
      tell(world, target, sentence);
  } else {
    const { id } = world.components.Thing;
    const actor = id[audience.actor ?? audience.to];
    world.players
      .of(audience.to)
      ?.outbox.addNotice({ name, actor, target: id[target], sentence, values: whole });
    tell(world, audience.to, sentence);
  }
}
