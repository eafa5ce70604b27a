import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { sendParcel } from '../../src/index.ts';
import { defaultLimits } from '../../src/problems/limits.ts';
import { survey } from '../../src/server/recording/recording.ts';
import { Replay } from '../../src/server/recording/replay.ts';
import { audit } from '../../src/store/audit.ts';
import { copyStore } from '../../src/store/backup/copy-store.ts';
import { restoreStore } from '../../src/store/backup/restore.ts';
import { reading } from '../../src/store/sql/connect.ts';
import { Rig, rig } from '../server/rig.ts';
import { enter, eventually, gameFolder, serveFolder, zoneOf } from '../server/sockets.ts';
import { files, postGame, zone } from './post.ts';

test('a submitted input is answered only once it is saved, and repeats in any world do not run', async () => {
  const { setup } = postGame();
  const north = await rig({ ...setup, name: 'north' });
  const ada = await north.register('Ada');
  const answers = [];
  const grant = (world) => world.core.submissions.submit('grant', { coins: 5 }, { key: 'order 1' });
  north.gates.saving.isShut = true;
  const both = [grant(north), grant(north)].map((answer) => answer.then((each) => answers.push(each)));
  await north.tick(3);
  expect([ada.things().find(({ key }) => key === 'TEST:COINS')?.amount, answers]).toEqual([5, []]);

  north.gates.saving.open();
  await Promise.all(both);
  const south = await new Rig(north.realm, { ...setup, name: 'south' }).start();
  answers.push(await grant(south), await grant(await north.restart()));
  expect(answers.map(({ isRepeat }) => isRepeat)).toEqual([false, true, true, true]);
  expect((await audit(north.realm.connection)).totals['TEST:COINS']).toBe(5);
});

test('inputs past the limit are refused at once, and a stop rejects those that have not run', async () => {
  const world = await rig({ ...postGame().setup, limits: { waitingSubmissions: 1 } });
  const grant = (to, key) => to.core.submissions.submit('grant', { coins: 1 }, { key });
  const first = grant(world, 'a').catch(({ message }) => message);
  await expect(grant(world, 'b')).rejects.toThrow('limits.waitingSubmissions');

  const next = await world.restart();
  expect(await first).toContain('The server has stopped');
  const again = grant(next, 'a');
  await next.tick(2);
  expect(await again).toEqual({ kind: 'done', isRepeat: false });
});

test('a world is woken for a parcel that another has saved, and finds it with no network too', async () => {
  const { setup } = postGame();
  const north = await rig({ ...setup, name: 'north' });
  const south = await new Rig(north.realm, { ...setup, name: 'south' }).start();
  const ada = await south.register('Ada');
  await north.pass(6);
  const ticksToArrive = async (ref) => {
    sendParcel(north.core.game.world.public, { to: 'Ada', make: { [ref]: 1 } });
    const [savesBefore, carried] = [north.counts.saves, ada.inventory().length];
    while (north.counts.saves === savesBefore) await north.tick();
    let ticks = 0;
    for (; ada.inventory().length === carried && ticks < 20; ticks++) await north.tick();
    return ticks;
  };
  expect(await ticksToArrive('SWORD')).toBe(2);
  north.network.reachable = false;
  expect(await ticksToArrive('RING')).toBeLessThanOrEqual(7);
});

test('parcels and keys outlive a backup and a restore, and their arrivals replay', async () => {
  const game = gameFolder({ ...files, 'zones/test.wrj': zoneOf(zone) });
  const [store, backup, restored] = ['world.db', 'backup.db', 'restored.db'].map((name) =>
    join(game.folder, name),
  );
  const grant = (world, { coins }) => sendParcel(world, { to: 'Ada', make: { COINS: coins } });
  const options = { game: { hooks: { inputs: { grant } } } };
  const account = { name: 'Ada', password: 'correct horse' };
  const first = await serveFolder(game, { ...options, store });
  await (await enter(first.url, { ...account, register: true })).logout();
  await first.submit('grant', { coins: 7 }, { key: 'order 1' });
  await reading(store, (source) => copyStore(source, backup));
  await restoreStore(backup, restored);
  expect(await reading(restored, audit)).toMatchObject({ violations: [], parcels: 1 });

  const record = join(game.folder, 'second.rec');
  const second = await serveFolder(game, { ...options, store: restored, record });
  expect(await second.submit('grant', { coins: 7 }, { key: 'order 1' })).toMatchObject({ isRepeat: true });
  const ada = await enter(second.url, account);
  await eventually(() => expect(ada.inventory()).toMatchObject([{ amount: 7 }]));
  await second.submit('grant', { coins: 2 });
  await eventually(() => expect(ada.inventory()).toMatchObject([{ amount: 9 }]));
  await second.stop();
  const bytes = readFileSync(record);
  const source = { name: record, size: bytes.length, read: (at, length) => bytes.subarray(at, at + length) };
  const replay = new Replay(survey(source), {
    definition: options.game,
    limits: defaultLimits,
    onError() {},
  });
  Array.from(replay.ticks());
  expect(replay.outcome()).toMatchObject({ matches: true, complete: true });
});
