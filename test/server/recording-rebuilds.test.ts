import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInstance, defineGame } from 'tickwright';
import { expect, test } from 'vitest';
import { entriesIn } from '../../src/server/recording/recording.ts';
import { replay, sourceOf } from './flight.ts';
import { enter, eventually, gameFolder, serveFolder } from './sockets.ts';

const houseWith = (things) =>
  `Ref: HOUSE\nZone: House\nInstance: PLAYER KEPT\n%%\nRef: DEN\nName: Den\nExits:\nInventory: ${things}\n%%\nRef: RUG\nName: a rug\n%%\nRef: LAMP\nName: a lamp`;

test('a reload replays though houses woke and slept while they were being converted', async () => {
  const folder = gameFolder();
  folder.write('zones/house.wrj', houseWith('RUG'));
  let tick = 0;
  const visit = (world) => {
    tick = world.tick;
    const first = tick === 1 ? 0 : tick % 60;
    for (let house = first; house < (tick === 1 ? 60 : first + 1); house++)
      createInstance(world, 'HOUSE', { key: `house ${house}`, kept: true });
  };
  const game = defineGame({ systems: [visit] });
  const record = join(folder.folder, 'a.rec');
  const server = await serveFolder(folder, { game, record, rules: { tickMs: 2, emptyInstanceMs: 4 } });
  await eventually(() => expect(tick).toBeGreaterThan(5));
  folder.write('zones/house.wrj', houseWith('RUG LAMP'));
  await server.reload();
  const reloadedAt = tick;
  await eventually(() => expect(tick).toBeGreaterThan(reloadedAt + 30));
  await server.stop();

  const bytes = readFileSync(record);
  const [[reload]] = [...entriesIn(sourceOf(bytes))].filter(([{ kind }]) => kind === 'reload');
  expect(reload.conversions.instances.length).toBeGreaterThan(40);
  expect(replay(bytes, { definition: game })).toMatchObject({ matches: true, complete: true });
});

test('a recording goes on through a write to a managed array, and replays', async () => {
  const folder = gameFolder();
  let hasSlipped = false;
  const crush = ({ components: { Inventory }, players }) => {
    const bram = players.named('Bram');
    if (!bram || hasSlipped) return;
    hasSlipped = true;
    Inventory.count[bram.entity] = 9;
  };
  const game = defineGame({ systems: [crush] });
  const record = join(folder.folder, 'a.rec');
  const server = await serveFolder(folder, { game, record, rules: { tickMs: 2 } });
  const ada = await enter(server.url, { name: 'Ada' });
  await ada.walk(7, 7);
  await enter(server.url, { name: 'Bram' });
  await eventually(() =>
    expect(server.logged.join()).toMatch(/Inventory.count of .+ was written to directly/),
  );
  expect(await ada.walk(7, 0)).toMatchObject({ ok: true });
  await server.stop();

  hasSlipped = false;
  expect(replay(readFileSync(record), { definition: game })).toMatchObject({ matches: true, complete: true });
});
