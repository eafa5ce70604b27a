import fc from 'fast-check';
import { contentsOf, defineGame, sendParcel, spawn } from 'tickwright';
import { expect, test } from 'vitest';
import { BrokenInvariant } from '../../src/problems/failure.ts';
import { audit } from '../../src/store/audit.ts';
import { scenario } from '../../src/testing/scenario.ts';
import { content, expectSound, slipServer } from '../api/slip-world.ts';

/** The yard's things, Ada, and the managed components. */
function castOf(world) {
  const { Thing } = world.components;
  const yard = world.locationsByKey.get('TEST:YARD').entity;
  const find = (ref) =>
    contentsOf(world, yard).find((each) => Thing.archetype[each] === world.archetypes.named(ref));
  const [coins, bag, hat, rat] = ['COINS', 'BAG', 'HAT', 'RAT'].map(find);
  return { ...world.components, world, yard, coins, bag, hat, rat, ada: world.players.named('Ada')?.entity };
}

/** Ada and Bram play in a game that does what `next` holds in its next tick, and what `always` holds in every one. */
async function play() {
  const slips = { next: undefined, always: undefined };
  const slip = (world) => {
    for (const each of [slips.next, slips.always]) each?.(castOf(world));
    slips.next = undefined;
  };
  const { server, errors } = await slipServer({ systems: [slip] });
  const [ada, bram] = [await server.register('Ada'), await server.guest('Bram')];
  await server.pass(1);
  const totals = async () => (await audit(server.realm.connection)).totals;
  return { server, errors, slips, ada, bram, totals };
}

const set = (column, thing, value) => {
  column[thing] = value;
};

const tileOf = (viewer, name) => {
  const { x, y } = viewer.things().find((each) => each.name.includes(name));
  return [x, y];
};

const undone = [
  ['Thing.amount of TEST:COINS', ({ Thing, coins }) => set(Thing.amount, coins, -1)],
  [
    'Thing.archetype of TEST:COINS',
    ({ Thing, coins, hat }) => set(Thing.archetype, coins, Thing.archetype[hat]),
  ],
  ['Thing.archetype of TEST:COINS', ({ Thing, coins }) => set(Thing.archetype, coins, 9999)],
  [
    'Thing.archetype of TEST:YARD',
    ({ Thing, yard, hat }) => set(Thing.archetype, yard, Thing.archetype[hat]),
  ],
  ['Thing.id of TEST:COINS', ({ Thing, coins, hat }) => set(Thing.id, coins, Thing.id[hat])],
  ['Thing.id of', ({ Thing, ada }) => set(Thing.id, ada, 7.5)],
  ['Thing.has of TEST:BAG', ({ Thing, bag }) => set(Thing.has, bag, 0)],
  ['Thing.amount of TEST:HAT', ({ Thing, hat }) => set(Thing.amount, hat, 5)],
  ['Player.has of TEST:RAT', ({ Player, rat }) => set(Player.has, rat, 1)],
  ['Locate.parent of TEST:COINS', ({ Locate, coins }) => set(Locate.parent, coins, coins)],
  ['Locate.parent of TEST:COINS', ({ Locate, coins, ada }) => set(Locate.parent, coins, ada)],
  ['Player.guest of', ({ Player, ada }) => set(Player.guest, ada, 1)],
  ['FarSide.has of TEST:BAG', ({ FarSide, bag }) => set(FarSide.has, bag, 1)],
  ['255 was written to Locate.facing of TEST:RAT', ({ Locate, rat }) => set(Locate.facing, rat, -1)],
  ['Locate.parent of TEST:BAG', ({ Locate, bag }) => set(Locate.parent, bag, 0)],
  ['Locate.has of TEST:BAG', ({ Locate, bag }) => set(Locate.has, bag, 0)],
  ['Locate.outOfPlay of TEST:BAG', ({ Locate, bag }) => set(Locate.outOfPlay, bag, 1)],
  ['Locate.next or Locate.previous of', ({ Locate, bag }) => set(Locate.next, bag, 0)],
  ['Inventory.first or Inventory.last of TEST:BAG', ({ Inventory, bag }) => set(Inventory.first, bag, 0)],
  ['Inventory.count of TEST:BAG', ({ Inventory, bag }) => set(Inventory.count, bag, 40)],
];

