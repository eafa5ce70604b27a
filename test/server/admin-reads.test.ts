import { addRow, createInstance } from 'tickwright';
import { expect, test } from 'vitest';
import { Admin, adminWorld } from './admin-world.ts';

test('a designer finds a ring, and sees its hidden fields, its holder and its line', async () => {
  const { world, admin } = await adminWorld();
  await (await world.guest('Ada')).does('get ring');

  for (const search of [{ text: 'RIN' }, { record: 'ring' }, { component: 'curse' }])
    expect((await admin.ask('world/search', search)).rows).toMatchObject([{ record: 'TEST:RING' }]);
  const ring = await admin.ask('world/thing', { id: await admin.idOf('RING') });

  expect(ring.holders.map(({ name }) => name)).toEqual(['Ada', 'Yard']);
  expect(ring.components.find(({ name }) => name === 'Locate').values.parent).toBe(ring.holders[0].id);
  expect(ring.source).toEqual({ file: 'zones/test.wrj', line: 21 });
  expect(ring.components.find(({ name }) => name === 'Curse')).toMatchObject({
    values: { strength: 3, marks: [], lifts: 0 },
    fields: [{ name: 'strength', type: 'u8', max: 9, seenBy: 'nobody' }, { type: 'list' }, { type: 'timer' }],
  });
  expect((await admin.ask('world/search', { text: 'ada' })).rows).toMatchObject([{ kind: 'player' }]);
  expect((await admin.ask('world/search', { component: 'Cursed' })).error).toMatch(/Did you mean "Curse"/);
  expect((await admin.ask('world/thing', { id: 999 })).error).toMatch(/has the id 999/);
});

test('the pages of a search give each thing once', async () => {
  const { admin } = await adminWorld();
  const ids = [];
  let from;
  do {
    const page = await admin.ask('world/search', { limit: 2, from });
    ids.push(...page.rows.map(({ id }) => id));
    from = page.next;
  } while (from !== undefined);

  expect(new Set(ids).size).toBe(ids.length);
  expect(ids.length).toBe((await admin.ask('world/summary')).things);
  expect((await admin.ask('world/search', { limit: 501 })).error).toMatch(/500/);
});

test('locations, instances and tables are listed', async () => {
  const { world, admin } = await adminWorld();
  await world.guest('Ada');
  const game = world.core.game.world.public;
  for (const owner of ['Ada', 'Bram', 'Adam']) addRow(game, game.components.Locker, { owner });
  const { id: instance } = createInstance(game, 'TEST', { key: 'ours' });

  const { rows, total } = await admin.ask('world/locations', { text: 'yard' });
  expect([total, rows]).toMatchObject([1, [{ isMap: true, width: 5, things: 6, players: 1 }]]);
  const contents = await admin.ask('world/contents', { id: rows[0].id, offset: 5 });
  expect(contents).toMatchObject({ total: 6, rows: [{ name: 'Ada' }] });

  const [copy] = (await admin.ask('world/instances')).rows;
  expect(copy).toMatchObject({ id: instance, zone: 'TEST', key: 'ours', isAsleep: false });
  const [hall] = (await admin.ask('world/locations', { instance, text: 'hall' })).rows;
  const { exits } = await admin.ask('world/location', { id: copy.entrance });
  expect(exits).toMatchObject([{ to: { id: hall.id } }]);

  const summary = await admin.ask('world/summary');
  expect(summary.tables).toEqual([{ name: 'Locker', key: 'owner', rows: 3 }]);
  expect((await admin.ask('world/thing', { id: summary.entity })).kind).toBe('world');
  const lockers = await admin.ask('world/rows', { table: 'Locker', text: 'ada', offset: 1 });
  expect(lockers).toMatchObject({ total: 2, rows: [{ key: 'Adam', values: { uses: 0 } }] });
  expect((await admin.ask('world/records', { text: 'ba' })).rows).toHaveLength(2);
});

test('a moderator sees players here, elsewhere and offline, with what they have', async () => {
  const { world, admin, another } = await adminWorld();
  const north = await another('north');
  const [ada, bram] = [await world.register('Ada'), await north.register('Bram')];
  await world.guest('Zed');
  for (const line of ['get coins', 'get ring', 'put ring in bank', 'quit']) await ada.does(line);
  await bram.does('get coins');
  await world.core.moderation.ban('Ada', undefined, 'Scamming.');
  await world.core.moderation.role('Bram', 'builder', true);
  await admin.ask('players/give', { name: 'ada', record: 'CAP' });
  await world.pass(2);

  expect((await admin.ask('players/list')).rows).toMatchObject([
    { name: 'Zed', guest: true, world: 'main' },
    { name: 'Ada', world: null, banned: { forGood: true, note: 'Scamming.' } },
    { name: 'Bram', world: 'north', roles: ['builder'], id: 0 },
  ]);
  const namesFor = async (asked) => (await admin.ask('players/list', asked)).rows.map(({ name }) => name);
  expect(await namesFor({ online: true })).toEqual(['Zed', 'Bram']);
  expect(await namesFor({ online: false })).toEqual(['Ada']);
  expect(await namesFor({ text: 'RA' })).toEqual(['Bram']);
  expect(await namesFor({ text: '%' })).toEqual([]);
  expect(await namesFor({ offset: 1, limit: 1 })).toEqual(['Ada']);

  expect(await admin.ask('players/character', { name: 'ADA' })).toMatchObject({
    at: { location: 'TEST:YARD' },
    pack: [{ name: 'some coins', amount: 10 }],
    vaults: [{ things: [{ name: 'a ring' }] }],
    parcels: [{ things: [{ name: 'a cap' }] }],
  });
  expect(await admin.packOf('Bram')).toEqual(['TEST:COINS 10']);
  expect(await new Admin(north).packOf('Bram')).toEqual(['TEST:COINS 10']);
  expect((await admin.ask('players/character', { name: 'Nobody' })).error).toMatch(
    /no account called "Nobody"/,
  );
});

test('a thing in an offline pack is inspected by its id, and history shows who took it away', async () => {
  const { world, admin } = await adminWorld();
  const [ada, id] = [await world.register('Ada'), await admin.idOf('RING')];
  for (const line of ['get ring', 'quit']) await ada.does(line);

  const ring = await admin.ask('world/thing', { id });
  expect(ring).toMatchObject({ name: 'a ring', savedWith: 'Ada', holders: [{ name: 'Ada' }] });
  expect(ring.components.find(({ name }) => name === 'Curse').values.strength).toBe(3);

  await admin.ask('players/take', { name: 'Ada', id });
  expect((await admin.ask('world/thing', { id })).error).toMatch(/It was a ring, and was used up/);
  expect((await world.persistence.history.search({ player: 'Ada' })).entries).toMatchObject([
    { thing: id, from: { player: 'Ada' }, to: { kind: 'nowhere' }, cause: { kind: 'admin', name: 'take' } },
    { thing: id, to: { player: 'Ada' } },
  ]);
});
