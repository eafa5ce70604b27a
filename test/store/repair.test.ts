import { expect, test } from 'vitest';
import { logOut } from '../../src/game/characters/logout.ts';
import { unsealBody } from '../../src/store/bodies.ts';
import { pack } from '../../src/store/image/patch.ts';
import { seal, unsealJson } from '../../src/store/image/seal.ts';
import { appendChange } from '../../src/store/sql/write-world.ts';
import { createCopy } from '../../src/world/containment/assemble.ts';
import { destroy } from '../../src/world/containment/create.ts';
import { childrenOf } from '../../src/world/containment/tree.ts';
import { disk, Host, zoneOf } from './host.ts';

const setup = {
  zone: zoneOf(
    'Ref: HALL\nName: Hall\nStart:\nExits:\nInventory: COINS MEDAL SAFE',
    'Ref: COINS\nName: some coins\nAliases: COINS\nAmount: 10',
    'Ref: MEDAL\nName: a medal\nAliases: MEDAL\nBond:',
    'Ref: SAFE\nName: a safe\nAliases: SAFE\nBank:',
  ),
  files: {
    'schemas/components/bond.yaml': 'name: Bond\nseenBy: everyone\nfields:\n  to: { type: entity }',
  },
};

/** Ada has a medal, 6 coins, and 4 in the safe. The slip is saved as a version with no checks would save it. */
async function damaged(slip, isOffline: boolean, tamper = async (_session, _medal) => {}) {
  const { start, store, connection, totals } = await disk();
  const first = await start(setup);
  const ada = await first.enter('Ada');
  for (const command of ['get medal', 'get coins', 'put 4 coins in safe']) ada.does(command);
  await first.persistence.save();
  const { world } = first;
  const body = first.entityOf(ada);
  const [medal, coins, vault] = childrenOf(world, body);
  slip({ ...world.components, world, body, medal, coins, vault });
  if (isOffline) {
    const character = logOut(world, world.players.named('Ada'));
    first.persistence.noteDepartures([{ name: 'Ada', reason: 'kick', character }]);
  }
  await first.persistence.save();
  await connection.transaction('write', async (session) => {
    const [{ bytes }] = await session.query('SELECT bytes FROM store_legends');
    const legend = JSON.stringify({ ...unsealJson(bytes, 'the legend'), isSound: undefined });
    await session.query('UPDATE store_legends SET bytes = $1', [seal(legend)]);
    await tamper(session, medal);
  });

  const said: string[] = [];
  const watched = { ...setup, onRepair: (what: string) => said.push(what) };
  const host = await Host.open(store, watched);
  const repairs = said.splice(0).join('\n');
  await totals();
  const again = await host.enter('Ada');
  again.does('take coins from safe');
  await host.leave(again);
  await Host.open(store, watched);
  expect(said).toEqual([]);
  await totals();
  return { repairs, ada: again };
}

const slips = [
  [
    'a half-made thing',
    'TEST:MEDAL was nowhere',
    10,
    ({ world }) => createCopy(world, world.archetypes.named('MEDAL'), 1),
  ],
  [
    'minted coins',
    'TEST:COINS has 494 units more',
    504,
    ({ Thing, coins }) => Thing.amount.set([500], coins),
  ],
  [
    'a stack of what does not stack',
    'TEST:MEDAL had an amount',
    10,
    ({ Thing, medal }) => Thing.amount.set([5], medal),
  ],
  ['a lost Player', 'lost its Player', 10, ({ world, Player, body }) => world.entities.detach(body, Player)],
  [
    'a Player on a medal',
    'TEST:MEDAL is no character',
    10,
    ({ world, Player, medal }) => world.entities.attach(medal, Player),
  ],
  ['a lost Vault', 'lost its Vault', 10, ({ world, Vault, vault }) => world.entities.detach(vault, Vault)],
];

for (const isOffline of [false, true]) {
  test.each(slips)(
    `%s is repaired and reported, with Ada ${isOffline ? 'offline' : 'in the world'}`,
    async (_what, said, coins, slip) => {
      const { repairs, ada } = await damaged(slip, isOffline);
      expect(repairs).toContain(said);
      expect([ada.carrying('coins'), ada.carrying('medal')]).toEqual([coins, 1]);
    },
  );
}

test('an account whose character was destroyed can log in again', async () => {
  const { repairs } = await damaged(({ world, body }) => {
    world.players.remove(world.players.named('Ada'));
    destroy(world, body);
  }, false);
  expect(repairs).toContain('the character of ada was destroyed');
});

// The engine no longer saves such a value, so these write it into the store.
test('NaN for an entity is reset, in the world and in an offline character', async () => {
  const inWorld = async (session, medal) => {
    const [{ number }] = await session.query(
      'UPDATE store_worlds SET newest_change = newest_change + 1 RETURNING newest_change AS number',
    );
    const strip = { column: 'Bond.to', rows: Uint32Array.of(medal), values: Float64Array.of(Number.NaN) };
    await appendChange(session, 'main', number, pack({ strips: [strip], texts: [] }));
  };
  const offline = async (session) => {
    const [row] = await session.query('SELECT name, body FROM store_characters');
    const body = unsealBody(row).replace('"to":0', '"to":"NaN"');
    await session.query('UPDATE store_characters SET body = $1', [seal(body)]);
  };
  for (const { repairs, ada } of [
    await damaged(() => {}, false, inWorld),
    await damaged(() => {}, true, offline),
  ]) {
    expect(repairs).toBe('1 thing: Bond.to held what no entity can, and is reset.');
    expect(ada.carrying('medal')).toBe(1);
  }
});

test('a thing that lost its Thing component is written off', async () => {
  const { repairs, ada } = await damaged(
    ({ world, Thing, medal }) => world.entities.detach(medal, Thing),
    false,
  );
  expect(repairs).toContain('TEST:MEDAL has 1 unit fewer');
  expect(ada.carrying('coins')).toBe(10);
});
