import { type Entity, NONE } from '../../ecs/columns.ts';
import { tell } from '../../world/events/events.ts';
import { adminSentences } from '../../world/text/core-sentences/admin.ts';
import type { CoreWorld } from '../../world/world.ts';

/** The player whose pack or vault a thing is in, at any depth, or none. */
export function playerAround({ components: { Player, Locate } }: CoreWorld, thing: Entity): Entity {
  let holder = Locate.parent[thing];
  while (holder !== NONE && Player.has[holder] === 0) holder = Locate.parent[holder];
  return holder;
}

/** Tells those who lost and gained things by an edit. Either may be none. */
export function tellOfHandover(world: CoreWorld, things: string, loser: Entity, gainer: Entity): void {
  if (loser === gainer) return;
  tell(world, loser, adminSentences.taken(world, { things }));
  tell(world, gainer, adminSentences.given(world, { things }));
}