test.each(undone)('a write to %s is undone, named once, and play goes on', async (words, slip) => {
  const { server, errors, slips, ada, totals } = await play();
  const before = await totals();

  slips.next = slip;
  await server.pass(2);

  expect(errors).toEqual([expect.stringContaining(words)]);
  expect(await totals()).toEqual(before);
  expect([(await ada.does('get coins')).ok, ada.coins, ada.goodbye]).toEqual([true, 10, undefined]);
  await expectSound(server);
});

test('a written amount stands, and the ledger and viewers learn of it', async () => {
  const { server, errors, slips, bram, totals } = await play();
  slips.next = ({ Thing, coins }) => set(Thing.amount, coins, 500);
  await server.pass(2);

  expect(errors).toEqual([
    expect.stringMatching(/Thing.amount of TEST:COINS \(id \d+\).+Call spawn, consume/),
  ]);
  expect([
    (await totals())['TEST:COINS'],
    bram.things().find(({ name }) => name === 'some coins').amount,
  ]).toEqual([500, 500]);
  await expectSound(server);
});

test.each([
  ['within its cell', 3, 2, [3, 2]],
  ['off the map', 900, 0, [3, 0]],
  ['into a wall', 2, 1, expect.not.toSatisfy(([x, y]) => x === 2 && y === 1)],
])('a player who is written %s ends on an open tile, where others see them', async (_where, x, y, tile) => {
  const { server, errors, slips, bram } = await play();
  slips.next = ({ Locate, ada }) => [set(Locate.x, ada, x), set(Locate.y, ada, y)];
  await server.pass(2);

  const { Locate, ada } = castOf(server.core.game.world.public);
  expect(errors).toEqual([expect.stringMatching(/Locate.x or Locate.y of .+Call teleport/)]);
  expect(tileOf(bram, 'Ada')).toEqual(tile);
  expect(tileOf(bram, 'Ada')).toEqual([Locate.x[ada], Locate.y[ada]]);
  await expectSound(server);
});

test('what was made, sent and logged out since the last save is saved with the mended world', async () => {
  const { server, errors, slips, ada, totals } = await play();
  await ada.does('get coins');
  slips.next = ({ world, Inventory, bag, hat, yard }) => {
    spawn(world, 'COINS', { into: yard, x: 3, y: 2 }, 5);
    expect(sendParcel(world, { to: 'Ada', things: [spawn(world, 'COINS', { into: bag }, 2)] }).kind).toBe(
      'done',
    );
    set(Inventory.last, hat, bag);
  };
  await ada.does('quit');
  await server.pass(2);
  await expectSound(server);

  const again = await server.logIn('Ada');
  await server.pass(3);
  // Ten more have come back to the yard by its reset.
  expect([again.coins, (await totals())['TEST:COINS'], errors.length]).toEqual([12, 27, 1]);
});

test('a slip in every tick is mended every five seconds, while the ticks go on and logouts wait', async () => {
  const { server, errors, slips, ada } = await play();
  const { tick } = server.core.game.world;
  slips.always = ({ Thing, coins }) => Thing.amount[coins]++;
  await server.pass(13);
  expect([errors.length, server.core.game.world.tick - tick]).toEqual([4, 65]);
  expect(errors.at(-1)).toContain('the next save and any logout wait for 5 s');

  ada.command('quit');
  await server.pass(1);
  expect(ada.goodbye).toBeUndefined();
  await server.pass(5);
  expect(ada.goodbye).toBeDefined();
  await server.stop();
  await expectSound(server);
});

