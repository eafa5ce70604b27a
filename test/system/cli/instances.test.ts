import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { defaultLimits } from '../../../src/problems/limits.ts';
import { survey } from '../../../src/server/recording/recording.ts';
import { Replay } from '../../../src/server/recording/replay.ts';
import { runIn } from '../../cli/run-in.ts';
import { sourceOf } from '../../server/flight.ts';
import { PASSWORD } from '../../server/rig.ts';
import { enter, gameFolder, serveFolder } from '../../server/sockets.ts';
import { copyHouseAndParcel } from '../../world/instances/copying.ts';
import { townAndCrypt } from '../../world/instances/zones.ts';

test('a sleeping house and a waiting parcel are transferred, backed up and restored', () =>
  copyHouseAndParcel((folder) => join(folder, 'second.db')));

test('check counts a zone with Instance as one copy of it', async () => {
  const censusOf = async (header) =>
    JSON.parse((await runIn(townAndCrypt(header).files, 'check', '--json')).stdout);
  const [shared, instanced] = [await censusOf(''), await censusOf('PLAYER KEPT')];
  expect(instanced.zones.CRYPT).toMatchObject({ locations: 2, things: 3 });
  expect([instanced.totals, instanced.locations]).toEqual([shared.totals, shared.locations]);
});

test('a recording replays a house that slept from before its start, through an edit', async () => {
  const game = gameFolder({
    ...townAndCrypt('PLAYER KEPT').files,
    'zones/test.wrj': 'Ref: TEST\nZone: Test',
  });
  const [store, record] = [join(game.folder, 'world.db'), join(game.folder, 'a.rec')];
  const [account, rules] = [
    { name: 'Ada', password: PASSWORD },
    { tickMs: 2, emptyInstanceMs: 2 },
  ];
  const first = await serveFolder(game, { store, rules });
  const before = await enter(first.url, { ...account, register: true });
  for (const command of ['down', 'get urn', 'east', 'drop urn', 'west', 'up', 'look', 'look'])
    await before.command(command);
  await first.stop();

  const second = await serveFolder(game, { store, rules, record });
  const edited = townAndCrypt('PLAYER KEPT', { TOMB: 'Name: Tomb\nExits: W→HALL\nInventory: GEM' });
  game.write('zones/crypt.wrj', edited.files['zones/crypt.wrj']);
  await second.reload();
  const ada = await enter(second.url, account);
  for (const command of ['down', 'east', 'get urn', 'get gem'])
    expect((await ada.command(command)).ok).toBe(true);
  await second.stop();

  const bytes = readFileSync(record);
  const replay = new Replay(survey(sourceOf(bytes)), { definition: {}, limits: defaultLimits, onError() {} });
  Array.from(replay.ticks());
  expect([bytes.includes('"kind":"sleeping"'), replay.outcome().matches]).toEqual([true, true]);
});
