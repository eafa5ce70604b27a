import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { defaultLimits } from '../../src/problems/limits.ts';
import { blankRequest } from '../../src/protocol/requests.ts';
import { TickTimings } from '../../src/server/instruments/tick-timings.ts';
import { encodeEntry, encodeInputs } from '../../src/server/recording/entries.ts';
import { frameOf, framesIn, PREAMBLE } from '../../src/server/recording/frames.ts';
import { entriesIn, survey } from '../../src/server/recording/recording.ts';
import { replay, sourceOf } from './flight.ts';
import { PASSWORD, YARD } from './rig.ts';
import { enter, eventually, gameFolder, serveFolder, zoneOf } from './sockets.ts';

/** Records whatever `play` does on a real server, and gives the file. */
async function record(game, name, play, options = {}) {
  const file = join(game.folder, name);
  const server = await serveFolder(game, { record: file, rules: { tickMs: 2 }, ...options });
  await play(server);
  await server.stop();
  return readFileSync(file);
}

let shortRun;
async function aShortRun() {
  shortRun ??= await record(gameFolder(), 'a.rec', async ({ url }) => {
    const ada = await enter(url, { name: 'Ada' });
    await ada.command('get 3 coins');
    for (const corner of [7, 0, 7, 0, 7]) await ada.walk(corner, corner);
  });
  return shortRun;
}

test('a stored world, its characters and a reload all replay to the same hash, and no secret is kept', async () => {
  const game = gameFolder();
  const store = join(game.folder, 'world.db');
  const account = { name: 'Ada', password: PASSWORD };
  const first = await serveFolder(game, { store });
  const before = await enter(first.url, { ...account, register: true });
  await before.command('get 4 coins');
  await before.logout();
  await first.stop();

  game.write('zones/test.wrj', zoneOf(YARD.replace('some coins', 'old coins')));
  let token;
  const play = async ({ url, reload }) => {
    const [ada, bram] = [await enter(url, account), await enter(url, { name: 'Bram' })];
    token = ada.session.token;
    await ada.command('pm Bram the vault is behind the clock');
    await ada.command('drop 1 coin');
    game.write('zones/test.wrj', zoneOf(YARD.replace('COINS→0,0', 'COINS→0,0 COINS→3,3')));
    await Promise.all([reload(), bram.walk(7, 7)]);
    await bram.command('get 2 coins');
    await ada.logout();
  };
  const bytes = await record(game, 'b.rec', play, { store });

  const outcome = replay(bytes);
  expect(outcome).toMatchObject({ matches: true, complete: true });
  expect(replay(bytes, { timings: new TickTimings(performance) })).toEqual(outcome);
  for (const secret of [PASSWORD, token, 'argon2', 'the vault', 'world.db'])
    expect(bytes.includes(secret)).toBe(false);
  expect(statSync(join(game.folder, 'b.rec')).mode & 0o077).toBe(0);
});

test.each([false, true])(
  'a start and a reload that remove a record replay, when force is %s',
  async (force) => {
    const game = gameFolder();
    const store = join(game.folder, 'world.db');
    const leaveCoins = async (url) => {
      const ada = await enter(url, { name: 'Ada' });
      for (const command of ['get 4 coins', 'walk 2 2', 'drop coins']) await ada.command(command);
      return ada;
    };
    const first = await serveFolder(game, { store });
    await leaveCoins(first.url);
    await first.stop();

    const withRecord = (ref) =>
      zoneOf(YARD.replace('COINS→', `${ref}→`).replace(/Ref: COINS/, `Ref: ${ref}`));
    game.write('zones/test.wrj', withRecord('PENCE'));
    const play = async ({ url, reload }) => {
      const ada = await leaveCoins(url);
      game.write('zones/test.wrj', withRecord('CENTS'));
      await reload({ force });
      await ada.walk(7, 7);
      expect(ada.things().filter(({ amount }) => amount === 4)).toHaveLength(force ? 0 : 2);
    };
    const bytes = await record(game, 'c.rec', play, { store, force });
    expect(replay(bytes)).toMatchObject({ matches: true, complete: true });
  },
);

