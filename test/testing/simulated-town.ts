import {
  addRow,
  contentsOf,
  defineVerb,
  done,
  findRow,
  nameOf,
  refused,
  refuseGiving,
  refuseUnkeepable,
  sendParcel,
  showWindow,
  transfer,
} from 'tickwright';
import { zoneOf } from '../store/host.ts';

const NAMES = ['Ada', 'Bram', 'Cleo', 'Dov', 'Eve', 'Finn', 'Nobody'];

const LOCKER = `name: Locker
key: owner
fields:
  owner: { type: text }
  uses: { type: u32 }`;

function lockerOf(world, player) {
  const [{ Locker }, owner] = [world.components, nameOf(world, player)];
  const locker = findRow(world, Locker, owner) || addRow(world, Locker, { owner });
  Locker.uses[locker]++;
  return locker;
}

function showLocker(world, player) {
  const row = lockerOf(world, player);
  const rows = contentsOf(world, row).map((thing) => ({
    key: world.components.Thing.id[thing],
    cells: [nameOf(world, thing)],
  }));
  const widgets = [
    `Used ${world.components.Locker.uses[row]} times.`,
    {
      type: 'table',
      key: 'things',
      columns: ['Thing'],
      rows,
      pageSize: 2,
      buttons: [{ key: 'take', label: 'Take' }],
    },
  ];
  showWindow(world, player, { kind: 'locker', widgets });
  return done;
}

const verbs = [
  defineVerb({
    name: 'post',
    reach: 'carried',
    run: ({ world }, from, _, thing) =>
      sendParcel(world, { to: world.random.pick(NAMES), from, things: [thing] }),
  }),
  defineVerb({
    name: 'greet',
    run: ({ world }, from) => sendParcel(world, { to: world.random.pick(NAMES), from, line: 'Greetings.' }),
  }),
  defineVerb({
    name: 'stow',
    reach: 'carried',
    run: ({ world }, player, _, thing) =>
      refuseGiving(world, player, thing) ??
      refuseUnkeepable(world, thing) ??
      transfer(world, thing, { into: lockerOf(world, player) }),
  }),
  defineVerb({ name: 'locker', run: ({ world }, player) => showLocker(world, player) }),
];

const locker = {
  answer(world, player, _window, _key, { row }) {
    const thing = world.entities.find(Number(row));
    if (!thing) return refused('gone');
    const outcome = transfer(world, thing, { into: player });
    showLocker(world, player);
    return outcome;
  },
};

function* partWithSomething(player) {
  yield* player.play('gather');
  const thing = player.any(player.carried());
  yield thing ? player.doTo(player.any(['post', 'stow']), thing) : player.type('greet', 'greet');
}

function* openLocker(player) {
  yield player.type('locker', 'locker');
}

function* greet(player) {
  yield player.type('greet', 'greet');
}

const instanced = (ref, header, exit) =>
  zoneOf(
    `Ref: ${ref}\nZone: ${ref}\nInstance: ${header}`,
    `Ref: ROOM\nName: A room\nStart:\nExits:\nZoneLinks: ${exit}→TEST:SQUARE\nInventory: GEM`,
    'Ref: GEM\nName: a gem\nAliases: GEM\nAmount: 3',
  );

/** A square with a post, lockers in a table, a house for each player, and a cave that closes behind them. */
export const town = {
  rules: { lingerMs: 2000, emptyInstanceMs: 2000 },
  zone: zoneOf(
    'Ref: SQUARE\nName: Square\nStart:\nExits:\nZoneLinks: N→HOUSE:ROOM D→CAVE:ROOM\nInventory: COINS BUN',
    'Ref: COINS\nName: some coins\nAliases: COINS\nAmount: 20\nReset: AFTER→1s SPAWN',
    'Ref: BUN\nName: a bun\nAliases: BUN\nReset: AFTER→1s SPAWN',
  ),
  files: {
    'schemas/components/locker.yaml': LOCKER,
    'schemas/messages/gift.yaml': 'name: gift\nkind: input\nfields:\n  to: { type: text }',
    'zones/house.wrj': instanced('HOUSE', 'PLAYER KEPT', 'S'),
    'zones/cave.wrj': instanced('CAVE', 'PLAYER', 'U'),
  },
  game: {
    plugins: [],
    verbs,
    windows: { locker },
    hooks: { inputs: { gift: (world, { to }) => sendParcel(world, { to, line: 'A gift.' }) } },
    simulate: [
      { weight: 8, play: partWithSomething },
      { weight: 3, play: openLocker },
      { weight: 2, play: greet },
    ],
  },
};
