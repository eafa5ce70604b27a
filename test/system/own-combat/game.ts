import {
  type Behaviour,
  defineGame,
  definePlugin,
  defineVerb,
  done,
  refused,
  setValues,
  startTimer,
  tell,
  theName,
} from 'tickwright';
import { hurt, standardPlugins } from 'tickwright/plugins';

const punch = defineVerb({
  name: 'attack',
  words: ['attack', 'punch'],
  reach: 'touch',
  menu: ({ components }) => 'Health' in components,
  run({ world }, actor, _values, foe) {
    const [{ Health }, { Winded }] = [world.components, world.shipped];
    if (foe === actor || !Health.has[foe]) return refused('cannot-attack', 'That would not help.');
    if (Winded.due[actor] > 0) return refused('winded', 'You catch your breath.');
    tell(world, actor, `You punch ${theName(world, foe)}.`);
    setValues(world, actor, Winded);
    startTimer(world, actor, Winded.due, 2000);
    hurt(world, foe, 5, actor);
    return done;
  },
});

const brawl: Behaviour = {
  weight: 4,
  *play(player) {
    const foe = player.near(player.seen('attack'));
    if (foe) yield player.doTo('attack', foe);
  },
};

const boxing = definePlugin({
  name: 'boxing',
  needs: ['health'],
  components: [{ name: 'Winded', fields: { due: { type: 'timer' } } }],
  verbs: [punch],
  hooks: { timers: { 'Winded.due': (world, boxer) => tell(world, boxer, 'You are ready.') } },
  simulate: [brawl],
});

export default defineGame({
  plugins: standardPlugins.map((each) => (each.name === 'combat' ? boxing : each)),
});