test('an existing file is never overwritten, and a server that cannot start leaves none', async () => {
  const game = gameFolder({ 'kept.rec': 'precious' });
  const [kept, unused] = ['kept.rec', 'unused.rec'].map((name) => join(game.folder, name));
  await expect(serveFolder(game, { record: kept })).rejects.toThrow('never overwrites');
  expect(readFileSync(kept, 'utf8')).toBe('precious');

  const { port } = await serveFolder(game);
  await expect(serveFolder(game, { record: unused, port })).rejects.toThrow(String(port));
  expect(existsSync(unused)).toBe(false);
});

test('a recording can be replayed while it is still being written', async () => {
  const game = gameFolder();
  const file = join(game.folder, 'live.rec');
  await serveFolder(game, { record: file });
  await eventually(() =>
    expect(replay(readFileSync(file))).toMatchObject({ matches: true, complete: false }),
  );
});

test('a recording that was cut anywhere, or ends in zeros, matches up to its last whole entry', async () => {
  const bytes = await aShortRun();
  const frames = [...framesIn(sourceOf(bytes))];
  const earliest = frames[frames.findIndex(({ json }) => json.includes('checkpoint')) + 1].position;
  const cuts = fc.integer({ min: earliest, max: bytes.length - 1 });
  fc.assert(
    fc.property(cuts, fc.constantFrom(0, 4096), (cut, zeros) => {
      const cutShort = Buffer.concat([bytes.subarray(0, cut), Buffer.alloc(zeros)]);
      expect(replay(cutShort)).toMatchObject({ matches: true, complete: false });
    }),
    { seed: 1, numRuns: 8 },
  );
});

test('other code is found out, between two hashes', async () => {
  function meddle(world) {
    if (world.tick === 15) world.random.below(6);
  }
  expect(replay(await aShortRun(), { definition: { systems: [meddle] } })).toMatchObject({
    matches: false,
    checkedTo: 11,
    divergedBy: 21,
    otherSystems: ['meddle'],
  });
});

test('a request comes back as it was sent, with numbers and bytes that JSON lacks', () => {
  const inputs = [Number.NaN, Number.NEGATIVE_INFINITY, -0, 0, 1.5, undefined].map((amount) => ({
    kind: 'request',
    name: 'ada',
    request: {
      ...blankRequest,
      id: 1,
      verb: 'custom',
      amount,
      thing: 2 ** 63,
      values: Uint8Array.of(0, 255),
    },
  }));
  const [[entry]] = entriesIn(sourceOf(Buffer.concat([PREAMBLE, encodeInputs(inputs)])));
  expect(entry).toEqual({ kind: 'inputs', inputs });
});

describe('a recording is refused', () => {
  test('if any bit of it is flipped', async () => {
    const bytes = await aShortRun();
    fc.assert(
      fc.property(fc.nat(bytes.length - 1), fc.nat(7), (at, bit) => {
        const flipped = Buffer.from(bytes);
        flipped[at] ^= 1 << bit;
        expect(() => survey(sourceOf(flipped))).toThrow(/damaged|not a recording|in format/);
      }),
      { seed: 1, numRuns: 100 },
    );
  });

  test('if it is empty, newer, or not what a server writes', async () => {
    const bytes = await aShortRun();
    const newer = Buffer.from(bytes);
    newer[PREAMBLE.length - 4] = 3;
    const unclosed = bytes.subarray(0, [...framesIn(sourceOf(bytes))].at(-1).position);
    const leap = encodeEntry({ kind: 'tick', tick: 2 ** 40 });
    expect(() => replay(Buffer.alloc(0))).toThrow('a.rec is not a recording');
    expect(() => replay(PREAMBLE)).toThrow('ends before its first tick');
    expect(() => replay(newer)).toThrow('is in format 3, and this build reads format 2');
    expect(() => replay(Buffer.concat([unclosed, frameOf('[]')]))).toThrow(
      `damaged at byte ${unclosed.length}`,
    );
    expect(() => replay(Buffer.concat([unclosed, leap]))).toThrow('out of order');
  });

  test('if it asks for a larger world than the limits here allow', async () => {
    const bytes = await aShortRun();
    expect(() => replay(bytes, { limits: { ...defaultLimits, mapSide: 64 } })).toThrow(
      'limits.mapSide at 4096',
    );
  });
});
