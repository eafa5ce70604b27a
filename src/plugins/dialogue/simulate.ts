import type { Behaviour, SimulatedPlayer, Steps } from '../../core.ts';

const MOST_ANSWERS = 6;

/** The first answer is the likeliest, since it is usually the one that leads on. */
function* converse(player: SimulatedPlayer): Steps {
  const speaker = player.any(player.seen('talk'));
  if (!speaker) return;
  yield player.doTo('talk', speaker);
  for (let answers = 0; answers < MOST_ANSWERS && player.window?.kind === 'dialogue'; answers++)
    yield player.choose(player.oneIn(3) ? player.random.below(player.window.options.length + 1) : 0);
}

export const simulate: Behaviour[] = [{ weight: 1, play: converse }];