test('whatever is written to a thing on the floor, the store stays sound', async () => {
  const { server, totals } = await play();
  const columns = [
    'Thing.archetype',
    'Thing.id',
    'Locate.parent',
    'Locate.x',
    'Locate.next',
    'Locate.previous',
    'Inventory.first',
  ];
  const write = fc.tuple(fc.constantFrom(...columns), fc.constantFrom('coins', 'bag', 'hat'), fc.nat(24));
  const before = await totals();
  await fc.assert(
    fc.asyncProperty(write, async ([column, thing, value]) => {
      const cast = castOf(server.core.game.world.public);
      const [component, field] = column.split('.');
      set(cast[component][field], cast[thing], value);
      await server.persistence.save();
      await server.tick();
      await expectSound(server);
      expect(await totals()).toEqual(before);
    }),
    { seed: 1, numRuns: 25, endOnFailure: true },
  );
});

test('a broken invariant still stops the server unsaved', async () => {
  const { server, slips, totals } = await play();
  const before = await totals();
  slips.next = ({ world, bag }) => {
    spawn(world, 'COINS', { into: bag }, 5);
    throw new BrokenInvariant('A bug.');
  };
  await server.pass(2);
  expect([server.haltedBy.message, await totals()]).toEqual(['A bug.', before]);
});

test.each([
  ['Thing.amount of TEST:COINS', ({ Thing, coins }) => set(Thing.amount, coins, 500)],
  ['Locate.x or Locate.y of TEST:COINS', ({ Locate, coins }) => set(Locate.x, coins, 1)],
])('a scenario fails on a write to %s', (words, slip) => {
  const game = scenario({
    ...content,
    files: {},
    game: defineGame({ systems: [(world) => world.tick === 2 && slip(castOf(world))] }),
  });
  expect(() => game.tick(2)).toThrow(words);
});

const cellarOf = (world) => world.locationsByKey.get('TEST:CELLAR').entity;

test.each([
  [
    'a player into another location',
    ({ Locate, ada, world }) => set(Locate.parent, ada, cellarOf(world)),
    'walk 3 2',
  ],
  [
    'a player into another location',
    ({ Locate, ada, world }) => set(Locate.parent, ada, cellarOf(world)),
    'up',
  ],
  [
    'a player into another location',
    ({ Locate, ada, world }) => set(Locate.parent, ada, cellarOf(world)),
    'quit',
  ],
  ['a player off the map', ({ Locate, ada }) => set(Locate.x, ada, -1), 'walk 3 2'],
  ['a player off the map', ({ Locate, ada }) => set(Locate.y, ada, 5000), 'look'],
  ['a player off the map', ({ Locate, ada }) => set(Locate.y, ada, 5000), 'drop hat'],
  ['a player off the map', ({ Locate, ada }) => set(Locate.x, ada, 900), 'quit'],
  ['a pile into a pack', ({ Locate, coins, ada }) => set(Locate.parent, coins, ada), 'get coins'],
  ['a pile into a pack', ({ Locate, coins, ada }) => set(Locate.parent, coins, ada), 'quit'],
  ['a pile down to nothing', ({ Thing, coins }) => set(Thing.amount, coins, 0), 'get coins'],
  ['a pile below nothing', ({ Thing, coins }) => set(Thing.amount, coins, -1), 'get 3 coins'],
  ['a pack full', ({ Thing, Inventory, ada }) => set(Thing.amount, Inventory.first[ada], 500), 'quit'],
  [
    'a pack below nothing',
    ({ Thing, Inventory, ada }) => set(Thing.amount, Inventory.first[ada], -1),
    'quit',
  ],
  ['a pack empty', ({ Inventory, ada }) => set(Inventory.first, ada, 0), 'quit'],
])(
  'the world goes on if a game writes %s, and the player acts before the save (%#)',
  async (_what, slip, command) => {
    const { server, slips, ada } = await play();
    await ada.does('get hat');
    await server.tick(5 - (server.core.game.world.tick % 5));
    slips.next = slip;
    await server.tick();
    ada.command(command);
    await server.pass(2);
    await expectSound(server);
    if (command === 'quit') expect((await server.logIn('Ada')).goodbye).toBeUndefined();
    await server.pass(1);
    await expectSound(server);
  },
);
