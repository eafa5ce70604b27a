import { setValues } from 'tickwright';
import { expect, test } from 'vitest';
import { disk, zoneOf } from '../store/host.ts';

const TABLE = 'type: list, max: 3, of: { item: { type: ref }, weight: { type: u16 } }';
const PLAYED = [
  { item: 'TEST:GEM', weight: 300 },
  { item: 'TEST:BAG', weight: 2 },
];

function version({ table = TABLE, recorded = '', gem = ['Ref: GEM'], game = undefined } = {}) {
  const zone = zoneOf(
    'Ref: HALL\nName: Hall\nStart:\nExits:',
    `Ref: BAG\nName: a bag\nAliases: BAG\nDrops: ${recorded}`,
    ...gem,
  );
  return {
    zone,
    game,
    files: { 'schemas/components/drops.yaml': `name: Drops\nfields:\n  table: { ${table} }` },
  };
}

/** One bag is on the floor, and one is with Ada, who is offline. Gives their tables under another version. */
async function saved(first, table) {
  const store = await disk();
  const host = await store.start(first);
  const ada = await host.enter('Ada');
  host.give(ada, 'bag');
  host.give(ada, 'bag');
  for (const bag of table ? host.all('BAG') : [])
    setValues(host.world, bag, host.component('Drops'), { table });
  ada.does('drop bag');
  await host.leave(ada);
  return async (setup) => {
    const next = await store.start(setup);
    const back = await next.enter('Ada');
    const tables = next.values('BAG', 'Drops').map((values) => values.table);
    await next.leave(back);
    return tables;
  };
}

const membersWith = (weight) => `type: list, max: 3, of: { item: { type: ref }, ${weight} }`;
const halve = ({ components: { Drops } }) => {
  for (const row of Drops?.table ?? []) row.weight /= 2;
};

test.each([
  ['nothing changes', {}, PLAYED],
  ['a record is renamed', { gem: ['Ref: RUBY\nWas: GEM'] }, [{ item: 'TEST:RUBY', weight: 300 }, PLAYED[1]]],
  ['a record is removed', { gem: [] }, PLAYED],
  ['the zone rebalances what play has changed', { recorded: '[GEM 1]' }, PLAYED],
  [
    'a field is renamed, and one added',
    { table: membersWith('odds: { type: u32, was: weight }, most: { type: u8, default: 4 }') },
    PLAYED.map(({ item, weight }) => ({ item, odds: weight, most: 4 })),
  ],
  ['max shrinks, by consent', { table: `${TABLE.replace('3', '1')}, discardUnfit: true` }, [PLAYED[0]]],
  [
    'a type narrows, by consent',
    { table: membersWith('weight: { type: u8, default: 9, discardUnfit: true }') },
    [{ item: 'TEST:GEM', weight: 9 }, PLAYED[1]],
  ],
  [
    'a migration edits it',
    { game: { migrations: { 1: halve } } },
    PLAYED.map(({ item, weight }) => ({ item, weight: weight / 2 })),
  ],
])('a list is kept, on the floor and offline, when %s', async (_what, change, expected) => {
  const tablesUnder = await saved(version(), PLAYED);
  expect(await tablesUnder(version(change))).toEqual([expected, expected]);
  expect(await tablesUnder(version(change))).toEqual([expected, expected]);
});

test('a change that would lose part of a list is refused', async () => {
  const tablesUnder = await saved(version(), PLAYED);
  for (const [table, loss] of [
    [TABLE.replace('3', '1'), 'Drops.table has more than 1 items'],
    [membersWith('weight: { type: u8 }'), 'Drops.table.weight has a value that its u8 cannot hold'],
    [membersWith('odds: { type: u16 }'), 'Drops.table.weight is no longer a field'],
    ['type: list, of: text, max: 3', 'Drops.table has an item that its text cannot hold'],
    ['type: text', 'Drops.table has a value that its text cannot hold'],
  ])
    await expect(tablesUnder(version({ table }))).rejects.toThrow(loss);
  expect(await tablesUnder(version())).toEqual([PLAYED, PLAYED]);
});

test('a rebalance reaches saved lists that play has not changed', async () => {
  const tablesUnder = await saved(version({ recorded: '[GEM 5]' }));
  const table = [{ item: 'TEST:GEM', weight: 6 }];
  expect(await tablesUnder(version({ recorded: '[GEM 6]' }))).toEqual([table, table]);
});

test('a field that becomes a list has its value as the one item', async () => {
  const tablesUnder = await saved(version({ table: 'type: u8' }), 7);
  expect(await tablesUnder(version({ table: 'type: list, of: u16, max: 3' }))).toEqual([[7], [7]]);
});
