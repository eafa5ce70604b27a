import fc from 'fast-check';
import { expect, test } from 'vitest';
import { contentVersionOf } from '../../src/game/image/world-state.ts';
import { CurrentContentVersion } from '../../src/store/content-versions.ts';
import { StoreError } from '../../src/store/errors.ts';
import { recordsAtRisk } from '../../src/store/offline/at-risk.ts';
import { Rehearsal } from '../../src/store/offline/rehearsal.ts';
import { spawn } from '../../src/world/containment/transfer.ts';
import { setValues } from '../../src/world/values/values.ts';
import { disk, Host, optionsFor, zoneOf } from './host.ts';

const RECORDS = {
  HALL: 'Name: Hall\nStart:\nExits:',
  ATTIC: 'Name: Attic\nExits:',
  COINS: 'Name: some coins\nAliases: COINS\nAmount: 10\nPrice: VALUE→1',
};

function version({ fields = 'points: { type: u16 }', game = undefined, ...edits } = {}) {
  const records = Object.entries({ ...RECORDS, ...edits }).filter(([, text]) => text);
  return {
    zone: zoneOf(...records.map(([ref, text]) => `Ref: ${ref}\n${text}`)),
    files: { 'schemas/components/fame.yaml': `name: Fame\nfields:\n  ${fields}` },
    game,
  };
}

const described = version({ COINS: `${RECORDS.COINS}\nDescription: Shiny.` });
const narrowed = version({ fields: 'points: { type: u8 }' });
const doubled = version({
  game: {
    migrations: {
      1: (thing) => {
        if (thing.key === 'TEST:COINS') thing.amount *= 2;
      },
    },
  },
});

test.each([
  ['a description', described, []],
  ['a value', version({ COINS: RECORDS.COINS.replace('→1', '→2') }), []],
  ['a new field', version({ fields: 'points: { type: u16 }\n  rank: { type: u8 }' }), []],
  ['a removed item', version({ COINS: '' }), []],
  ['a removed location', version({ ATTIC: '' }), ['TEST:ATTIC']],
  [
    'a stack that no longer stacks',
    version({ COINS: RECORDS.COINS.replace('Amount: 10\n', '') }),
    ['TEST:COINS'],
  ],
  ['a new record', version({ PEARL: 'Name: a pearl' }), ['TEST:PEARL']],
  ['a renamed record', version({ COINS: '', GOLD: 'Name: gold\nWas: COINS' }), ['TEST:GOLD', 'TEST:COINS']],
  ['another type', narrowed, 'all'],
  ['a renamed field', version({ fields: 'renown: { type: u16, was: points }' }), 'all'],
  ['a migration', doubled, 'all'],
])('what is at risk from %s', (_edit, edited, expected) => {
  const atRisk = recordsAtRisk(contentVersionOf(optionsFor(version()).content), optionsFor(edited));
  expect(atRisk === 'all' ? atRisk : [...atRisk]).toEqual(expected);
});

/** Offline characters with one coin and 7 points each. `hooks` run before the store's calls of the same name. */
async function crowd(count) {
  const { store: real, totals } = await disk();
  const hooks = {};
  const hooked =
    (name) =>
    async (...args) => {
      await hooks[name]?.();
      return real[name](...args);
    };
  const store = { ...real, offlineOutside: hooked('offlineOutside'), rewrite: hooked('rewrite') };
  const host = await Host.open(store, version());
  const names = Array.from({ length: count }, (_, number) => `Bot${1000 + number}`);
  for (const name of names) host.game.submit({ kind: 'login', name, guest: false });
  host.tick();
  for (const name of names) {
    setValues(host.world, host.entityOf({ name }), host.component('Fame'), { points: 7 });
    spawn(host.world, 'coins', { into: host.entityOf({ name }) }, 1);
    host.game.submit({ kind: 'kick', name });
  }
  host.tick();
  await host.persistence.save();
  return { store, host, hooks, coins: async () => (await totals())['TEST:COINS'] };
}

/** Holds a hooked call from its `skipped + 1`th use on, until `open` is called. */
function gate(hooks, name, skipped = 0) {
  let [open, arrive] = [];
  const [opened, reached] = [
    new Promise((resolve) => (open = resolve)),
    new Promise((resolve) => (arrive = resolve)),
  ];
  hooks[name] = async () => {
    if (skipped-- > 0) return;
    arrive();
    await opened;
  };
  return { open, reached };
}

test('a harmless edit is applied before any offline character is read', async () => {
  const { host, hooks } = await crowd(2);
  const reading = gate(hooks, 'offlineOutside');
  await host.swap(version({ COINS: RECORDS.COINS.replace('→1', '→2') }));

  expect((await host.enter('Bot1000')).inventory()).toMatchObject([{ components: { Price: { value: 2 } } }]);
  reading.open();
  expect(await host.persistence.rewritten).toEqual({ converted: 1, unfit: 0, isComplete: true });
});

