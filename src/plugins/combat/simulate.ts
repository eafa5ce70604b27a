import type { Behaviour, SimulatedPlayer, Steps } from '../../core.ts';

const MOST_TICKS_FIGHTING = 120;

/** Attacks, stays for a while, and then looks for a corpse to loot. */
function* fight(player: SimulatedPlayer): Steps {
  const foe = player.near(player.seen('attack'));
  if (!foe || !(yield player.doTo('attack', foe))?.ok) return;
  const isThere = (): boolean => player.seen().some(({ id }) => id === foe.id);
  for (let ticks = player.random.below(MOST_TICKS_FIGHTING); ticks > 0 && isThere(); ticks--) yield;
  yield* player.play('useContainer');
}

export const simulate: Behaviour[] = [{ weight: 1, play: fight }];
