import fc from 'fast-check';
import {
  addRow,
  contentsOf,
  findRow,
  NONE,
  removeRow,
  setValues,
  spawn,
  topRows,
  valuesOf,
} from 'tickwright';
import { expect, test } from 'vitest';
import { disk } from '../store/host.ts';
import { GUILD, version } from './schemas.ts';

/** The Owls hold three gems, the Larks nothing, and it rains. */
async function founded() {
  const store = await disk();
  const host = await store.start(version());
  const { world } = host;
  const { Guild, Weather } = world.components;
  spawn(world, 'gem', { into: addRow(world, Guild, { name: 'Owls', motto: 'Who', fame: 2 }) }, 3);
  addRow(world, Guild, { name: 'Larks', motto: 'Up', fame: 2 });
  setValues(world, world.entity, Weather, { rain: 7 });
  host.tick();
  return { store, host };
}

const gemsIn = (world, row) => contentsOf(world, row).map((gem) => world.components.Thing.amount[gem]);

test("rows, their things and the world's components outlive a restart, a reload and a renaming", async () => {
  const { store } = await founded();
  const host = await store.start(version());
  await host.reload(
    version({
      guild: GUILD.replace('name: Guild\nkey: name', 'name: Clan\nwas: Guild\nkey: title').replace(
        'name: { type: text }',
        'title: { type: text, was: name }',
      ),
      weather: 'name: Weather\nfields:\n  rain: { type: u16 }\n  wind: { type: u8, default: 2 }',
      records: [],
    }),
  );
  const { world } = host;
  expect(gemsIn(world, findRow(world, world.components.Clan, 'owls'))).toEqual([3]);
  expect(valuesOf(world, world.entity, world.components.Weather)).toEqual({ rain: 7, wind: 2 });
  await host.persistence.save();
  expect(await store.totals()).toMatchObject({ 'TEST:GEM': 3 });
});

test("a row's timer goes on after a restart", async () => {
  const { store, host } = await founded();
  addRow(host.world, host.component('Listing'), { number: 4, ends: 10 * host.world.rules.tickMs });
  host.tick(6);
  const next = await store.start(version({ game: { hooks: { timers: { 'Listing.ends': removeRow } } } }));
  next.tick(3);
  expect(findRow(next.world, next.component('Listing'), 4)).not.toBe(NONE);
  next.tick();
  expect(findRow(next.world, next.component('Listing'), 4)).toBe(NONE);
});

test('a change that would lose rows is refused, and leaves them as they were', async () => {
  const { store } = await founded();
  const rename = ({ components }) => components.Guild && Object.assign(components.Guild, { name: 'Birds' });
  for (const [change, cause] of [
    [{ guild: GUILD.replace('key: name\n', '') }, 'Guild has lost its key'],
    [{ guild: GUILD.replace('key: name', 'key: motto') }, 'found by its motto, and no longer by its name'],
    [
      { guild: GUILD.replace('key: name', 'key: fame'), force: true },
      'Guild.fame is a key, but more than one row would have 2',
    ],
    [{ game: { migrations: { 1: rename } } }, /Guild.name is a key, but more than one row would have .Birds/],
    [{ guild: 'name: Guild\ndiscarded: true' }, 'a row holds things, but its table is gone'],
  ])
    await expect(store.start(version(change))).rejects.toThrow(cause);

  const { world } = await store.start(
    version({ guild: GUILD.replace('key: name', 'key: motto'), force: true }),
  );
  expect(gemsIn(world, findRow(world, world.components.Guild, 'who'))).toEqual([3]);
});

test('a component that things have cannot become a table', async () => {
  const store = await disk();
  const host = await store.start(version({ guild: GUILD.replace('key: name\n', '') }));
  const ada = await host.enter('Ada');
  setValues(host.world, host.entityOf(ada), host.component('Guild'), { name: 'Owls' });
  await host.leave(ada);
  await expect(store.start(version())).rejects.toThrow('Guild is a table now');
});

test('a table agrees with a plain list through any play, restarts and reloads', async () => {
  const name = fc.constantFrom('a', 'A', 'b', 'B', 'c', 'd', 'e');
  const act = fc.constantFrom(...'add add add remove rename fill score tick restart reload'.split(' '));
  const steps = fc.array(fc.tuple(act, name, name, fc.integer({ min: -1, max: 1 })), {
    size: 'medium',
    maxLength: 30,
  });
  const play = async (script) => {
    const store = await disk();
    let host = await store.start(version());
    let model = [];
    const known = (key) => model.find((each) => each.name.toLowerCase() === key.toLowerCase());
    for (const [kind, key, other, fame] of script) {
      if (kind === 'restart' || kind === 'reload' || kind === 'tick') host.tick();
      if (kind === 'restart') host = await store.start(version());
      if (kind === 'reload') await host.reload(version());
      const [{ world }, Guild, entry] = [host, host.component('Guild'), known(key)];
      const row = findRow(world, Guild, key);
      expect(row !== NONE).toBe(entry !== undefined);
      if (!entry && kind === 'add') {
        addRow(world, Guild, { name: key, fame });
        model.push({ name: key, fame, gems: 0 });
      } else if (entry && kind === 'remove') {
        expect(removeRow(world, row).kind).toBe(entry.gems > 0 ? 'refused' : 'done');
        if (entry.gems === 0) model = model.filter((each) => each !== entry);
      } else if (entry && kind === 'rename' && (known(other) ?? entry) === entry) {
        setValues(world, row, Guild, { name: other });
        entry.name = other;
      } else if (entry && kind === 'fill') {
        entry.gems += spawn(world, 'gem', { into: row }).amount;
      } else if (entry && kind === 'score') {
        Guild.fame[row] = entry.fame = fame;
      }
      const top = topRows(world, Guild, 'fame', 4).map((each) => ({
        ...valuesOf(world, each, Guild),
        gems: gemsIn(world, each)[0] ?? 0,
      }));
      expect(top).toMatchObject(model.toSorted((one, next) => next.fame - one.fame).slice(0, 4));
    }
  };
  await fc.assert(fc.asyncProperty(steps, play), { seed: 16, numRuns: 6 });
});

test('the top of a long table is the start of the sorted whole', async () => {
  const { host } = await founded();
  const [{ world }, Guild] = [host, host.component('Guild')];
  for (let index = 0; index < 3000; index++)
    addRow(world, Guild, { name: `g${index}`, fame: (index * 37) % 101 });
  for (const order of ['highest', 'lowest'])
    expect(topRows(world, Guild, 'fame', 40, order)).toEqual(
      topRows(world, Guild, 'fame', 9999, order).slice(0, 40),
    );
});
