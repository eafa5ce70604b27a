import {
  consume,
  definePlugin,
  done,
  instanceOf,
  objectType,
  refused,
  type SimulatedPlayer,
  type Steps,
  setTile,
  spotOf,
  tell,
} from 'tickwright';

const carpet = objectType('carpet', {
  apply({ world }, roll, owner) {
    if (instanceOf(world, owner)?.zone !== 'HOUSE') return refused('not-home', 'Lay it in your house.');
    const { into, x, y } = spotOf(world, owner);
    setTile(world, into, x, y, 'carpet');
    consume(world, roll);
    tell(world, owner, 'You lay the carpet.');
    return done;
  },
});

function* goHome(player: SimulatedPlayer): Steps {
  if (!player.seen().some(({ key }) => key === 'TOWN:POSTBOX')) return;
  yield player.type('walk', 'walk 4 2');
  yield player.type('go home', 'north');
  const roll = player.carried().find(({ key }) => key === 'ITEMS:CARPET');
  if (roll) yield player.doTo('use', roll, { kind: 'lay carpet' });
  yield* player.play('useContainer');
  yield* player.play('travel');
}

/** The house itself is one line in zones/house.wrj. This lets its owner change their copy of the map. */
export const houses = definePlugin({
  name: 'houses',
  types: [carpet],
  simulate: [{ weight: 2, play: goHome }],
});
