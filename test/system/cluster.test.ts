import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { Client } from '../../src/client/index.ts';
import { useChromium } from './support/browser.ts';
import { eventually, hop, logIn, password, register, unitsOf, useCluster } from './support/cluster.ts';
import { worldProcess } from './support/world-process.ts';

const startCluster = useCluster();
const openTab = useChromium();

/** A client that follows nothing by itself. `farewell` gives the Goodbye that ends its socket. */
function dial(url, hello) {
  const socket = new WebSocket(url);
  const me = new Client((bytes) => socket.send(bytes));
  socket.on('open', () => me.hello(hello)).on('message', (bytes) => me.receive(new Uint8Array(bytes)));
  const farewell = new Promise((resolve) => {
    me.on('disconnect', resolve);
    me.on('close', resolve);
  });
  const ready = new Promise((resolve) => me.on('ready', () => resolve({ reason: 'welcome' })));
  return { me, farewell, outcome: Promise.race([ready, farewell]).then(({ reason }) => reason) };
}

const socketOf = ({ port }) => `ws://127.0.0.1:${port}/play`;
const worldOfFriend = (me, name) => me.friends.find((friend) => friend.name === name)?.world;

test('one account that logs in to three worlds at once gets one body', async () => {
  const { worlds, audit } = await startCluster();
  for (let round = 0; round < 8; round++) {
    const enter = round === 0 ? register : logIn;
    const tries = await Promise.allSettled(worlds.map((world) => enter(world, 'Ada')));
    const refusal = round === 0 ? 'name-taken' : 'elsewhere';
    expect(tries.flatMap(({ reason }) => reason?.reason ?? [])).toEqual([refusal, refusal]);
    const ada = tries.find(({ value }) => value).value;
    expect(unitsOf(ada.inventory(), 'COINS')).toBe(round);
    await ada.command('get 1 coin');
    await ada.logout();
  }
  expect(await audit()).toMatchObject({ offlineCharacters: 1, totals: { 'TEST:COINS': 3000 } });
});

test("a hop takes a character's belongings but not its world's unique things, with a ticket that works once", async () => {
  const { north, south, west } = await startCluster();
  const [ada, bram] = await Promise.all([register(north, 'Ada'), register(north, 'Bram')]);
  await eventually(async () => {
    await ada.listWorlds();
    expect(ada.worlds.map(({ name, players }) => `${name} ${players}`)).toEqual([
      'north 2',
      'south 0',
      'west 0',
    ]);
  });
  await ada.command('get crown');
  await ada.command('get 4 coins');
  await hop(ada, south);
  expect(ada.inventory()).toMatchObject([{ key: 'TEST:COINS', amount: 4 }]);
  expect(unitsOf(ada.things(), 'CROWN')).toBe(1);
  await eventually(() => expect(unitsOf(bram.things(), 'CROWN')).toBe(1));

  const cleo = dial(socketOf(north), { entry: 'register', name: 'Cleo', secret: password });
  await cleo.outcome;
  cleo.me.hop('west');
  const { url, ticket } = await cleo.farewell;
  const withTicket = (to) => dial(to, { entry: 'ticket', name: 'Cleo', secret: ticket });
  expect(url).toBe(socketOf(west));
  expect(await withTicket(socketOf(south)).outcome).toBe('bad-token');
  const rivals = [withTicket(url), withTicket(url)];
  const outcomes = await Promise.all(rivals.map(({ outcome }) => outcome));
  expect(outcomes.toSorted()).toEqual(['bad-token', 'welcome']);
  await rivals[outcomes.indexOf('welcome')].me.logout();
  expect(await withTicket(url).outcome).toBe('bad-token');
});

test('the browser lists the worlds, hops, and comes back to the new world when the page is reloaded', async () => {
  const { north, south } = await startCluster();
  const bram = await register(south, 'Bram');
  const tab = await (await openTab(north.url)).enter('Register', 'Ada', password);
  await tab.type('get 4 coins');
  await tab.hears(/^You get/);
  await tab.show('Worlds');
  await tab.button('Hop to south').click();
  await eventually(() => expect(bram.things().map(({ name }) => name)).toContain('Ada'));
  await tab.button('Hop to north').waitFor();

  await tab.page.reload();
  await tab.type('drop 3 coins');
  await eventually(() => expect(unitsOf(bram.things(), 'COINS')).toBe(1003));
});

/** A player in each world. Ada has Bram as a friend, and sees where he is. */
async function friendsApart(north, south, west) {
  const [ada, bram, cleo] = await Promise.all([
    register(north, 'Ada'),
    register(south, 'Bram'),
    register(west, 'Cleo'),
  ]);
  await ada.addFriend('Bram');
  await eventually(() => expect(worldOfFriend(ada, 'Bram')).toBe('south'));
  return { ada, bram, cleo };
}

