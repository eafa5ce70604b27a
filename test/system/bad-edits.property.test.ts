import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { findViolations } from '../../src/game/invariants.ts';
import { Failure } from '../../src/problems/failure.ts';
import { defaultLimits } from '../../src/problems/limits.ts';
import { createLog } from '../../src/server/log.ts';
import { LiveContent } from '../../src/server/reload/live-content.ts';
import { Reloader } from '../../src/server/reload/reloader.ts';
import { openWorld } from '../../src/store/open-world.ts';
import { archetypeOf, treeOf } from '../../src/world/containment/tree.ts';
import { disk, Host, zoneOf } from '../store/host.ts';

const FILES = {
  'keep.wrj': zoneOf(
    'Ref: KEEP\nZone: Keep',
    'Ref: HALL\nName: Hall\nStart:\nExits: E→YARD\nZoneLinks: D→CAVE:MOUTH\nInventory: CHEST SAFE GOLD RELIC SWORD BAG\n\nA hall.',
    'Ref: YARD\nName: Yard\nExits: W→HALL\nMap: yard.map\n\nA yard.',
    'Ref: CHEST\nName: a chest\nAliases: CHEST\nVeto: GET→No.\nCapacity: 9',
    'Ref: SAFE\nName: a safe\nAliases: SAFE\nBank: NAME→keep',
    'Ref: BAG\nName: a bag\nAliases: BAG\nCapacity: 4',
    'Ref: GOLD\nName: some gold\nAliases: GOLD\nAmount: 500',
    'Ref: SWORD\nName: a sword\nAliases: SWORD\nWieldable: HAND',
    'Ref: RELIC\nName: the relic\nAliases: RELIC\n\nThe only one.',
  ),
  'cave.wrj': zoneOf(
    'Ref: CAVE\nZone: Cave',
    'Ref: MOUTH\nName: Mouth\nExits:\nZoneLinks: U→KEEP:HALL\nInventory: GEM LAMP',
    // It has a warning from the start, which must not count as new when the file is put back.
    'Ref: GEM\nName: a gem\nAliases: GEM\nColour: green',
    'Ref: LAMP\nName: a lamp\nAliases: LAMP',
  ),
  'yard.map': '.....\n.....\n.....\n',
};

/** A world that is reloaded from a folder, as under --watch. */
async function running() {
  const zones = mkdtempSync(join(tmpdir(), 'tickwright-'));
  onTestFinished(() => rmSync(zones, { recursive: true }));
  const write = (name: string, text: string) => writeFileSync(join(zones, name), text);
  for (const [name, text] of Object.entries(FILES)) write(name, text);
  const [log, onError] = [createLog('silent'), expect.unreachable];
  const content = new LiveContent({ zones, limits: { ...defaultLimits, entities: 512 }, rules: {} }, {}, log);
  const { game, accept } = content.read(true);
  accept();
  const { store, totals } = await disk();
  const host = new Host(await openWorld(store, { ...game, name: 'main', onError }), {});
  const site = { showArt() {} };
  const core = {
    async reload(options) {
      this.changed = await host.persistence.reload(options);
    },
  };
  const reloader = new Reloader({ core, content, site, log, onError });
  return { host, write, totals, reload: async (force?: boolean) => (await reloader.reload(force)).notes };
}

/** Ada stays in the yard. Bram logs out in the cave. Both have things in packs, vaults and lying about. */
async function play(host: Host) {
  const [ada, bram] = [await host.enter('Ada'), await host.enter('Bram')];
  const does = (player, commands: string) => {
    for (const command of commands.split(', ')) expect(player.does(command).ok, command).toBe(true);
  };
  does(ada, 'get gold, put 100 gold in chest, put 50 gold in safe, drop 25 gold, get sword, wield sword');
  does(bram, 'get 20 gold, get bag, put 5 gold in bag, put 5 gold in safe, down, get gem, get lamp');
  does(bram, 'up, put gem in chest, down');
  does(ada, 'get relic, east, walk 3 1, drop relic, drop 7 gold, walk 4 2');
  await host.leave(bram);
}

