import { expect, test } from 'vitest';
import type { StoredThing } from '../../src/game/definition/plugin.ts';
import { previewWorld } from '../../src/store/open-world.ts';
import { setValues } from '../../src/world/values/values.ts';
import { disk, Host, optionsFor, type Setup, zoneOf } from '../store/host.ts';

const FIELDS = { oil: '{ type: u16 }', hue: '{ type: enum, values: [crimson, blue] }' };

function version(fields: Record<string, string | undefined> = {}, head = 'name: Glow'): Setup {
  const lines = Object.entries({ ...FIELDS, ...fields }).flatMap(([name, field]) =>
    field ? `  ${name}: ${field}` : [],
  );
  const zone = zoneOf('Ref: HALL\nName: Hall\nStart:\nExits:', 'Ref: LAMP\nName: a lamp\nAliases: LAMP');
  return { zone, files: { 'schemas/components/glow.yaml': `${head}\nfields:\n${lines.join('\n')}` } };
}

/** One lamp with 300 oil is with Ada, who is offline. Unless told otherwise, another is on the floor. */
async function stored({ isOneOnFloor = true } = {}) {
  const store = await disk();
  const host = await store.start(version());
  const ada = await host.enter('Ada');
  host.give(ada, 'lamp');
  if (isOneOnFloor) host.give(ada, 'lamp');
  for (const lamp of host.all('LAMP'))
    setValues(host.world, lamp, host.component('Glow'), { oil: 300, hue: 'crimson' });
  if (isOneOnFloor) ada.does('drop lamp');
  await host.leave(ada);

  async function lampsUnder(setup: Setup, component = 'Glow') {
    const next = await store.start(setup);
    await next.enter('Ada');
    return next.values('LAMP', component);
  }
  const dump = () =>
    Promise.all(
      ['worlds', 'pages', 'characters'].map((table) =>
        store.store.database.query(`SELECT * FROM store_${table}`),
      ),
    );
  return { ...store, host, lampsUnder, dump };
}

test.each([
  [
    'a new field gets its default',
    version({ radius: '{ type: u8, default: 2 }' }),
    { oil: 300, hue: 'crimson', radius: 2 },
  ],
  [
    'a field is renamed',
    version({ oil: undefined, fuel: '{ type: u16, was: oil }' }),
    { fuel: 300, hue: 'crimson' },
  ],
  [
    'a type is widened',
    version({ oil: '{ type: f64 }', hue: '{ type: text }' }),
    { oil: 300, hue: 'crimson' },
  ],
  [
    'words are reordered and renamed',
    version({ hue: '{ type: enum, values: [blue, red], valuesWere: { crimson: red } }' }),
    { oil: 300, hue: 'red' },
  ],
  [
    'an unfit value is given up',
    version({ oil: '{ type: u8, default: 9, discardUnfit: true }' }),
    { oil: 9, hue: 'crimson' },
  ],
  ['a field that only ever had its default is taken back', version({ hue: undefined }), { oil: 300 }],
  [
    'a field is given up',
    version({ oil: undefined }, 'name: Glow\ndiscardedFields: [oil]'),
    { hue: 'crimson' },
  ],
])('%s, on the floor and in an offline pack', async (_what, setup, values) => {
  expect(await (await stored()).lampsUnder(setup)).toEqual([values, values]);
});

test('a component is renamed, and its `was` can go once every character has been through a start', async () => {
  const { start, lampsUnder } = await stored();
  await start(version({}, 'name: Shine\nwas: Glow'));
  expect(await lampsUnder(version({}, 'name: Shine'), 'Shine')).toMatchObject([{ oil: 300 }, { oil: 300 }]);
});

test('a component that is given up leaves its things', async () => {
  const { start, totals } = await stored();
  const host = await start({
    ...version(),
    files: { 'schemas/components/glow.yaml': 'name: Glow\ndiscarded: true' },
  });
  expect(host.opened.changes).toEqual(['2 things: Glow is discarded.']);
  expect((await totals())['TEST:LAMP']).toBe(2);
});

test.each([
  ['Glow.oil is no longer a field', version({ oil: undefined })],
  ['Glow.oil has a value that its u8 cannot hold', version({ oil: '{ type: u8 }' })],
  ['Glow.hue has a value that its enum cannot hold', version({ hue: '{ type: enum, values: [blue] }' })],
  ['Glow is no longer a component', version({}, 'name: Shine')],
  [
    'Migration 1 threw on',
    { ...version(), game: { migrations: { 1: (thing: StoredThing) => void thing.components.Glow.oil } } },
  ],
])('"%s" stops a start or a reload, though only an offline character has it', async (message, setup) => {
  const { store, host, dump, lampsUnder } = await stored({ isOneOnFloor: false });
  const { world } = host;
  await expect(host.reload(setup)).rejects.toThrow(message);
  expect(host.world).toBe(world);

  const before = await dump();
  await expect(Host.open(store, setup)).rejects.toThrow(message);
  expect(await dump()).toEqual(before);
  expect(await lampsUnder(version())).toEqual([{ oil: 300, hue: 'crimson' }]);
});