test('play goes on during a rehearsal, and a value that leaves with a player meanwhile still stops the reload', async () => {
  const { host, hooks } = await crowd(2);
  const lastRead = gate(hooks, 'offlineOutside', 1);
  let isHeld = false;
  const reloaded = host.swap(narrowed, { holdTicks: () => (isHeld = true) });
  await lastRead.reached;

  const bot = await host.enter('Bot1000');
  setValues(host.world, host.entityOf(bot), host.component('Fame'), { points: 300 });
  await host.leave(bot);
  expect(isHeld).toBe(false);
  lastRead.open();
  await expect(reloaded).rejects.toThrow('1 thing: Fame.points has a value that its u8 cannot hold');
});

test('a rehearsal can be given up, and then nothing has changed', async () => {
  const { host, hooks } = await crowd(2);
  const [{ world }, aborter] = [host, new AbortController()];
  hooks.offlineOutside = () => aborter.abort(new Error('Stopping.'));
  await expect(host.swap(narrowed, aborter)).rejects.toThrow('Stopping.');
  expect(host.world).toBe(world);
});

test('a migration runs once on each character, through logins, an outage and a crash in the middle of the rewrite', async () => {
  const { store, host, hooks, coins } = await crowd(410);
  const secondWrite = gate(hooks, 'rewrite', 1);
  await host.swap(doubled);
  await secondWrite.reached;
  expect(await coins()).toBe(610);

  // The second batch has been read, and has this character in it.
  let writes = 0;
  hooks.rewrite = undefined;
  const bot = await host.enter('Bot1300');
  bot.does('drop 1 coins');
  await host.leave(bot);
  const crashed = new Promise((resolve) => {
    hooks.rewrite = () => (++writes === 1 ? Promise.reject(new StoreError('Away.')) : new Promise(resolve));
  });
  secondWrite.open();
  await crashed;
  expect(await coins()).toBe(810);

  hooks.rewrite = undefined;
  const restarted = await Host.open(store, doubled);
  expect(await coins()).toBe(820);
  expect((await restarted.enter('Bot1300')).carrying('coins')).toBe(1);
});

test('the next reload waits for characters that need the `was` of this one', async () => {
  const { host, hooks } = await crowd(210);
  const firstWrite = gate(hooks, 'rewrite');
  await host.swap(version({ fields: 'renown: { type: u16, was: points }' }));
  const next = host.swap(version({ fields: 'renown: { type: u16 }' }));
  await firstWrite.reached;
  firstWrite.open();
  await next;

  const last = host.entityOf(await host.enter('Bot1209'));
  expect(host.component('Fame').renown[last]).toBe(7);
  await host.persistence.close();
});

test('the next reload cuts a harmless rewrite short, and one that is refused lets it go on', async () => {
  const { host, store } = await crowd(210);
  await host.swap(described);
  const cutShort = host.persistence.rewritten;
  await expect(host.swap(version({ fields: 'renown: { type: u16 }' }))).rejects.toThrow(
    '210 things: Fame.points',
  );

  expect(await cutShort).toMatchObject({ converted: 200, isComplete: false });
  expect(await host.persistence.rewritten).toMatchObject({ converted: 10, isComplete: true });
  expect(await store.offlineContentVersions()).toHaveLength(1);
});

test('a damaged character is passed over, and does not keep the rest from being converted', async () => {
  const { host, store } = await crowd(3);
  await store.database.query("UPDATE store_characters SET body = substr(body, 1, 60) WHERE name = 'bot1000'");
  await host.swap(described);
  expect(await host.persistence.rewritten).toEqual({ converted: 2, unfit: 1, isComplete: true });
});

test('passing over those who are not at risk never hides a loss', async () => {
  const { host, store } = await crowd(0);
  const ada = await host.enter('Ada');
  setValues(host.world, host.entityOf(ada), host.component('Fame'), { points: 300 });
  host.give(ada, 'coins', 5);
  await host.leave(ada);
  const edits = fc.record({
    fields: fc.constantFrom(
      ...['u16', 'u8', 'i16', 'u16, saved: false'].map((type) => `points: { type: ${type} }`),
      'rank: { type: u8 }',
    ),
    COINS: fc.constantFrom(RECORDS.COINS, '', 'Name: a coin', 'Name: Mint\nExits:', 'Name: coins\nAmount: 2'),
    ATTIC: fc.constantFrom(RECORDS.ATTIC, '', 'Name: a trunk\nInventory:'),
  });
  const lossesOf = async (setup, isThorough) => {
    const rehearsal = new Rehearsal(store, new CurrentContentVersion(store, optionsFor(setup)), isThorough);
    await rehearsal.tryStored();
    return rehearsal.report.losses;
  };
  await fc.assert(
    fc.asyncProperty(edits, async (edit) => {
      expect(await lossesOf(version(edit), false)).toEqual(await lossesOf(version(edit), true));
    }),
    { seed: 1, numRuns: 30 },
  );
});
