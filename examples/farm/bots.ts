// npx tickwright bots ws://127.0.0.1:7777/play --script bots.ts
import type { Behaviour, SeenThing, SimulatedPlayer, Steps } from 'tickwright';

function ofRecord(things: SeenThing[], ref: string): SeenThing[] {
  return things.filter(({ key }) => key === `FARM:${ref}`);
}

/** Takes one, unless the bot has some already. */
function* fetch(player: SimulatedPlayer, ref: string): Steps {
  const pile = player.near(ofRecord(player.seen(), ref));
  if (pile && ofRecord(player.carried(), ref).length === 0) yield player.doTo('get', pile, { amount: 1 });
}

function* fish(player: SimulatedPlayer): Steps {
  yield* fetch(player, 'WORM');
  yield player.type('walk', 'walk 16 10');
  yield player.request('cast', { bait: 1 });
}

function* farm(player: SimulatedPlayer): Steps {
  yield* fetch(player, 'SEEDS');
  const plot = player.near(ofRecord(player.seen(), 'RIPE')) ?? player.near(ofRecord(player.seen(), 'PLOT'));
  if (plot) yield player.doTo('use', plot, { kind: 'chore' });
  yield player.request('craft', { batches: 1 }, player.any(ofRecord(player.seen(), 'MILLSTONE')));
}

export default [
  { weight: 2, play: fish },
  { weight: 1, play: farm },
] satisfies Behaviour[];
