import type { Behaviour, SimulatedPlayer, Steps } from '../../core.ts';

function* visitBank(player: SimulatedPlayer): Steps {
  const bank = player.near(player.seen('open').filter((thing) => player.recordOf(thing)?.components.Bank));
  if (!bank) return;
  yield player.doTo('open', bank);
  for (let moves = 1 + player.random.below(5); moves > 0; moves--) {
    const [mine, kept] = [player.any(player.carried()), player.any(player.window?.contents ?? [])];
    if (kept && (!mine || player.oneIn(2)))
      yield player.doTo('take', kept, { other: bank, amount: player.someOf(kept), kind: 'withdraw' });
    else if (mine)
      yield player.doTo('put', mine, { other: bank, amount: player.someOf(mine), kind: 'deposit' });
  }
}

export const simulate: Behaviour[] = [{ weight: 1, play: visitBank }];
