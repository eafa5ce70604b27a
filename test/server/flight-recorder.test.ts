import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { query } from 'tickwright';
import { describe, expect, test } from 'vitest';
import { askAdmin } from '../../src/cli/admin/ask-admin.ts';
import { BrokenInvariant } from '../../src/problems/failure.ts';
import { runningServers } from '../../src/server/admin/endpoints.ts';
import { TickTimings } from '../../src/server/instruments/tick-timings.ts';
import { unsealed } from '../../src/server/recording/checkpoint.ts';
import { DumpFolder } from '../../src/server/recording/flight/dump-folder.ts';
import { Incidents } from '../../src/server/recording/flight/incidents.ts';
import { hashWorld } from '../../src/server/recording/hash.ts';
import { entriesIn } from '../../src/server/recording/recording.ts';
import { serve } from '../../src/server/serve.ts';
import { POLL_MS, Stall } from '../../src/server/watchdog/stall.ts';
import { coins, npc, thing } from '../support/stage.ts';
import { Flight, replay, sourceOf } from './flight.ts';
import { PASSWORD } from './rig.ts';
import { enter, gameFolder, serveFolder, zoneOf } from './sockets.ts';

const PLACED = 'MILLER→3,1 CHEST→4,4 HATCH→2,2 COINS→1,1 NUT→1,1 NUT→2,1 OX→2,3 RAT→9,3 WOLF→37,9';

function village(placed = PLACED) {
  const records = [
    thing('GREEN', 'Map: test.map', 'Start: 1,1', 'Exits: D→2,2→CELLAR', `Inventory: ${placed}`),
    thing('CELLAR', 'Exits: U→GREEN', 'Shop: CURRENCY→COINS', 'Inventory: BUN'),
    thing('HATCH', 'Narrative:', 'Door: EXIT→D OPEN RESET→2s'),
    thing('CHEST', 'Narrative:', 'Inventory: COINS'),
    thing('NUT', 'Price: 1', 'Reset: AFTER→1s JITTER→1s SPAWN', 'Cleanup: AFTER→2s'),
    thing('BUN', 'Price: 2', 'Reset: AFTER→1s SPAWN'),
    coins('Reset: AFTER→1s SPAWN'),
    thing('OX', 'Health: MAXIMUM→500 RESTORE→1 AFTER→1m'),
    npc('RAT', 'Wander:', 'Reset: AFTER→1s', 'Action: AFTER→1s', 'OnAction: $ACT squeaks. : $ACT sniffs.'),
    npc('WOLF', 'Wander:', 'Hunt:', 'Reset: AFTER→1s'),
    thing('MILLER', 'Dialogue: HELLO'),
    'Page: HELLO\nChoice: Go on. → give 1 COINS, goto HELLO\n\nAny news?',
  ];
  return {
    'zones/test.wrj': zoneOf(records.join('\n%%\n')),
    'zones/test.map': `${'.'.repeat(40)}\n`.repeat(12),
  };
}

/** A checkpoint is taken every five ticks. */
function flying(options = {}) {
  const flight = new Flight(village(), { ...options, limits: { recorderMs: 1000, ...options.limits } });
  flight.enter('Ada', 'Bram');
  return flight;
}

function does(flight, ...lines) {
  for (const line of lines) {
    flight.type(...line.split(': '));
    flight.tick();
  }
}

function expectSameHash(flight, options) {
  expect(flight.replay(options)).toMatchObject({
    matches: true,
    complete: true,
    hash: hashWorld(flight.world),
  });
}

const entityOf = ({ world }, name) => world.players.named(name).entity;

describe('a dump whose checkpoint was taken', () => {
  test('mid-walk replays to the same hash, also with views', () => {
    const flight = flying();
    does(flight, 'Ada: walk 39 0');
    flight.tick(30);
    expect(flight.world.components.Locate.x[entityOf(flight, 'Ada')]).toBe(32);
    expect(flight.recorder.dump()).toMatchObject({ firstTick: 26, lastTick: 32 });
    expectSameHash(flight);
    expectSameHash(flight, { timings: new TickTimings(performance) });
  });

  test('mid-fight replays to the same hash', () => {
    const flight = flying();
    does(flight, 'Ada: attack ox');
    for (let round = 0; round < 6; round++) {
      flight.tick(7);
      expect(flight.world.components.Fight.has[entityOf(flight, 'Ada')]).toBe(1);
      expectSameHash(flight);
    }
  });

  test('mid-trade replays to the same hash', () => {
    const flight = flying();
    does(flight, 'Ada: get coins', 'Ada: trade bram', 'Bram: trade ada', 'Ada: offer coins', 'Ada: accept');
    flight.tick(20);
    does(flight, 'Bram: accept', 'Ada: confirm', 'Bram: confirm');
    expect(flight.world.components.Inventory.count[entityOf(flight, 'Bram')]).toBe(1);
    expectSameHash(flight);
  });

  test('before a reload replays to the same hash, as does one from after it', () => {
    const flight = flying();
    does(flight, 'Ada: walk 39 0');
    flight.tick(16);
    flight.reload(village(PLACED.replace('OX→2,3', 'BUN→5,5')));
    for (const ticks of [0, 3, 10]) {
      flight.tick(ticks);
      expect(flight.dump().includes('"reload"')).toBe(ticks < 10);
      expectSameHash(flight);
    }
  });
});

