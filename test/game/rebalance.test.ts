import { expect, test } from 'vitest';
import { rebalanceTable } from '../../src/game/reconcile/rebalance/rebalance-table.ts';
import { setValues } from '../../src/world/values/values.ts';
import { disk, zoneOf } from '../store/host.ts';

const armoury = (blade: string, coins = 10) => ({
  zone: zoneOf(
    'Ref: HALL\nStart:\nExits: E→YARD\nInventory: SWORD COINS',
    'Ref: YARD\nExits: W→HALL\nInventory: SWORD COINS',
    `Ref: BLADE\n${blade}`,
    'Ref: SWORD\nExtends: BLADE\nAliases: SWORD',
    `Ref: COINS\nAliases: COINS\nAmount: ${coins}`,
  ),
});

test("an edit to a parent reaches its children's things, and the report counts who took it", async () => {
  const host = await (await disk()).start(armoury('Name: a sword\nPrice: 5'));
  const ada = await host.enter('Ada');
  ada.does('get coins');
  setValues(host.world, host.all('SWORD')[1], host.world.components.Price, { value: 99 });

  expect(await host.reload(armoury('Name: a sabre\nPrice: 7\nArmour: 2', 25))).toEqual([]);
  expect(host.values('SWORD', 'Price')).toEqual([{ value: 7 }, { value: 99 }]);
  expect(rebalanceTable(host.rebalance)).toEqual([
    'Changes to 7 values in 3 records, and how many things took each or kept their own:',
    '  Record      Field        From     To       Took  Kept',
    '  TEST:BLADE  Name         a sword  a sabre     0     0',
    '  TEST:BLADE  Armour       -        value→2     0     0',
    '  TEST:BLADE  Price.value  5        7           0     0',
    '  TEST:SWORD  Name         a sword  a sabre     2     0',
    '  TEST:SWORD  Armour       -        value→2     2     0',
    '  TEST:SWORD  Price.value  5        7           1     1',
    '  TEST:COINS  Amount       10       25          1     1',
  ]);
});

test('a record that has only moved in its file has not changed, even as the store has it', async () => {
  const { start } = await disk();
  const host = await start(armoury('Price: 5'));
  await host.persistence.save();
  const again = await start(armoury('Price: 5'));
  await again.reload(armoury('// Cheap.\nPrice: VALUE→5'));
  expect(again.rebalance).toEqual({ rows: [], values: 0, records: 0 });
});

const tableOf = (rows) => rebalanceTable({ rows, values: rows.length, records: rows.length });
const rowsOf = (change) =>
  Array.from({ length: 200 }, (_, index) => ({
    record: `Z:R${index}`,
    field: 'Name',
    took: 2,
    kept: 1,
    ...change(index),
  }));

test('a table fits a screen: like changes share a line, and the rest are counted', () => {
  expect(tableOf(rowsOf(() => ({ from: 'a', to: 'b' }))).slice(2)).toEqual([
    '  Z:R0 and 199 more  Name   a     b    400   200',
  ]);
  const varied = tableOf(rowsOf((index) => ({ from: 'a', to: `${index}` })));
  expect([varied.length, varied.at(-1)]).toEqual([33, '  And 170 more.']);
});

test('a long text is shown where it changes, and never as a command to the terminal', () => {
  const start = 'The walls are of old grey stone, and the floor is ';
  const [row] = rowsOf(() => ({ from: `${start}wet.`, to: `${start}\u001b[2Jdry.` }));
  expect(tableOf([row])[2]).toMatch(/…loor is wet\. +…loor is \\u001b\[2Jdry\./);
});
