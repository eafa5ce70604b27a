import type { Entity } from '../../ecs/columns.ts';
import { tell } from '../../world/events/events.ts';
import { adminSentences } from '../../world/text/core-sentences/admin.ts';
import type { CoreWorld } from '../../world/world.ts';

/** Tells those who lost and gained things by an edit. Either may be none. */
export function tellOfHandover(world: CoreWorld, things: string, loser: Entity, gainer: Entity): void {
  if (loser === gainer) return;
  tell(world, loser, adminSentences.taken(world, { things }));
  tell(world, gainer, adminSentences.given(world, { things }));
}
