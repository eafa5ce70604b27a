import type { Instancing } from '../../content/archetype.ts';
import type { Entity } from '../../ecs/columns.ts';
import { describeValue } from '../../problems/describe-value.ts';
import { LONGEST_TEXT } from '../../problems/limits.ts';
import { zoneOf } from '../archetypes.ts';
import { callHandler } from '../methods/calls.ts';
import { type Refusal, refused } from '../methods/outcome.ts';
import { instanceSentences } from '../text/core-sentences/instances.ts';
import { setValues } from '../values/values.ts';
import type { CoreLocation, CoreWorld } from '../world.ts';
import { type Instance, instanceOf, instancingOf, isTemplate } from './instances.ts';
import { ownerKeyOf } from './left-behind.ts';
import { openInstance } from './open.ts';

/** The key of the copy that a player's party shares, or the player whose own copy that is. */
function partyOf(world: CoreWorld, player: Entity, zone: string, kept: boolean): string | Entity {
  const hook = world.extensions.partyOf;
  if (!hook) return player;
  const answer = callHandler(world, hook.label, player, () => {
    const given = hook.run(world.public, player, { zone, kept });
    if (typeof given === 'number' && world.components.Player.has[given] === 1) return given;
    if (given === undefined || (typeof given === 'string' && given.length <= LONGEST_TEXT)) return given;
    throw new TypeError(
      `It must answer with a player or a string of at most ${LONGEST_TEXT} characters, not ${describeValue(given)}.`,
    );
  });
  return typeof answer === 'number' || (typeof answer === 'string' && answer !== '') ? answer : player;
}

/** The key of the copy of a zone that a player would enter. */
function claimOf(
  world: CoreWorld,
  player: Entity,
  zone: string,
  { per, kept }: Instancing,
): { key: string; kept: boolean; isGuests?: true } {
  const owner = per === 'party' ? partyOf(world, player, zone, kept) : player;
  if (typeof owner === 'string') return { key: owner, kept };
  const key = ownerKeyOf(world, owner);
  return world.components.Player.guest[owner] === 1 ? { key, kept: false, isGuests: true } : { key, kept };
}

/** Whether a character may log in there. Where the zone says whose each copy is, it must still be theirs. */
export function mayReturnTo(
  world: CoreWorld,
  player: Entity,
  { zone, key }: Pick<Instance, 'zone' | 'key'>,
): boolean {
  const instancing = instancingOf(world, zone);
  return !instancing || claimOf(world, player, zone, instancing).key === key;
}

function copyFor(world: CoreWorld, creature: Entity, { archetype }: CoreLocation): CoreLocation | Refusal {
  const around = instanceOf(world, creature)?.locationsByKey.get(archetype.key);
  if (around) return around;
  if (world.components.Player.has[creature] === 0) return refused('blocked');
  const zone = zoneOf(archetype.key);
  const { key, kept, isGuests } = claimOf(
    world,
    creature,
    zone,
    archetype.location?.instancing as Instancing,
  );
  const copy = openInstance(world, zone, key, kept)?.locationsByKey.get(archetype.key);
  if (copy && isGuests) setValues(world, copy.entity, world.shipped.InstanceState, { guest: true });
  return copy ?? refused('world-full', instanceSentences.full(world));
}

/** Where a creature that heads for a location ends up: for a zone with `Instance`, in its own copy. */
export function arrivalFor(
  world: CoreWorld,
  creature: Entity,
  location: CoreLocation,
): CoreLocation | Refusal {
  const arrival = isTemplate(location) ? copyFor(world, creature, location) : location;
  return 'entity' in arrival && arrival.instance?.isClosed
    ? refused('gone', instanceSentences.closed(world))
    : arrival;
}
