import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { describeCause, describeSide } from '../../src/protocol/history-wording.ts';
import { copyStore } from '../../src/store/backup/copy-store.ts';
import { restoreStore } from '../../src/store/backup/restore.ts';
import { readBlock } from '../../src/store/history/block-reader.ts';
import { writeBlock } from '../../src/store/history/block-writer.ts';
import { BUSY_SAVE, HistoryBuffer } from '../../src/store/history/history-buffer.ts';
import { SAVES_PER_SEGMENT, writeHistory } from '../../src/store/history/write-history.ts';
import { connect, reading } from '../../src/store/sql/connect.ts';
import { storeOn } from '../../src/store/sql/sql-store.ts';
import { findUnaccounted } from '../../src/testing/simulator/checks/history-check.ts';
import { disk, Host, zoneOf } from '../store/host.ts';
import { thing } from '../support/stage.ts';

const DAY_MS = 24 * 60 * 60 * 1000;
const zone = zoneOf(
  thing('HALL', 'Start:', 'Exits:', 'Inventory: RING CROWN'),
  thing('RING'),
  thing('CROWN', 'Reset: AFTER→1s'),
);

const told = ({ entries }) =>
  entries.map(
    ({ name, from, to, cause }) =>
      `${name}: ${describeSide(from)} > ${describeSide(to)}, ${describeCause(cause)}`,
  );

const changeOf = (fields) => ({
  tick: 1,
  thing: 1,
  record: 'TEST:RING',
  name: 'a ring',
  amount: 1,
  from: { kind: 'nowhere' },
  to: { kind: 'player', player: 'Ada' },
  cause: { kind: 'verb', name: 'get' },
  ...fields,
});

const blockOf = (changes) => ({ ...writeBlock(changes.map((change) => [0, change])), sentMs: 0 });
const changesIn = ({ bytes }) => readBlock(bytes).map(([, change]) => change);

async function everyPage(store, request) {
  const pages = [await store.searchHistory(request)];
  while (pages.at(-1).next) pages.push(await store.searchHistory({ ...request, before: pages.at(-1).next }));
  return pages.map(({ entries }) => entries);
}

test('a crash loses the history of just the moves that it loses, and the start enters what goes home', async () => {
  const { store, connection } = await disk();
  const host = await Host.open(store, { zone });
  const ada = await host.enter('Ada');
  ada.does('get ring crown');
  await host.persistence.save();
  ada.does('drop ring');

  await Host.open(store, { zone });
  expect(told(await store.searchHistory({ player: 'ADA' }))).toEqual([
    'a crown: Ada > out of play, restart',
    'a crown: the floor of TEST:HALL > Ada, get by Ada',
    'a ring: the floor of TEST:HALL > Ada, get by Ada',
  ]);
  expect(await connection.transaction('read', findUnaccounted)).toEqual([]);
});

test('an entry has the time of its tick, however late its save is, and history goes on after a reload', async () => {
  const { store, clock } = await disk();
  const setup = { zone, now: () => clock.ms - 5000 };
  const host = await Host.open(store, setup);
  const ada = await host.enter('Ada');
  for (const [ms, command] of [
    [1000, 'get ring'],
    [1400, 'drop ring'],
  ]) {
    clock.ms = ms;
    ada.does(command);
  }
  clock.ms = 9000;
  await host.reload(setup);
  ada.does('get ring');
  await host.persistence.save();
  const times = async (request) => (await store.searchHistory(request)).entries.map(({ atMs }) => atMs);
  expect(await times({ record: 'ring' })).toEqual([9000, 1400, 1000]);
  expect(await times({ record: 'test:ring', sinceMs: 1400 })).toEqual([9000, 1400]);
  expect(await times({ record: 'other:ring' })).toEqual([]);
});

test('what is older than the setting is pruned, and with a setting of 0 nothing is written or pruned', async () => {
  const { store, clock, start } = await disk();
  const setup = { zone, now: () => clock.ms, historyMs: 2 * DAY_MS };
  async function playAt(day, command, changed = {}) {
    clock.ms = day * DAY_MS;
    const host = await start({ ...setup, ...changed });
    const ada = await host.enter('Ada');
    ada.does(command);
    await host.leave(ada);
    await host.persistence.heartbeat('');
    return (await host.persistence.history.search({})).entries.map(({ atMs }) => atMs / DAY_MS);
  }
  expect(await playAt(1, 'get ring')).toEqual([1]);
  expect(await playAt(3, 'drop ring')).toEqual([3, 1]);
  expect(await playAt(4, 'get ring')).toEqual([4, 3]);
  expect(await playAt(9, 'drop ring', { historyMs: 0 })).toEqual([4, 3]);
  expect(await store.pruneHistory(DAY_MS)).toBe(false);
  expect(await store.searchHistory({})).toEqual({ entries: [] });
});

