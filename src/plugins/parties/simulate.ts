import type { Behaviour, SimulatedPlayer, Steps } from '../../core.ts';

function* answer(player: SimulatedPlayer): Steps {
  yield player.type('party', player.oneIn(5) ? 'party decline' : 'party accept');
  yield* player.play('travel');
}

function* invite(player: SimulatedPlayer): Steps {
  const other = player.near(player.seen().filter((thing) => player.recordOf(thing)?.isPlayer));
  if (other && (yield player.type('party', `party invite ${other.name}`))?.ok) player.prompt(other, answer);
}

function* takePart(player: SimulatedPlayer): Steps {
  yield player.type('party', player.random.pick(['party', 'party say This way.', 'party leave']));
}

export const simulate: Behaviour[] = [
  { weight: 1, play: (player) => (player.oneIn(2) ? invite(player) : takePart(player)) },
];