test('an instance that slept at the checkpoint wakes in the replay as it did', () => {
  const house = `Ref: HOUSE\nZone: House\nInstance: PLAYER KEPT\n%%\n${thing('HALL', 'Exits: S→TEST:YARD')}`;
  const yard = [thing('YARD', 'Start:', 'Exits: N→HOUSE:HALL', 'Inventory: COINS'), coins()].join('\n%%\n');
  const flight = new Flight(
    { 'zones/test.wrj': zoneOf(yard), 'zones/house.wrj': house },
    { limits: { recorderMs: 1000 }, game: { rules: { emptyInstanceMs: 1000 } } },
  );
  flight.enter('Ada');
  does(flight, 'Ada: get coins', 'Ada: north', 'Ada: drop coins', 'Ada: south');
  flight.tick(30);
  expect(flight.world.instances.sleeping.size).toBe(1);
  does(flight, 'Ada: north', 'Ada: get coins');
  expect(flight.world.components.Inventory.count[entityOf(flight, 'Ada')]).toBe(1);
  expectSameHash(flight);
});

const LINES =
  `attack rat, attack wolf, attack ox, talk miller, 1, open chest, take coins from chest, get all nut, get everything,
  drop everything, use hatch, walk 2 2, walk 30 8, down, up, get bun, buy, say hello, quit, trade ada, trade bram,
  offer coins, accept, confirm, party invite bram, party accept, follow ada`.split(/,\s+/);

test('whatever is played, a dump at any moment replays to the same hash', () => {
  const deed = fc.record({
    name: fc.constantFrom('Ada', 'Bram', 'Cleo'),
    kind: fc.constantFrom(...Array(12).fill('type'), 'disconnect', 'reconnect'),
    line: fc.constantFrom(...LINES),
    ticks: fc.constantFrom(1, 1, 2, 4),
  });
  const deeds = fc.array(fc.noBias(deed), { minLength: 90, maxLength: 90 });
  const property = fc.property(fc.nat(), deeds, (seed, script) => {
    const limits = { recorderMs: 3000, thingsPerTick: 2, searchTilesPerTick: 4 };
    const flight = flying({ seed, limits, game: { rules: { wanderOneIn: 2, lingerMs: 2000 } } });
    for (const [index, { name, kind, line, ticks }] of script.entries()) {
      if (kind === 'type') flight.type(name, line);
      else flight.send(name, { kind });
      flight.tick(ticks);
      if (index === 50) flight.reload(village(`${PLACED} BUN→1,2`));
      if (index % 9 === 0) expectSameHash(flight);
    }
  });
  fc.assert(property, { seed: 18, numRuns: 2, endOnFailure: true });
});

test('the hash tells which of two things holds a value', () => {
  const flight = flying();
  const { x } = flight.world.components.Locate;
  const hashes = ['Ada', 'Bram'].map((name) => {
    x[entityOf(flight, name)]++;
    const hash = hashWorld(flight.world);
    x[entityOf(flight, name)]--;
    return hash;
  });
  expect(new Set([...hashes, hashWorld(flight.world)]).size).toBe(3);
});

test('the walks of a crowd all go on from a checkpoint', () => {
  const flight = flying();
  const names = Array.from({ length: 260 }, (_, at) => `Walker${at}`);
  flight.enter(...names);
  for (const name of names) flight.type(name, 'walk 30 0');
  flight.tick(10);
  expectSameHash(flight);
});

test('a flood of inputs shortens the past that is kept', () => {
  const flight = flying({ limits: { recorderMs: 60_000, recorderBytes: 20_000 } });
  for (let ticks = 0; ticks < 200; ticks++) does(flight, `Ada: look ${'far '.repeat(100)}`);
  const { firstTick, lastTick } = flight.recorder.dump();
  expect(lastTick - firstTick).toBeLessThan(50);
  expectSameHash(flight);
});

test('after a restart with new code, the past begins again', () => {
  const flight = flying({ limits: { recorderMs: 60_000 } });
  flight.tick(7);
  flight.recorder.restarted(flight.read(village()).files);
  expect(() => flight.dump()).toThrow('holds no tick yet');
  flight.saves.changes([]);
  flight.tick(3);
  expect(flight.replay()).toMatchObject({ matches: true, ticks: 3 });
});

