import { join } from 'node:path';
import { expect, test } from 'vitest';
import { describeCause, describeSide } from '../../src/protocol/history-wording.ts';
import { runningServers } from '../../src/server/admin/endpoints.ts';
import { reading } from '../../src/store/sql/connect.ts';
import { storeOn } from '../../src/store/sql/sql-store.ts';
import { findUnaccounted } from '../../src/testing/simulator/checks/history-check.ts';
import { hop, register, useCluster } from './support/cluster.ts';

const startCluster = useCluster();

const told = ({ entries }) =>
  entries.map(({ world, from, to, cause }) =>
    `${world}: ${describeSide(from)} > ${describeSide(to)}, ${describeCause(cause)}`.replace(/ #\d+/g, ''),
  );

test('a gem is followed in a bag from one world to another on PostgreSQL, and through a crash, a backup and a transfer', async () => {
  const { north, south, folder, store, postgres, run } = await startCluster({ isStarted: false });
  await Promise.all([north.start(), south.start()]);
  const admin = (...words) => run('admin', '--world', 'south', ...words);
  const history = async (...words) => JSON.parse((await admin('history', '--json', ...words)).out);

  const [ada, bram] = await Promise.all([register(north, 'Ada'), register(south, 'Bram')]);
  await bram.command('junk bag');
  for (const command of ['get bag', 'get crown']) await ada.command(command);
  const [bag] = ada.inventory();
  const [gem] = bag.contents;
  await hop(ada, south);
  await ada.drop(bag);
  await bram.take(bag);
  await bram.logout();
  await north.stop('SIGKILL');
  expect((await admin('take', 'Bram', 'GEM')).status).toBe(0);

  const story = [
    'south: Bram (in a bag) > nowhere, admin take',
    'south: a bag in TEST:MARKET > Bram (in a bag), get by Bram',
    'south: Ada (in a bag) > a bag in TEST:MARKET, drop by Ada',
    'north: a bag in TEST:MARKET > Ada (in a bag), get by Ada',
  ];
  const whole = await history('--thing', `${gem.id}`);
  expect(told(whole)).toEqual(story);
  expect(Math.abs(Date.now() - whole.entries[0].atMs)).toBeLessThan(60_000);
  const page = await history('--player', 'ada', '--record', 'crown', '--since', '1h', '--limit', '1');
  expect(told(page)).toEqual(['north: Ada > out of play, logout by Ada']);
  const rest = await admin('history', '--player', 'ada', '--record', 'crown', '--before', page.next);
  expect(rest.out).toMatch(
    /^[\d-]+ [\d:]+ {2}north {2}the crown #\d+ TEST:CROWN\n {4}the floor of TEST:MARKET -> Ada: get by Ada\n/,
  );
  expect(told(await history())).toEqual(expect.arrayContaining(story));

  const [{ adminPort, token }] = runningServers(join(folder, '.tickwright'));
  const statusOf = async (body, headers) =>
    (
      await fetch(`http://127.0.0.1:${adminPort}/history`, {
        method: 'POST',
        body: JSON.stringify(body),
        headers,
      })
    ).status;
  const bearer = { Authorization: `Bearer ${token}` };
  expect([
    await statusOf({}),
    await statusOf({ limit: 1001 }, bearer),
    await statusOf({ before: 'x' }, bearer),
  ]).toEqual([401, 400, 422]);

  await south.stop();
  const copy = await postgres.createDatabase();
  expect((await run('backup', 'copy.sqlite', '--store', store)).status).toBe(0);
  expect((await run('transfer', copy, '--store', 'copy.sqlite')).status).toBe(0);
  await reading(copy, async (connection) => {
    expect(await storeOn(connection).searchHistory({ thing: gem.id })).toEqual(whole);
    expect(await connection.transaction('read', findUnaccounted)).toEqual([]);
  });
});
