import { expect, test } from 'vitest';
import { rig } from './rig.ts';

const seesAda = async (visitor) => (await visitor.does('who')).lines.join().includes('Ada');

test('with privacy "friends", who shows a player to those on her list, as the list changes', async () => {
  const world = await rig();
  const [ada, bram, gus] = [
    await world.register('Ada'),
    await world.register('Bram'),
    await world.guest('Gus'),
  ];
  for (const command of ['friend add Bram', 'privacy friends']) await ada.does(command);
  await gus.does('friend add Ada');
  await world.reload({});
  expect([await seesAda(bram), await seesAda(gus)]).toEqual([true, false]);

  for (const command of ['friend remove Bram', 'friend add Gus']) await ada.does(command);
  expect([await seesAda(bram), await seesAda(gus)]).toEqual([false, true]);
  await gus.does('quit');
  expect(await seesAda(await world.guest('Gus'))).toBe(false);

  for (const command of ['friend add Bram', 'privacy off']) await ada.does(command);
  expect(await seesAda(bram)).toBe(false);
});