describe('slow ticks', () => {
  function watched(limits) {
    const flight = flying({ limits });
    const { folder } = gameFolder();
    const log = { warn() {}, error: ({ cause }) => expect.fail(cause) };
    const now = () => flight.world.tick * 200;
    const incidents = new Incidents(flight.recorder, new DumpFolder(folder, 'main', 3), log, now);
    const pass = async (ticks, msOf) => {
      for (let left = ticks; left > 0; left--) {
        flight.tick();
        const { tick } = flight.world;
        incidents.noteTick({ tick, ms: msOf(tick) }, msOf(tick) > 200);
        await incidents.writing;
      }
    };
    return { pass, incidents, folder: join(folder, 'dumps') };
  }

  test('soon after a dump wait for the next, which is named after the slowest', async () => {
    const { pass, folder } = watched({ recorderMs: 60_000 });
    const slow = { 10: 300, 20: 250, 30: 900, 40: 250 };
    await pass(100, (tick) => slow[tick] ?? 1);
    expect(readdirSync(folder)).toEqual(['main-slow-10.rec']);
    await pass(400, () => 1);
    expect(readdirSync(folder)).toEqual(['main-slow-10.rec', 'main-slow-30.rec']);
    expect(replay(readFileSync(join(folder, 'main-slow-30.rec')))).toMatchObject({
      matches: true,
      ticks: 160,
    });
  });

  test('are dumped before they are forgotten, and when the server stops', async () => {
    const { pass, incidents, folder } = watched({ recorderMs: 6000 });
    await pass(100, (tick) => ([10, 20, 99].includes(tick) ? 300 : 1));
    await incidents.close();
    expect(readdirSync(folder)).toEqual(['main-slow-10.rec', 'main-slow-20.rec', 'main-slow-99.rec']);
  });

  test('do not pile up files', async () => {
    const { pass, folder } = watched({ recorderMs: 60_000 });
    await pass(800, (tick) => 200 + tick);
    expect(readdirSync(folder)).toHaveLength(3);
    expect(readdirSync(folder)).toContain('main-slow-752.rec');
  });
});

test('a server with no flags dumps on request, and keeps no secret', async () => {
  const game = gameFolder();
  const server = await serveFolder(game, { store: join(game.folder, 'world.db') });
  const ada = await enter(server.url, { name: 'Ada', password: PASSWORD, register: true });
  await enter(server.url, { name: 'Bram' });
  await ada.command('pm Bram the vault is behind the clock');
  await Promise.all([server.reload(), ada.walk(7, 7)]);

  const [card] = runningServers(join(game.folder, '.tickwright'));
  const bytes = Buffer.from(await (await askAdmin(card, '/dump', {})).arrayBuffer());
  expect(replay(bytes)).toMatchObject({ matches: true, complete: true });
  const plain = Array.from(
    entriesIn(sourceOf(bytes)),
    ([entry, raw]) => JSON.stringify(entry) + unsealed(entry, raw),
  );
  expect(plain.join()).toContain('Ada');
  for (const secret of [PASSWORD, ada.session.token, card.token, 'argon2', 'the vault', 'world.db'])
    expect(plain.join()).not.toContain(secret);
});

test('a broken invariant leaves a dump that breaks in the same tick', async () => {
  const game = gameFolder();
  function breakIt(world) {
    if (world.tick === 4) throw new BrokenInvariant('It broke.');
  }
  const definition = { systems: [breakIt] };
  const server = await serve({
    ...{ zones: join(game.folder, 'zones'), stateFolder: game.folder, store: 'memory', port: 0 },
    ...{ game: definition, rules: { tickMs: 2 }, logLevel: 'silent' },
  });
  await expect(server.stopped).rejects.toThrow('It broke.');

  const file = join(game.folder, 'dumps/main-broken-4.rec');
  expect(statSync(file).mode & 0o077).toBe(0);
  expect(() => replay(readFileSync(file), { definition })).toThrow(/at tick 4\.\n.*It broke/);
});

test('the requests that format 1 sent again after a reload run once', () => {
  const bytes = readFileSync('test/fixtures/format-1-reload.rec');
  let taken = 0;
  function countCoins(world) {
    const { Inventory, Player, Thing } = world.components;
    for (const player of query(world, [Player])) taken = Thing.amount[Inventory.first[player]];
  }
  replay(bytes, { definition: { systems: [countCoins] } });
  expect(taken).toBe(12);
});

test.each([
  ['a loop', POLL_MS, POLL_MS, 1000],
  ['a loop that gets a quarter of a core', POLL_MS, POLL_MS / 4, 4000],
  ['a tick that waits for ever', POLL_MS, 0, 6000],
])('the watchdog gives up on %s', (_what, wallMs, cpuMs, afterMs) => {
  const stall = new Stall(1000);
  while (!stall.isHung) stall.add(wallMs, cpuMs);
  expect(stall.awakeMs).toBe(afterMs);
});

test('the watchdog does not count an hour in which the process was stopped', () => {
  const stall = new Stall(1000);
  stall.add(3_600_000, 5);
  expect(stall.isHung).toBe(false);
});