test('pages give each match once and in order, across worlds, segments and pruning', async () => {
  const { store, connection, clock } = await disk();
  for (const name of ['north', 'south']) await Host.open(store, { zone, name });
  const written = [];
  await connection.transaction('write', async (transaction) => {
    for (let save = 2; save < 2.5 * SAVES_PER_SEGMENT; save += 2) {
      clock.ms = save - (save % 4);
      const world = save % 4 === 0 ? 0 : 1;
      const changes = [0, 1, 2].map((row) =>
        changeOf({
          tick: 3 * save + row,
          thing: 1 + ((save + row) % 97),
          to: { kind: 'player', player: `P${save % 7}` },
        }),
      );
      written.unshift(...changes.toReversed());
      await writeHistory(transaction, world, save, blockOf(changes));
      await writeHistory(transaction, 1 - world, save, undefined);
    }
  });
  const ticksOf = (changes) => changes.map(({ tick }) => tick);
  const expectFound = async (request, isMatch) =>
    expect(ticksOf((await everyPage(store, request)).flat())).toEqual(ticksOf(written.filter(isMatch)));
  await expectFound({ thing: 5, limit: 2 }, (change) => change.thing === 5);
  await expectFound({ player: 'p3', limit: 20 }, ({ to }) => to.player === 'P3');
  await expectFound(
    { player: 'p3', thing: 9, record: 'ring' },
    (change) => change.to.player === 'P3' && change.thing === 9,
  );
  while (await store.pruneHistory(clock.ms - 400));
  await expectFound({ limit: 100 }, ({ tick }) => tick >= 1200);
  expect(
    await store.database.query('SELECT DISTINCT last FROM store_history_index WHERE last < 400'),
  ).toEqual([]);
});

test('a search that has much to pass over answers in parts, and misses nothing', async () => {
  const { store, connection, start } = await disk();
  await start({ zone });
  const others = blockOf(Array.from({ length: 26_000 }, () => changeOf({ record: 'OTHER:RING' })));
  await connection.transaction('write', async (transaction) => {
    for (let save = 2; save < 5; save++)
      await writeHistory(transaction, 0, save, save === 2 ? blockOf([changeOf()]) : others);
  });
  expect((await everyPage(store, { record: 'test:ring' })).map((page) => page.length)).toEqual([0, 1]);
  await expect(store.searchHistory({ before: "1'; --" })).rejects.toThrow('"before" must be');
});

test('in a busy save, things that are passed to and fro are counted, and the last entry still says who has them', () => {
  const buffer = new HistoryBuffer(DAY_MS, () => 0);
  const ada = { kind: 'player', player: 'Ada' };
  const changes = Array.from({ length: BUSY_SAVE + 1001 }, (_, x) => {
    const floor = { kind: 'floor', place: { location: 'TEST:HALL', x, y: 0 } };
    return changeOf(x % 2 === 0 ? { from: ada, to: floor } : { from: floor, to: ada });
  });

  expect(changesIn(buffer.take({ history: { changes } })).slice(BUSY_SAVE)).toMatchObject([
    { times: 500, to: ada },
    { times: 501, to: { place: { x: BUSY_SAVE + 1000 } } },
  ]);
});

test("a world's times never go back, even if the store's clock does", async () => {
  const { store, connection, clock, start } = await disk();
  await start({ zone });
  const block = { ...writeBlock([0, 200].map((ms) => [ms, changeOf()])), sentMs: 200 };
  for (const [at, ms] of [5000, 1000, 9000].entries()) {
    clock.ms = ms;
    await connection.transaction('write', (transaction) => writeHistory(transaction, 0, 2 + at, block));
  }
  const { entries } = await store.searchHistory({});
  expect(entries.map(({ atMs }) => atMs)).toEqual([9000, 8800, 5200, 5000, 5000, 4800]);
});

test('a player is found however their name is cased or composed', async () => {
  const { store, connection, start } = await disk();
  await start({ zone });
  const changes = ['Strauß', 'Zoë', 'Ada'].map((player) => changeOf({ to: { kind: 'player', player } }));
  await connection.transaction('write', (transaction) => writeHistory(transaction, 0, 2, blockOf(changes)));
  const found = async (player) => (await store.searchHistory({ player })).entries.map(({ to }) => to.player);
  expect(await found('STRAUSS')).toEqual(['Strauß']);
  expect(await found('ZOE\u0308')).toEqual(['Zoë']);
  expect(await found('ＡＤＡ')).toEqual(['Ada']);
});

test('any change reads back from a block as it was', () => {
  const [id, text] = [fc.integer({ min: 1, max: Number.MAX_SAFE_INTEGER }), fc.string({ unit: 'binary' })];
  const named = fc.record({ id, record: text, name: text });
  const place = fc.record({ location: text, x: fc.nat(4095), y: fc.nat(4095), instance: id });
  const side = fc.record(
    { kind: text, player: text, vault: text, parcel: id, holder: named, inside: named, place },
    { requiredKeys: ['kind'] },
  );
  const cause = fc.record(
    { kind: text, name: text, by: text, handler: text },
    { requiredKeys: ['kind', 'name'] },
  );
  const change = fc.record({ thing: id, becomes: id, name: text, from: side, to: side, cause }).map(changeOf);
  fc.assert(
    fc.property(fc.array(change, { minLength: 1, maxLength: 5 }), (changes) => {
      expect(changesIn(blockOf(changes))).toEqual(changes);
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('a store from before history opens and is copied, and a backup carries history to where it is restored', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'history-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [live, early, backup, restored] = ['live', 'early', 'backup', 'restored'].map((name) =>
    join(folder, name),
  );
  const first = await connect(live, 'serve');
  await Host.open(storeOn(first), { zone });
  await storeOn(first).database.transaction(
    ['store_history', 'store_history_index'].map((table) => ({ sql: `DROP TABLE ${table}` })),
  );
  await first.close();
  await reading(live, (source) => copyStore(source, early));

  const second = await connect(live, 'serve');
  const host = await Host.open(storeOn(second), { zone });
  (await host.enter('Ada')).does('get ring');
  await host.persistence.save();
  await copyStore(second, backup);
  await second.close();
  await restoreStore(backup, restored);
  const historyIn = async (file) =>
    told(await reading(file, (connection) => storeOn(connection).searchHistory({ player: 'ada' })));
  expect([await historyIn(early), await historyIn(restored)]).toEqual([
    [],
    ['a ring: the floor of TEST:HALL > Ada, get by Ada'],
  ]);
});
