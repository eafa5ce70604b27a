import { askGuards } from '../../world/methods/guards.ts';
import { done, later, refused } from '../../world/methods/outcome.ts';
import { helpSentences } from '../../world/text/core-sentences/help.ts';
import { actOf, type Verb } from '../verb.ts';

export const logout: Verb = {
  words: ['quit', 'logout'],
  usage: helpSentences.logout,
  parse: () => [actOf('logout')],

  /** The reply waits until the character has been saved. */
  perform: ({ actor }) =>
    later((world) => {
      const player = world.players.of(actor);
      if (!player) return refused('not-a-player');
      const refusal = askGuards(world, 'logout', actor);
      if (refusal) return refusal;
      player.leave(player.answering);
      return done;
    }),
};
