import { addRow, defineGame, defineVerb, done, query, setValues, tell } from 'tickwright';

/** Puts a player's own text into a thing's name and a table's key. */
const engrave = defineVerb({
  name: 'engrave',
  reach: 'carried',
  fields: { words: { type: 'text' } },
  run({ world }, _player, { words }, thing) {
    setValues(world, thing, world.components.Named, { name: words });
    addRow(world, world.components.Motto, { words });
    return done;
  },
});

const divine = defineVerb({
  name: 'divine',
  run({ world }, player) {
    const { Curse } = world.components;
    for (const thing of query(world, [Curse])) tell(world, player, `Strength ${Curse.strength[thing]}.`);
    return done;
  },
});

function ageCurses(world) {
  const { Curse } = world.components;
  for (const thing of query(world, [Curse])) Curse.age[thing]++;
}

export default defineGame({ verbs: [engrave, divine], systems: [ageCurses] });
