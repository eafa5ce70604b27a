import { NONE } from '../../ecs/columns.ts';
import type { CoreWorld } from '../world.ts';

/** Keeps `Awake` on the NPCs that some player could see, so that systems over it pass by the rest at no cost. */
export function wakeNpcs({ shipped: { Awake }, entities, watch, floor }: CoreWorld): void {
  const { first, next, cellOf } = floor.npcs;
  for (const npc of entities.query([Awake])) {
    if (Awake.stays[npc] === 0 && !watch.isWatched(cellOf[npc])) entities.detach(npc, Awake);
  }
  for (const cell of watch.watched) {
    for (let npc = first[cell]; npc !== NONE; npc = next[npc])
      if (Awake.has[npc] === 0) entities.attach(npc, Awake);
  }
}
