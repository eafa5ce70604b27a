import fc from 'fast-check';
import { addRow, createInstance, done, junk } from 'tickwright';
import { expect, test } from 'vitest';
import { Random } from '../../src/ecs/random.ts';
import { findViolations } from '../../src/game/invariants.ts';
import { randomEdit } from '../../src/testing/simulator/random-edits.ts';
import { Admin, adminWorld, MAP, SCHEMAS, ZONE } from './admin-world.ts';
import { Flight } from './flight.ts';

test('a hidden field is edited, logged, and answered only once it is saved', async () => {
  const { world, admin } = await adminWorld();
  const id = await admin.idOf('RING');
  world.gates.saving.isShut = true;
  const pending = admin.begin('world/set', { id, component: 'Curse', values: { strength: 7 } });
  await world.tick(2);
  expect(pending.answer).toBeUndefined();
  world.gates.saving.open();
  await world.tick();

  const done = `Set Curse of a ring #${id}: strength from 3 to 7.`;
  expect(pending.answer).toEqual({ done, ids: [id], isOnItsWay: false });
  expect(world.logged.map((line) => JSON.parse(line))).toContainEqual(
    expect.objectContaining({ outcome: done, edit: expect.objectContaining({ act: 'set', id }) }),
  );
  const { components } = await new Admin(await world.restart()).ask('world/thing', { id });
  expect(components.find(({ name }) => name === 'Curse').values.strength).toBe(7);
});

