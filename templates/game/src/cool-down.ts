import { query, tell, type World } from 'tickwright';

const EVERY_MS = 5000;

/** A system runs once a tick. It just writes to arrays: the engine finds what to save and to send. */
export function coolDown(world: World): void {
  if (world.tick % Math.ceil(EVERY_MS / world.rules.tickMs) !== 0) return;
  const { Warmth } = world.components;

  for (const traveller of query(world, [Warmth])) {
    if (Warmth.level[traveller] === 0) continue;
    Warmth.level[traveller]--;
    if (Warmth.level[traveller] === 0) tell(world, traveller, 'You shiver. Try "use fire".');
  }
}