test('a component is taken back if things only have it from their records, with its defaults', async () => {
  const zone = (lamp: string) =>
    zoneOf('Ref: HALL\nName: Hall\nStart:\nExits:\nInventory: LAMP', `Ref: LAMP\nName: a lamp${lamp}`);
  const host = await (await disk()).start({ ...version(), zone: zone('\nGlow:') });
  const [lamp] = host.all('LAMP');
  setValues(host.world, lamp, host.component('Glow'), { oil: 1 });
  await expect(host.reload({ zone: zone('') })).rejects.toThrow('Glow is no longer a component');
  setValues(host.world, lamp, host.component('Glow'), { oil: 0 });
  expect(await host.reload({ zone: zone('') })).toEqual([
    '1 thing: Glow is dropped, having only its defaults.',
  ]);
});

test('a narrower type is taken when every value fits it', async () => {
  expect(await (await stored()).lampsUnder(version({ oil: '{ type: i16 }' }))).toMatchObject([
    { oil: 300 },
    { oil: 300 },
  ]);
});

test('numbered migrations run in order, once for each thing, and not on what is made after them', async () => {
  const { start, lampsUnder } = await stored();
  const onOil =
    (change: (oil: number) => number) =>
    ({ components: { Glow } }: StoredThing) => {
      if (Glow) Glow.oil = change(Number(Glow.oil));
    };
  const migrations = { 1: onOil((oil) => oil * 2), 2: onOil((oil) => oil + 1), 10: onOil((oil) => oil * 10) };
  await start({ ...version(), game: { migrations: { 1: migrations[1] } } });
  await start({ ...version(), game: { migrations } });
  expect(await lampsUnder({ ...version(), game: { migrations } })).toMatchObject([
    { oil: 6010 },
    { oil: 6010 },
  ]);
  await expect(start(version())).rejects.toThrow(
    'migration 10, which this version of the game does not have',
  );
});

test('a migration is called once with each thing, wherever it is', async () => {
  const keys: string[] = [];
  await (await stored()).lampsUnder({
    ...version(),
    game: { migrations: { 1: ({ key }) => void keys.push(key) } },
  });
  expect(keys.sort()).toEqual([
    'TEST:HALL',
    'TEST:LAMP',
    'TEST:LAMP',
    'TICKWRIGHT:PLAYER',
    'tickwright:placeless',
  ]);
});

test('a migration can turn things of a removed record into another', async () => {
  const { start, totals } = await stored();
  const toTorch = (thing: StoredThing) => {
    if (thing.key === 'TEST:LAMP') thing.key = 'TEST:TORCH';
  };
  await start({
    ...version(),
    zone: version().zone?.replace('Ref: LAMP', 'Ref: TORCH'),
    game: { migrations: { 1: toTorch } },
  });
  expect(await totals()).toEqual({ 'TEST:TORCH': 2, 'TICKWRIGHT:PLAYER': 1 });
});

test('more offline characters than fit in one batch are all upgraded', async () => {
  const { start, host, totals } = await stored();
  const names = Array.from({ length: 450 }, (_, number) => `Bot${number}`);
  for (const name of names) host.game.submit({ kind: 'login', name, guest: false });
  host.tick();
  for (const name of names) host.game.submit({ kind: 'kick', name });
  host.tick();
  await start({ ...version(), zone: zoneOf(version().zone ?? '', 'Ref: HERO\nPlayer:') });
  expect(await totals()).toEqual({ 'TEST:HERO': 451, 'TEST:LAMP': 2 });
});

test('a dry run tells what would change and what would be lost, and writes nothing', async () => {
  const { store, dump } = await stored();
  const before = await dump();
  const report = await previewWorld(
    store,
    'main',
    optionsFor(version({ oil: undefined, fuel: '{ type: u8, was: oil }' })),
  );
  expect(report.changes).toContain('2 things: Glow.oil becomes Glow.fuel.');
  expect(report.losses).toEqual([
    expect.stringMatching(/^2 things: Glow.fuel has a value that its u8 cannot hold.*discardUnfit/),
  ]);
  expect(await dump()).toEqual(before);
});
