import { afterEach, beforeEach, expect, test } from 'vitest';
import { SILENCE_MS } from '../../src/social/peers.ts';
import { RedisNetwork } from '../../src/social/redis-network.ts';
import { society } from '../social/society.ts';
import { startRedis } from './support/redis.ts';

let redis: Awaited<ReturnType<typeof startRedis>>;
beforeEach(async () => {
  redis = await startRedis();
});
afterEach(() => redis.stop());

const soon = <Value>(read: () => Value) => expect.poll(read, { timeout: 20_000 });

async function threeWorlds() {
  const { world, register } = society({}, Date.now);
  register('Ada', 'Bram', 'Cleo', 'Dov');
  const statuses: string[] = [];
  const network = new RedisNetwork(redis.url, (outage) => statuses.push(outage ? 'away' : 'back'));
  const oak = world('Oak', network);
  const elmNetwork = new RedisNetwork(redis.url, () => {});
  const [elm, ash] = [world('Elm', elmNetwork), world('Ash', new RedisNetwork(redis.url, () => {}))];
  const [ada, dov] = await oak.joinAll('Ada', 'Dov');
  const bram = await elm.join('Bram');
  const cleo = await ash.join('Cleo');
  await ada.does('friend add Bram', 'friend add Cleo', 'channel name Den');
  for (const member of [ada, bram, cleo]) await member.does('channel join Ada');
  return { world, network, elmNetwork, statuses, oak, elm, ada, bram, cleo, dov };
}

test('three worlds share presence, messages, a channel and broadcasts', async () => {
  const { oak, elm, ada, bram, cleo, statuses } = await threeWorlds();
  await soon(() => ada.friends).toEqual({ Bram: 'Elm', Cleo: 'Ash' });
  await soon(() => cleo.members).toHaveLength(3);

  await ada.does('pm Bram hello 🐉');
  await cleo.does('channel say evening');
  await soon(() => bram.lines.slice(-2)).toEqual(['From Ada: hello 🐉', '[Den] Cleo: evening']);

  await ada.does('channel kick Bram');
  oak.service.broadcast({ mute: 'Bram' });
  await soon(() => elm.heard.notices).toEqual([{ mute: 'Bram' }]);
  expect(await bram.type('channel join Ada')).toBe('banned');

  await elm.service.close();
  // Sooner than its silence would have told.
  await expect.poll(() => ada.friends.Bram, { timeout: SILENCE_MS - 3000 }).toBeNull();
  expect(statuses).toEqual([]);
});

test('worlds go on while Redis is away, and heal when it restarts', async () => {
  const { network, statuses, ada, bram, cleo, dov } = await threeWorlds();
  await soon(() => ada.members).toHaveLength(3);

  await redis.stop();
  await soon(() => network.reachable).toBe(false);
  expect(await ada.type('pm Bram hello')).toBe('worlds-unreachable');
  await ada.does('pm Dov hello');
  await dov.does('channel join Ada');
  await cleo.leave();
  await soon(() => ada.friends).toEqual({ Bram: null, Cleo: null });

  await redis.start();
  await soon(() => ada.friends).toEqual({ Bram: 'Elm', Cleo: null });
  await soon(() => bram.members).toEqual(['Ada owner', 'Bram friend', 'Dov guest']);
  await ada.does('pm Bram back again');
  expect(bram.chats.map((chat) => chat.text)).toEqual(['back again']);
  expect(statuses).toEqual(['away', 'back']);
});

test('worlds that start without Redis find each other when it comes', async () => {
  await redis.stop();
  const { ada, statuses } = await threeWorlds();
  await ada.does('pm Dov hello');

  await redis.start();

  await soon(() => ada.friends).toEqual({ Bram: 'Elm', Cleo: 'Ash' });
  await soon(() => statuses).toEqual(['away', 'back']);
});

test('a frozen Redis counts as away', async () => {
  const { network, elmNetwork, statuses, ada } = await threeWorlds();
  await soon(() => ada.friends.Bram).toBe('Elm');

  redis.freeze();
  expect(await ada.type('pm Bram hello')).toBe('worlds-unreachable');
  await soon(() => statuses).toEqual(['away']);
  redis.thaw();

  await soon(() => network.reachable && elmNetwork.reachable).toBe(true);
  await ada.does('pm Bram hello');
});

test('games on different database numbers do not hear each other', async () => {
  const { world, oak, elm, ada } = await threeWorlds();
  const network = new RedisNetwork(`${redis.url}/1`, () => {});
  const stranger = world('Yew', network);
  await soon(() => network.reachable && ada.friends.Bram).toBe('Elm');

  oak.service.broadcast('first');
  oak.service.broadcast('second');
  await soon(() => elm.heard.notices).toHaveLength(2);

  expect(stranger.heard).toMatchObject({ notices: [], catchUps: 0 });
});

test.each(['127.0.0.1:1', 'http://127.0.0.1:1', 'redis://:secret@127.0.0.1:1/first'])(
  'the address %s is refused with the right form',
  (url) => {
    expect(() => new RedisNetwork(url, () => {})).toThrow(
      /^The Redis address must look like redis:\/\/\[USER/,
    );
  },
);
