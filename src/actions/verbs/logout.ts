import { done, later, refused } from '../../things/outcome.ts';
import type { Player } from '../../things/players.ts';
import { ticksFor } from '../../things/timers.ts';
import type { WorldView } from '../../things/world.ts';
import { actOf, type Verb } from '../verb.ts';

export function wasHitLately(world: WorldView, player: Player): boolean {
  return world.tick - player.lastHitTick < ticksFor(world, world.rules.combatLogoutMs);
}

export const logout: Verb = {
  words: ['quit', 'logout'],
  usage: 'quit',
  parse: () => [actOf('logout')],

  /** The reply waits until the character has been saved. */
  perform: ({ actor }) =>
    later((world) => {
      const player = world.players.of(actor);
      if (!player) return refused('not-a-player');
      if (wasHitLately(world, player))
        return refused('in-combat', "You can't leave so soon after being hit.");
      player.leave(player.answering);
      return done;
    }),
};
