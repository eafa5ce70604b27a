import { done, refused } from '../../world/methods/outcome.ts';
import { commandSentences } from '../../world/text/core-sentences/commands.ts';
import type { Verb } from '../verb.ts';
import { actOf } from '../verb.ts';

export const help: Verb = {
  words: ['help', 'commands', '?'],
  usage: '',
  isQuiet: true,
  parse: (_context, { text }) => [actOf('help', { text })],
  perform({ world, actor, effects }, { text }) {
    const found = world.verbs.helpFor(actor).filter((line) => line.includes(text.toLowerCase()));
    if (found.length === 0) return refused('not-found', commandSentences.noHelp(world));
    effects.tell(found.join('\n'));
    return done;
  },
};
