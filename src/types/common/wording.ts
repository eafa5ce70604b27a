import type { Entity } from '../../ecs/columns.ts';
import { announce, type Wording, type WorldEvent } from '../../world/events/events.ts';
import { thingSentences } from '../../world/text/core-sentences/things.ts';
import { theName } from '../../world/text/names.ts';
import type { CoreView, CoreWorld } from '../../world/world.ts';

/** For each kind of act, the actor's sentence and the onlookers'. */
const acts = {
  get: [thingSentences.youGet, thingSentences.gets],
  drop: [thingSentences.youDrop, thingSentences.drops],
  junk: [thingSentences.youJunk, thingSentences.junks],
  put: [thingSentences.youPut, thingSentences.puts],
  take: [thingSentences.youTake, thingSentences.takes],
  open: [thingSentences.youOpen, thingSentences.opens],
  close: [thingSentences.youClose, thingSentences.closes],
  hold: [thingSentences.youHold, thingSentences.holds],
  wear: [thingSentences.youWear, thingSentences.wears],
  wield: [thingSentences.youWield, thingSentences.wields],
  remove: [thingSentences.youRemove, thingSentences.removes],
} as const;

type ActKind = keyof typeof acts;

/** "You open the gate." and "Ada opens the gate." `thing` and `container` are names. */
export function actWording(
  world: CoreView,
  actor: Entity,
  kind: ActKind,
  thing: string,
  container = '',
): Wording {
  const [own, seen] = acts[kind];
  const values = { who: theName(world, actor), thing, container };
  return { actor: own(world, values), others: seen(world, values) };
}

export function announceAct(
  world: CoreWorld,
  event: WorldEvent & { kind: ActKind; actor: Entity },
  thing: string,
  container?: string,
): void {
  announce(world, event, actWording(world, event.actor, event.kind, thing, container));
}
