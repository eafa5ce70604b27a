import { ByteBuffer } from 'flatbuffers';
import { isOnFloor, query } from 'tickwright';
import { simulate } from 'tickwright/testing';
import { afterEach, expect, test, vi } from 'vitest';
import { Scene, ServerBody, ServerMessage } from '../../../src/protocol/generated/wire.ts';
import { SocketConnection } from '../../../src/server/sessions/socket-connection.ts';
import { seal } from '../../../src/store/image/seal.ts';
import { StorePersistence } from '../../../src/store/store-persistence.ts';
import { faults } from '../../../src/testing/simulator/faults.ts';
import { managed } from '../../../src/world/managed.ts';
import { coreOf } from '../../../src/world/public-world.ts';
import { market } from '../../testing/simulated-market.ts';

// Each test breaks the engine from outside, in a way that real servers have been broken.

afterEach(() => vi.restoreAllMocks());

async function firstViolation(options = {}) {
  for (let seed = 1; seed <= 10; seed++) {
    const { violations } = await simulate({ ...market, ...options, seed });
    if (violations.length > 0) return violations[0].what;
  }
}

test('a partial take that does not lower the pile is caught', async () => {
  const amounts = new Map();
  const notePiles = (world) => {
    const { Thing } = world.components;
    const piles = query(world, [Thing]).filter((thing) => isOnFloor(world, thing));
    amounts.clear();
    for (const pile of piles) amounts.set(Thing.id[pile], Thing.amount[pile]);
  };
  const undoLowering = (world) => {
    const { amount } = world.components.Thing;
    for (const [id, before] of amounts) {
      const pile = world.entities.find(id);
      if (amount[pile] > 0 && amount[pile] < before) managed(coreOf(world)).Thing.amount.set(pile, before);
    }
  };
  const systems = [
    { run: notePiles, before: 'advancePlayers' },
    { run: undoLowering, after: 'advancePlayers' },
  ];
  expect(await firstViolation({ game: { systems } })).toMatch(/^TEST:COINS has \d+ units too many/);
});

test("a game's write to a managed array is caught", async () => {
  const nudge = (world) => {
    for (const { entity } of world.players.all()) world.components.Locate.x[entity]++;
  };
  expect(await firstViolation({ game: { systems: [nudge] } })).toMatch(
    /Locate.x of .+ was written to directly/,
  );
});

test('saving a player apart from the floor is caught', async () => {
  const { save } = StorePersistence.prototype;
  vi.spyOn(StorePersistence.prototype, 'save').mockImplementation(function () {
    const leavers = [...this.leavers.values()];
    const writeAhead = ({ name, body }) => ({
      sql: 'UPDATE store_characters SET id = NULL, body = $2, edition = $3 WHERE name = $1',
      params: [name, seal(body), this.contentVersion.id],
    });
    if (leavers.length > 0)
      void this.queue.add(() => this.store.database.transaction(leavers.map(writeAhead)));
    return save.call(this);
  });
  expect(await firstViolation()).toMatch(/^The store fails its audit/);
});

test('a logout that is acknowledged and never saved is caught', async () => {
  const { save } = StorePersistence.prototype;
  vi.spyOn(StorePersistence.prototype, 'save').mockImplementation(async function () {
    if (this.leavers.size === 0) await save.call(this);
  });
  expect(await firstViolation()).toMatch(/was acknowledged, but is not in the store/);
});

test("an admin's take that leaves the offline character as it was stored is caught", async () => {
  vi.spyOn(faults.adminTake, 'every', 'get').mockReturnValue(2);
  const { noteDepartures } = StorePersistence.prototype;
  vi.spyOn(StorePersistence.prototype, 'noteDepartures').mockImplementation(function (departures) {
    noteDepartures.call(
      this,
      departures.filter(({ reason }) => reason !== 'edited'),
    );
  });
  expect(await firstViolation()).toMatch(/^The store fails its audit/);
});

test('a removal that is dropped from a frame is caught', async () => {
  const { send } = SocketConnection.prototype;
  vi.spyOn(SocketConnection.prototype, 'send').mockImplementation(function (bytes, start, end) {
    const copy = bytes.slice(start, end);
    const message = ServerMessage.getRootAsServerMessage(new ByteBuffer(copy));
    const changes = message.bodyType() === ServerBody.Scene && message.body(new Scene()).changesArray();
    // In a small scene, the count of removes follows the steps. The first id becomes one that nothing has.
    const count = changes && 1 + changes[0];
    if (changes && changes[count] > 0 && changes[count + 1] < 0x80) changes[count + 1] = 0;
    send.call(this, copy);
  });
  const { violations } = await simulate(market);
  const found = violations.map(({ what }) => what).join('\n');
  expect(found).toMatch(/fails its checksum/);
  expect(found).toMatch(/sees \S+ \(id \d+\), which is not in view/);
});
