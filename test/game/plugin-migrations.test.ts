import { definePlugin } from 'tickwright';
import { standardPlugins } from 'tickwright/plugins';
import { expect, test } from 'vitest';
import { disk, zoneOf } from '../store/host.ts';

const zone = zoneOf(
  'Ref: HALL\nName: Hall\nStart:\nExits:',
  'Ref: GEM\nName: a gem\nAliases: GEM\nAmount: 1',
);
const toGems = (change) => (thing) => {
  if (thing.key.endsWith(':GEM')) thing.amount = change(thing.amount);
};
const [double, addOne, addTen] = [(n) => n * 2, (n) => n + 1, (n) => n + 10].map(toGems);

function version(minings, games = {}) {
  const mining = definePlugin({ name: 'mining', migrations: minings });
  return { zone, game: { plugins: [...standardPlugins, mining], migrations: games } };
}

test("a plugin's migrations run once each, before the game's, and are numbered apart from them", async () => {
  const store = await disk();
  const first = await store.start(version({}));
  const ada = await first.enter('Ada');
  first.give(ada, 'gem');
  await first.leave(ada);
  async function gemsUnder(setup) {
    const host = await store.start(setup);
    const player = await host.enter('Ada');
    const gems = player.carrying('gem');
    await host.leave(player);
    return gems;
  }

  expect(await gemsUnder(version({ 1: double }, { 1: addOne, 2: addOne }))).toBe(4);
  expect(await gemsUnder(version({ 1: double }, { 1: addOne, 2: addOne }))).toBe(4);
  expect(await gemsUnder(version({ 1: double, 2: addTen }, { 1: addOne, 2: addOne }))).toBe(14);
  await expect(gemsUnder(version({ 1: double }, { 1: addOne, 2: addOne }))).rejects.toThrow(
    'The store has been through migration 2 of "mining"',
  );
});
