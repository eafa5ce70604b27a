import type { Behaviour, SimulatedPlayer, Steps } from '../../core.ts';

function* eatOrDrink(player: SimulatedPlayer): Steps {
  const consumables = player.carried().filter((thing) => {
    const { Food, Potion } = player.recordOf(thing)?.components ?? {};
    return Food ?? Potion;
  });
  const item = player.any(consumables);
  if (item) yield player.doTo('use', item);
}

export const simulate: Behaviour[] = [{ weight: 1, play: eatOrDrink }];
