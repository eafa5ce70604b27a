import type { Behaviour, SimulatedPlayer, Steps } from '../../core.ts';

/** Uses a lever or a teleporter, or steps on a plate or a pad. */
function* operate(player: SimulatedPlayer): Steps {
  const mechanisms = player.seen().filter((thing) => {
    const { Button, Teleporter } = player.recordOf(thing)?.components ?? {};
    return Button ?? Teleporter;
  });
  const mechanism = player.near(mechanisms);
  if (!mechanism) return;
  yield player.oneIn(2)
    ? player.doTo('use', mechanism)
    : player.type('walk', `walk ${mechanism.x} ${mechanism.y}`);
}

export const simulate: Behaviour[] = [{ weight: 1, play: operate }];
