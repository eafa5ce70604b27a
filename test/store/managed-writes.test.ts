import fc from 'fast-check';
import {
  contentsOf,
  defineGame,
  isStunned,
  NONE,
  Not,
  objectTypes,
  observe,
  onAdd,
  query,
  spawn,
  stun,
  valuesOf,
} from 'tickwright';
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
  ['Thing.amount of TEST:COINS', ({ Thing, coins }) => set(Thing.amount, coins, 500)],
  ['Thing.amount of TEST:COINS', ({ Thing, coins }) => set(Thing.amount, coins, -1)],
  ['Thing.archetype of TEST:COINS', ({ Thing, coins }) => set(Thing.archetype, coins, 9999)],
  ['Thing.id of TEST:COINS', ({ Thing, coins, hat }) => set(Thing.id, coins, Thing.id[hat])],
  ['Thing.has of TEST:BAG', ({ Thing, bag }) => set(Thing.has, bag, 0)],
  ['Player.has of TEST:RAT', ({ Player, rat }) => set(Player.has, rat, 1)],
  ['Locate.parent of TEST:COINS', ({ Locate, coins }) => set(Locate.parent, coins, coins)],
  ['Locate.next of TEST:COINS', ({ Locate, coins }) => set(Locate.next, coins, coins)],
  ['Locate.x of no thing', ({ Locate }) => set(Locate.x, NONE, 3)],
  ['Holding.use of TEST:HAT', ({ Holding, hat }) => set(Holding.use, hat, 2)],
  ['Private.ends of TEST:HAT', ({ Private, hat }) => set(Private.ends, hat, 9)],
  ['Inventory.first of TEST:BAG', ({ Inventory, bag }) => set(Inventory.first, bag, bag)],
];

test.each(undone)('a write to %s is undone, named once, and play goes on', async (words, slip) => {
  const { server, errors, slips, ada, totals } = await play();
  const before = await totals();

  slips.next = slip;
  await server.pass(6);

  expect(errors).toEqual([expect.stringContaining(words)]);
  expect(await totals()).toEqual(before);
  expect([(await ada.does('get coins')).ok, ada.coins, ada.goodbye]).toEqual([true, 10, undefined]);
  await expectSound(server);
});

test('a player who is written to another tile stays put, and the log says what to call', async () => {
  const { server, errors, slips, bram } = await play();
  const before = tileOf(bram, 'Ada');
  slips.next = ({ Locate, ada }) => set(Locate.x, ada, 900);
  await server.pass(6);

  const { Locate, ada } = castOf(server.core.game.world.public);
  expect(errors).toEqual([expect.stringMatching(/Locate.x of .+ \(id \d+\).+Call teleport/)]);
  expect([tileOf(bram, 'Ada'), [Locate.x[ada], Locate.y[ada]]]).toEqual([before, before]);
});

test('a slip in every tick holds up no logout, and makes no coin', async () => {
  const { server, slips, ada, totals } = await play();
  const before = await totals();
  slips.always = ({ Thing, coins }) => Thing.amount[coins]++;
  await server.pass(3);

  await ada.does('quit');
  await server.pass(1);
  expect([ada.goodbye?.reason, await totals()]).toEqual(['logged-out', before]);
  await expectSound(server);
});

test('whatever is written to managed arrays while players act, the world and the store stay sound', async () => {
  const { server, slips, ada, bram, totals } = await play();
  const columns = Object.values(server.core.game.world.public.components)
    .filter(({ schema }) => schema.managed)
    .flatMap(({ schema, ...fields }) => Object.values(fields));
  const write = fc.tuple(fc.nat(columns.length - 1), fc.nat(24), fc.integer({ min: -1, max: 24 }));
  const command = fc.constantFrom('get all', 'drop all', 'put hat in bag', 'wear hat', 'down', 'up', 'look');
  const hats = (await totals())['TEST:HAT'];
  await fc.assert(
    fc.asyncProperty(fc.array(write, { minLength: 200, maxLength: 400 }), command, async (writes, words) => {
      slips.next = () => writes.map(([column, thing, value]) => set(columns[column], thing, value));
      await server.tick();
      for (const player of [ada, bram]) player.command(words);
      await server.pass(1);
      await expectSound(server);
      expect([ada.mismatches, bram.mismatches, (await totals())['TEST:HAT']]).toEqual([0, 0, hats]);
    }),
    { seed: 1, numRuns: 40, endOnFailure: true },
  );
});

test('a write is found on any page of entities', async () => {
  const { server, errors } = await play();
  const { world, Thing, yard } = castOf(server.core.game.world.public);
  const hats = Array.from({ length: 3000 }, () => spawn(world, 'HAT', { into: yard, force: true }).thing);
  set(Thing.amount, hats.at(-1), 7);
  await server.pass(5);
  expect([errors, Thing.amount[hats.at(-1)]]).toEqual([
    [expect.stringContaining('Thing.amount of TEST:HAT')],
    1,
  ]);
});

test("a write to a scenario's world is undone, as a server's is", () => {
  const game = scenario({ ...content, files: {} });
  const { Thing, coins } = castOf(game.world);
  set(Thing.amount, coins, 500);
  expect(() => game.tick()).toThrow('Thing.amount of TEST:COINS');
  expect([Thing.amount[coins], valuesOf(game.world, coins, Thing).amount]).toEqual([10, 10]);
});

test('the API goes by what is so, and not by what was written', () => {
  const { world, Creature, hat, rat } = castOf(scenario({ ...content, files: {} }).world);
  set(Creature.has, hat, 1);
  set(Creature.has, rat, 0);
  for (const each of [hat, rat]) stun(world, each, 1000);
  expect([hat, rat].map((each) => isStunned(world, each))).toEqual([false, true]);
});

test("a method that has called one of the core's still has the game's world", () => {
  const worlds = [];
  const open = (context, ...rest) => {
    const outcome = objectTypes.container.open(context, ...rest);
    worlds.push(context.world);
    return outcome;
  };
  const game = scenario({
    ...content,
    files: {},
    game: defineGame({ hooks: { archetypes: { BAG: { open } } } }),
  });
  game.enter('Ada').does('open bag');
  expect(worlds.map((world) => world === game.world)).toEqual([true]);
});

test('a managed component can be queried, observed and read like any other', () => {
  const game = scenario({ ...content, files: {} });
  const { world } = game;
  const { Creature, Player, Locate, rat } = castOf(world);
  const arrivals = [];
  observe(world, onAdd(Creature, Player), (thing) => arrivals.push(thing));
  game.enter('Ada');

  const { ada, yard } = castOf(world);
  const [npcs, own] = [query(world, [Creature, Not(Player)]), game.core.components];
  expect([arrivals, npcs.includes(rat), npcs.includes(ada)]).toEqual([[ada], true, false]);
  expect(query(world, [own.Creature, Not(own.Player)])).toEqual(npcs);
  expect(valuesOf(world, ada, Locate).parent).toBe(yard);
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
  ['Locate.x of TEST:COINS', ({ Locate, coins }) => set(Locate.x, coins, 1)],
])('a scenario fails on a write to %s', (words, slip) => {
  const game = scenario({
    ...content,
    files: {},
    game: defineGame({ systems: [(world) => world.tick === 2 && slip(castOf(world))] }),
  });
  expect(() => game.tick(2)).toThrow(words);
});
