import { expect, test } from 'vitest';
import { rig } from './rig.ts';

/** A reload that has begun to read the offline characters, and goes on once `goOn` is called. */
async function rehearsing() {
  const world = await rig();
  const [ada, gus] = [await world.register('Ada'), await world.guest('Gus')];
  await ada.does(ada.logout());
  const { store } = world.realm;
  const { offlineOutside } = store;
  let reloaded;
  const goOn = await new Promise((reached) => {
    store.offlineOutside = (...args) => {
      store.offlineOutside = offlineOutside;
      return new Promise((resolve) => reached(() => resolve(offlineOutside(...args))));
    };
    reloaded = world.reload({ game: { migrations: { 1() {} } } });
  });
  // The rig would otherwise wait for the reload before each tick.
  world.realm.busy.clear();
  return { world, gus, reloaded, goOn };
}

test('players play and log in while a reload is rehearsed', async () => {
  const { world, gus, reloaded, goOn } = await rehearsing();
  await gus.does(gus.command('get 3 coins'));
  const ada = await world.logIn('Ada');
  expect([gus.coins, ada.status]).toEqual([3, 'playing']);

  goOn();
  await reloaded;
  await world.tick();
  expect([gus.coins, world.names]).toEqual([3, expect.arrayContaining(['Ada', 'Gus'])]);
});

test('a stop gives a rehearsal up', async () => {
  const { world, reloaded, goOn } = await rehearsing();
  const stopped = world.stop();
  goOn();
  await expect(reloaded).rejects.toThrow('The server is stopping.');
  await stopped;
});