test('presence, private messages, channels, mutes and bans reach across worlds', async () => {
  const { north, south, west, run } = await startCluster();
  const { ada, bram, cleo } = await friendsApart(north, south, west);
  await hop(bram, west);
  await eventually(() => expect(worldOfFriend(ada, 'Bram')).toBe('west'));
  expect((await ada.privateMessage('Bram', 'Found you.')).ok).toBe(true);
  await eventually(() => expect(bram.lines.join()).toContain('Found you.'));

  await ada.nameChannel('Traders');
  for (const me of [ada, bram, cleo]) expect((await me.joinChannel('Ada')).ok).toBe(true);
  await eventually(() => expect([ada, cleo].map((me) => me.channel.members.length)).toEqual([3, 3]));
  await cleo.talkInChannel('Gems for sale.');
  await eventually(() => expect(ada.lines.join()).toContain('Gems for sale.'));
  expect((await ada.kick('Cleo')).ok).toBe(true);
  await eventually(() => expect(cleo.channel).toBeUndefined());
  await hop(cleo, south);
  expect((await cleo.joinChannel('Ada')).reason).toBe('banned');

  await run('admin', 'mute', 'Bram', '--world', 'north');
  await eventually(async () => expect((await bram.say('Hello?')).reason).toBe('muted'));
  await hop(bram, south);
  expect((await bram.privateMessage('Ada', 'Hello?')).reason).toBe('muted');
  await run('admin', 'ban', 'Bram', '--world', 'north');
  expect(await bram.closed).toBe('banned');
  await expect(logIn(west, 'Bram')).rejects.toMatchObject({ reason: 'banned' });
  await eventually(() => expect(worldOfFriend(ada, 'Bram')).toBeUndefined());
});

test('while Redis is away play and hops go on, messages to other worlds are refused, and all heals after', async () => {
  const { redis, toRedis, north, south, west, run } = await startCluster();
  const { ada, bram, cleo } = await friendsApart(north, south, west);

  await redis.stop();
  expect((await ada.privateMessage('Bram', 'Anyone?')).reason).toBe('worlds-unreachable');
  expect((await ada.command('get gem')).ok).toBe(true);
  await hop(bram, west);
  await run('admin', 'ban', 'Cleo', '--world', 'north');
  await redis.start();
  await eventually(() => expect(worldOfFriend(ada, 'Bram')).toBe('west'));
  expect((await ada.privateMessage('Bram', 'There you are.')).ok).toBe(true);
  expect(await cleo.closed).toBe('banned');

  // Its host vanishes, closing no socket, and another takes its address.
  toRedis.silence();
  await hop(bram, south);
  await eventually(() => expect(worldOfFriend(ada, 'Bram')).toBe('south'));
});

test('a SQLite world moves into PostgreSQL, gains neighbours, and is backed up and restored while they run', async () => {
  const { postgres, folder, store, worlds, north, south, run, audit } = await startCluster({
    isStarted: false,
  });
  async function alone(name, where, play) {
    const world = await worldProcess(folder, name, ['--store', where, '--tick', '50ms']);
    await world.start();
    await play(world).finally(() => world.stop());
  }
  await alone('north', 'old.db', async (world) => {
    await (await register(world, 'Ada', { reconnectMs: 0 })).command('get 9 coins');
    expect((await run('transfer', store, '--store', 'old.db')).status).toBe(1);
  });
  expect(await run('transfer', store, '--store', 'old.db')).toMatchObject({ status: 0 });

  await Promise.all(worlds.map((world) => world.start()));
  const ada = await logIn(north, 'Ada');
  expect(unitsOf(ada.things(), 'COINS')).toBe(991);
  await hop(ada, south);
  await eventually(async () =>
    expect((await audit()).worlds[1]).toMatchObject({ name: 'south', players: 1 }),
  );
  expect(await run('backup', 'monday.db', '--store', store)).toMatchObject({ status: 0 });
  expect((await audit('monday.db')).totals).toEqual((await audit()).totals);

  const restored = await postgres.createDatabase();
  expect(await run('transfer', restored, '--store', 'monday.db')).toMatchObject({ status: 0 });
  // In the backup she is in south, which is not started again.
  await alone('west', restored, async (world) => {
    expect(unitsOf((await logIn(world, 'Ada', { reconnectMs: 0 })).inventory(), 'COINS')).toBe(9);
  });
  expect((await audit(restored)).totals['TEST:COINS']).toBe(3000);
});