/** The players with all that they have, and what they left lying, each with its place. */
function belongings({ world }: Host) {
  const { Thing, Locate, Holding, Vault } = world.components;
  const things = [...world.locationsByKey.values()].flatMap(({ entity }) => treeOf(world, entity).slice(1));
  return things
    .filter((thing) => Vault.has[thing] || !/CHEST|SAFE/.test(archetypeOf(world, thing).key))
    .map((thing) => ({
      id: Thing.id[thing],
      what: `${Thing.amount[thing]} ${archetypeOf(world, thing).key} ${world.texts.read(Vault.bank[thing])}`,
      where: `${Thing.id[Locate.parent[thing]]} ${Locate.x[thing]},${Locate.y[thing]} ${Holding.has[thing]}`,
    }))
    .sort((one, other) => one.id - other.id);
}

const SLIPS = {
  empty: () => '',
  cut: (text: string, at: number) => text.slice(0, at % text.length),
  dropLine: (text: string, at: number) => {
    const lines = text.split('\n');
    return lines.toSpliced(at % lines.length, 1).join('\n');
  },
  /** With its placement, so that nothing warns of it. */
  dropRecord: (text: string, at: number) => {
    const records = text.split('\n%%\n');
    const [dropped] = records.splice(at % records.length, 1);
    const ref = /Ref: (\w+)/.exec(dropped)?.[1];
    return zoneOf(...records).replace(new RegExp(`(Inventory:.*) ${ref}\\b`), '$1');
  },
  garble: (text: string, at: number, noise: string) =>
    text.slice(0, at % text.length) + noise + text.slice((at % text.length) + noise.length),
};

const slip = fc.record({
  file: fc.constantFrom('keep.wrj', 'keep.wrj', 'keep.wrj', 'cave.wrj', 'yard.map'),
  kind: fc.constantFrom('empty', 'cut', 'dropLine', 'dropRecord', 'dropRecord', 'garble', 'garble'),
  at: fc.noBias(fc.nat(9999)),
  noise: fc.string({ unit: fc.constantFrom(...'X#%:\n 1→'), minLength: 1, maxLength: 3 }),
});

test("files are cut, emptied and garbled under a reload, and put back: players' things and places are as they were", async () => {
  const { host, write, totals, reload } = await running();
  await play(host);
  const before = belongings(host);
  const bram = async () => {
    const claim = await host.persistence.claim('Bram');
    await claim.release();
    const { location, things } = claim.character;
    return [
      location,
      things.map(({ parent, components: { Thing, Vault } }) => [parent, Thing.id, Thing.amount, Vault]),
    ];
  };
  const bramBefore = await bram();
  const outcomes = { applied: 0, refused: 0 };

  const property = fc.asyncProperty(slip, async ({ file, kind, at, noise }) => {
    write(file, SLIPS[kind](FILES[file], at, noise));
    const error = await reload().then(
      () => undefined,
      (thrown) => thrown,
    );
    write(file, FILES[file]);
    outcomes[error ? 'refused' : 'applied']++;
    if (error) expect(error).toBeInstanceOf(Failure);
    else await reload();
    expect(findViolations(host.world)).toEqual([]);
    expect(belongings(host)).toEqual(before);
    expect(await bram()).toEqual(bramBefore);
  });
  await fc.assert(property, { seed: 13, numRuns: 60, endOnFailure: true });
  expect(Math.min(outcomes.applied, outcomes.refused)).toBeGreaterThan(3);
  await totals();
});

test('a new warning stops a reload until it is forced, even one like a warning that is there already', async () => {
  const { host, write, reload } = await running();
  const { world } = host;
  write('cave.wrj', `${FILES['cave.wrj']}\nColour: red`);
  for (let tries = 0; tries < 2; tries++)
    await expect(reload()).rejects.toThrow(/cave\.wrj:\d+.*Colour.*--force/s);
  expect(host.world).toBe(world);
  expect(await reload(true)).toEqual([expect.stringContaining('Colour')]);
  expect(await reload()).toEqual([]);
});

test('a forced reload with no edit removes what has outlived its record, but not from packs', async () => {
  const { host, write, reload, totals } = await running();
  await play(host);
  write('keep.wrj', FILES['keep.wrj'].replace(' GOLD RELIC', ' RELIC').replace(/Ref: GOLD.*?%%\n/s, ''));
  expect(await reload()).toContainEqual(expect.stringContaining('KEEP:GOLD has lost its record, but stays'));
  expect((await totals())['KEEP:GOLD']).toBe(500);
  await reload(true);
  expect((await totals())['KEEP:GOLD']).toBe(500 - 100 - 5 - 7);
});
