import type { Behaviour, SimulatedPlayer, Steps } from '../../core.ts';

/** Opens a door or a locked container, with a key if it needs one, and goes on through or looks inside. */
function* getPast(player: SimulatedPlayer): Steps {
  const doors = player.seen('open').filter((thing) => player.recordOf(thing)?.components.Door);
  const thing = player.near([...doors, ...player.seen('unlock')]);
  if (!thing) return;
  if ((yield player.doTo('open', thing))?.reason === 'locked') {
    yield player.doTo('unlock', thing);
    yield player.doTo('open', thing);
  }
  yield* player.play(doors.includes(thing) ? 'travel' : 'useContainer');
}

function* turnLock(player: SimulatedPlayer): Steps {
  const verb = player.random.pick(['lock', 'unlock']);
  const thing = player.any([...player.seen(verb), ...player.carried(verb)]);
  if (thing) yield player.doTo(verb, thing);
}

export const simulate: Behaviour[] = [
  { weight: 2, play: getPast },
  { weight: 1, play: turnLock },
];