test('a bad edit says what is wrong, and changes nothing', async () => {
  const { world, admin } = await adminWorld();
  const ada = await world.guest('Ada');
  for (const line of ['get coins', 'put coins in bank']) await ada.does(line);
  const game = world.core.game.world.public;
  const row = game.components.Thing.id[addRow(game, game.components.Locker, { owner: 'Ada' })];
  addRow(game, game.components.Locker, { owner: 'Bram' });
  const [ring, chest, bag, rat, yard, bank] = await Promise.all(
    ['RING', 'CHEST', 'BAG', 'RAT', 'YARD', 'BANK'].map((record) => admin.idOf(record)),
  );
  await admin.ask('world/spawn', { record: 'CAP', into: row });
  const { id: player, vaults } = await admin.ask('players/character', { name: 'Ada' });
  const before = await admin.ask('world/search');
  const curse = (values) => ['world/set', { id: ring, component: 'Curse', values }];

  for (const [route, body, complaint] of [
    [...curse({ strength: 10 }), /strength .* 0 to 9/],
    [...curse({ strength: null }), /strength/],
    [...curse({ strength: 1, marks: ['a', 'b', 'c', 'd'] }), /marks/],
    [...curse({ strenght: 1 }), /Did you mean "strength"/],
    ['world/set', { id: ring, component: 'Locate', values: { x: 1 } }, /managed/],
    ['world/set', { id: ring, component: 'Thing', values: { amount: 2 } }, /Only a stack/],
    ['world/set', { id: ring, component: 'Locker' }, /is a table/],
    ['world/set', { id: row, component: 'Locker', values: { owner: 'bram' } }, /another row has that key/],
    ['world/set', { id: player, component: 'Named', values: { name: 'Bram' } }, /account's/],
    ['world/unset', { id: player, component: 'Player' }, /managed/],
    ['world/junk', { id: player }, /Kick them/],
    ['world/junk', { id: yard }, /Cannot junk Yard/],
    ['world/junk', { id: vaults[0].id }, /Cannot junk/],
    ['world/junk', { id: row }, /Cannot remove the row Ada of Locker/],
    ['world/move', { id: chest, into: bag }, /Cannot move a chest/],
    ['world/move', { id: bag, into: bag }, /Cannot move a bag/],
    ['world/move', { id: player, into: chest }, /only stand in a location/],
    ['world/move', { id: rat, into: player }, /only stand in a location/],
    ['world/move', { id: bag, into: ring }, /Nothing can be put in a ring/],
    ['world/move', { id: ring, into: bank }, /own vaults/],
    ['world/move', { id: player, into: 'YARD', x: 3, y: 2 }, /3,2 of TEST:YARD is blocked/],
    ['world/move', { id: ring, into: 'YARD', x: 5, y: 0 }, /0,0 to 4,4/],
    ['world/spawn', { record: 'HALL', into: yard }, /is a location/],
    ['world/spawn', { record: 'RING', into: yard, amount: 2 }, /does not stack/],
    ['world/spawn', { record: 'COINS', into: yard, amount: 2 ** 40 }, /amount/],
    ['players/give', { name: 'Ada', record: 'CAP', amount: 2 ** 31 - 1 }, /no room/],
    ['players/give', { name: 'Ada', record: 'RAT' }, /cannot be carried/],
    ['players/give', { name: 'Ada', record: 'COIN' }, /Did you mean "COINS"/],
    ['players/give', { name: 'Nobody', record: 'COINS' }, /no account/],
    ['players/take', { name: 'Ada', record: 'COINS', amount: 11 }, /has only 10/],
    ['players/take', { name: 'Ada', id: vaults[0].id }, /does not have/],
    ['players/take', { name: 'Ada', id: player }, /does not have/],
  ])
    expect(await admin.ask(route, body), JSON.stringify(body)).toEqual({
      error: expect.stringMatching(complaint),
    });

  expect(await admin.ask('world/search')).toEqual(before);
  await admin.expectSound();
});

test('a player sees and is told what an admin gives, takes and moves', async () => {
  const { world, admin } = await adminWorld();
  const ada = await world.register('Ada');
  const [coins] = (await admin.ask('players/give', { name: 'ada', record: 'coins', amount: 50 })).ids;
  await admin.ask('world/set', { id: coins, component: 'Thing', values: { amount: 20 } });
  const [cap] = (await admin.ask('players/give', { name: 'Ada', record: 'CAP' })).ids;
  await ada.does('wear cap');
  await admin.ask('players/take', { name: 'Ada', id: cap });
  const { id } = await admin.ask('players/character', { name: 'Ada' });
  await admin.ask('world/move', { id: await admin.idOf('RING'), into: id });
  await admin.ask('world/move', { id, into: 'HALL' });

  expect(ada.lines.filter((line) => line.startsWith('An admin'))).toEqual([
    'An admin has given you some coins (50).',
    'An admin has taken some coins (30) from you.',
    'An admin has given you a cap.',
    'An admin has taken a cap from you.',
    'An admin has given you a ring.',
    'An admin has moved you.',
  ]);
  expect(ada.inventory().map(({ amount }) => amount)).toEqual([20, 1]);
  expect((await admin.ask('players/character', { name: 'Ada' })).at.location).toBe('TEST:HALL');
  await admin.expectSound();
});

test('moving a creature onto a trap that ends it is reported as done', async () => {
  const moveOn = ({ world }, _trap, mover) => {
    junk(world, mover);
    return done;
  };
  const { admin } = await adminWorld({ game: { hooks: { archetypes: { CHEST: { moveOn } } } } });
  const id = await admin.idOf('RAT');
  expect((await admin.ask('world/move', { id, into: 'YARD', x: 2, y: 2 })).done).toMatch(
    /^Moved a rat .* at 4,4 to Yard .*, where it was destroyed\.$/,
  );
});

test('a gift for a full pack waits until there is room', async () => {
  const { world, admin } = await adminWorld();
  const ada = await world.register('Ada');
  await admin.ask('players/give', { name: 'Ada', record: 'CAP', amount: 4 });

  expect((await admin.ask('players/give', { name: 'Ada', record: 'BAG' })).isOnItsWay).toBe(true);
  await ada.does('drop cap');
  await world.pass(2);

  expect(ada.lines).toContain('An admin has given you a bag.');
  await admin.expectSound();
});

test('taking what is on offer withdraws it from the trade', async () => {
  const { world, admin } = await adminWorld();
  const [ada, bram] = [await world.register('Ada'), await world.register('Bram')];
  await ada.does('get ring');
  await ada.does('trade Bram');
  await bram.does('trade Ada');
  await ada.does('offer ring');
  await ada.does('accept');
  expect(JSON.stringify(bram.window)).toMatch(/a ring/);

  await admin.ask('players/take', { name: 'Ada', record: 'RING' });

  expect(JSON.stringify(bram.window)).not.toMatch(/a ring/);
  await admin.expectSound();
});

test('an offline character loses just what is taken, and reads of it at their next login', async () => {
  const { world, admin } = await adminWorld();
  const ada = await world.register('Ada');
  await admin.ask('players/give', { name: 'Ada', record: 'CAP' });
  for (const line of ['wear cap', 'get ring', 'get coins', 'put 6 coins in bank']) await ada.does(line);
  const { id } = await admin.ask('players/character', { name: 'Ada' });
  await admin.ask('world/set', { id, component: 'Curse', values: { lifts: 60_000 } });
  await admin.ask('world/move', { id, into: 'YARD', x: 4, y: 1 });
  await ada.does('quit');
  await world.pass(20);
  const before = await admin.ask('players/character', { name: 'Ada' });

  expect((await admin.ask('players/take', { name: 'Ada', record: 'COINS', amount: 11 })).error).toMatch(
    /only 10/,
  );
  const taken = await admin.ask('players/take', { name: 'ada', record: 'COINS', amount: 7 });

  expect(taken.done).toBe('Took some coins (7) from Ada.');
  const after = await admin.ask('players/character', { name: 'Ada' });
  expect(after).toMatchObject({ world: null, at: before.at, vaults: [{ things: [{ amount: 3 }] }] });
  expect(after.pack).toEqual(before.pack.filter(({ record }) => record !== 'TEST:COINS'));
  await admin.expectSound();
  expect((await world.logIn('Ada')).lines.join('\n')).toContain(
    'An admin has taken some coins (7) from you.',
  );
  expect((await admin.ask('players/character', { name: 'Ada' })).components.Curse.lifts).toBeLessThan(41_000);
});

test('a take reaches a player in another world, and says how it ended', async () => {
  const { admin, another } = await adminWorld();
  const ada = await (await another('north')).register('Ada');
  await ada.does('get coins');

  expect((await admin.ask('players/take', { name: 'Ada', record: 'RING' })).error).toBe(
    'Ada does not have RING.',
  );
  expect(await admin.ask('players/take', { name: 'Ada', record: 'COINS', amount: 4 })).toMatchObject({
    done: 'Took some coins (4) from Ada.',
    isOnItsWay: false,
  });
  expect(ada.coins).toBe(6);
  await admin.ask('players/give', { name: 'Ada', record: 'COINS', amount: 2 });
  await admin.world.pass(2);
  expect(ada.coins).toBe(8);
  await admin.expectSound();
});

test.each(['main', 'north'])('a take happens once, however it races a login to %s', async (name) => {
  const { world, admin, another } = await adminWorld();
  const entered = name === 'main' ? world : await another(name);
  let ada = await world.register('Ada');
  await ada.does('get coins');

  for (const lead of [-2, -1, 0, 1, 2]) {
    const steps = [
      () => admin.begin('players/take', { name: 'Ada', record: 'COINS' }),
      () => entered.dial({ entry: 'logIn', name: 'Ada', secret: 'correct horse' }),
    ];
    await ada.does('quit');
    if (lead < 0) steps.reverse();
    const started = [steps[0]()];
    if (lead !== 0) await world.tick(Math.abs(lead) - 1);
    started.push(steps[1]());
    await world.pass(4);
    expect(started.at(lead < 0 ? 1 : 0).answer.done).toBe('Took some coins from Ada.');
    ada = await entered.logIn('Ada');
  }

  expect(ada.coins).toBe(5);
  await admin.expectSound();
});

test('edits of anything at all keep the world sound, and replay', () => {
  const zone = `Ref: TEST\nZone: Test\n%%\n${ZONE}`;
  const files = { ...SCHEMAS, 'zones/test.wrj': zone, 'zones/test.map': MAP.join('\n') };
  const locker = (world) => {
    if (world.tick !== 1) return;
    addRow(world, world.components.Locker, { owner: 'Ada' });
    createInstance(world, 'TEST', { key: 'ours' });
  };
  const kinds = new Set();
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const [flight, random] = [new Flight(files, { game: { systems: [locker] } }), new Random(seed)];
      flight.enter('Ada', 'Bram');
      for (const line of ['get ring', 'get coins', 'put 5 coins in bank', 'quit']) {
        flight.type('Bram', line);
        flight.tick(3);
      }
      for (let turn = 0; turn < 150; turn++) {
        const edit = randomEdit(flight.world, random, random.pick(['Ada', 'Bram']));
        const character = edit.act === 'take' ? flight.characters.get(edit.name) : undefined;
        flight.runner.submit({ kind: 'edit', edit, character, byParcel: true });
        flight.tick();
        kinds.add(`${edit.act} ${flight.runner.game.editReports[0].outcome.kind}`);
        expect(findViolations(flight.world)).toEqual([]);
      }
      expect(flight.replay()).toMatchObject({ matches: true });
    }),
    { seed: 1, numRuns: 4 },
  );
  for (const act of ['set', 'spawn', 'move', 'junk', 'give', 'take']) expect(kinds).toContain(`${act} done`);
});
