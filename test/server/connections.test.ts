import { expect, test } from 'vitest';
import { writeAck, writeHello, writeRequest } from '../../src/protocol/write-client.ts';
import { errorReporter, logTo } from '../../src/server/log.ts';
import { addressOf } from '../../src/server/sessions/addresses.ts';
import { StoreError } from '../../src/store/errors.ts';
import { coreOf } from '../../src/world/public-world.ts';
import { rig } from './rig.ts';

const KiB = 1024;
const look = (id) => writeRequest({ id, verb: 'look' });
/** It has each player told this many kilobytes a tick. */
const chatter = (kilobytes) => ({
  systems: [
    function chatter(world) {
      const line = { text: 'x'.repeat(KiB), request: 0 };
      for (const player of coreOf(world).players.all()) player.outbox.lines = Array(kilobytes).fill(line);
    },
  ],
});

test.each([
  ['noise', () => Uint8Array.of(9, 9, 9, 9, 9, 9, 9, 9)],
  ['a second Hello', () => writeHello({ entry: 'guest', name: 'Other' })],
  ['an ack of what was never sent', (ada) => writeAck(ada.receivedBytes + 1)],
])('%s closes that client alone, with a reason', async (_, frame) => {
  const world = await rig();
  const [ada, bram] = [await world.guest('Ada'), await world.guest('Bram')];
  ada.write(frame(ada));
  expect((await bram.does('look')).ok).toBe(true);
  expect(ada.goodbye.reason).toBe('bad-frame');
});

test('a wrong version, a request before the Welcome and silence each have their reason', async () => {
  const world = await rig();
  const [old, hasty, silent] = [world.dial({ version: 9, name: 'Ada' }), world.dial(), world.dial()];
  hasty.write(look(1));
  await world.pass(9);
  expect(silent.goodbye).toBeUndefined();
  await world.pass(2);
  const reasons = [old, hasty, silent].map(({ goodbye }) => goodbye.reason);
  expect(reasons).toEqual(['wrong-version', 'bad-frame', 'login-timeout']);
});

test('too many messages in a second close a client, but acks that were due do not count', async () => {
  const world = await rig({ limits: { messagesPerSecond: 5 }, game: chatter(200) });
  const ada = await world.guest('Ada');
  await world.pass(3);
  expect(ada.receivedBytes).toBeGreaterThan(2000 * KiB);
  for (let id = 1; id <= 5; id++) ada.write(look(id));
  expect(ada.socket.isOpen).toBe(true);

  ada.write(look(6));
  await world.tick();
  expect(ada.goodbye).toMatchObject({
    reason: 'too-fast',
    text: expect.stringContaining('messagesPerSecond'),
  });
});

test('a client that stops reading is closed and can resume, while a quiet one is left alone', async () => {
  const world = await rig({ limits: { stallMs: 3000 } });
  const [ada, quiet] = [await world.guest('Ada'), await world.guest('Quiet')];
  ada.isReading = false;
  for (let id = 1; id <= 30; id++) ada.write(writeRequest({ id, verb: 'help' }));
  await world.pass(8);
  ada.isReading = true;
  ada.read();
  expect([ada.goodbye.reason, ada.connection.goodbye.limit]).toEqual(['too-slow', 'stallMs']);
  expect(quiet.status).toBe('playing');

  await ada.resume();
  expect([ada.status, ada.mismatches]).toEqual(['playing', 0]);
});

test('a client far past the limit on unsent bytes is closed without waiting', async () => {
  const world = await rig({ limits: { unsentBytes: 64 * KiB }, game: chatter(40) });
  const ada = await world.guest('Ada');
  ada.isReading = false;
  await world.pass(3);
  expect(ada.connection.goodbye.limit).toBe('unsentBytes');
});

test('one tick that is larger than that limit closes nobody', async () => {
  let isDue = false;
  const [loud] = chatter(600).systems;
  const world = await rig({
    limits: { unsentBytes: 64 * KiB },
    game: { systems: [(w) => isDue && loud(w)] },
  });
  const ada = await world.guest('Ada');
  [ada.isReading, isDue] = [false, true];
  await world.tick();
  isDue = false;
  await world.pass(3);
  ada.isReading = true;
  expect((await ada.does('look')).ok).toBe(true);
});

test('when all sockets together hold too much, the furthest behind are dropped', async () => {
  const world = await rig({ limits: { allUnsentBytes: 1000 * KiB } });
  const three = [await world.guest('Ada'), await world.guest('Bram'), await world.guest('Cleo')];
  for (const [index, size] of [300, 900, 400].entries()) three[index].socket.unsentBytes = size * KiB;
  await world.pass(1);
  expect(three.map(({ socket }) => socket.isOpen)).toEqual([true, false, true]);
});

test('a message that the socket will not take ends the connection, and leaves no gap', async () => {
  const world = await rig();
  const ada = await world.guest('Ada');
  ada.socket.send = () => false;
  ada.command('look');
  await world.tick();
  expect(ada.socket.isOpen).toBe(false);
});

test('connections are capped, those not logged in sooner, and one address sooner still', async () => {
  const world = await rig({ limits: { connections: 6, connectionsLoggingIn: 4 } });
  const refusal = (address) => world.core.connections.refuse({ address })?.body;
  const idler = world.dial(undefined, { address: '192.0.2.1' });
  expect(refusal('192.0.2.1')).toContain('limits.connectionsLoggingIn');
  expect(refusal('192.0.2.2')).toBeUndefined();
  for (const name of ['G', 'B', 'C']) world.dial({ entry: 'guest', name });
  expect(refusal('127.0.0.1')).toContain('limits.connectionsLoggingIn');

  idler.drop();
  await world.tick();
  expect(refusal('192.0.2.1')).toBeUndefined();
  for (const name of ['D', 'E', 'F']) await world.guest(name);
  expect(refusal('127.0.0.1')).toContain('limits.connections)');
});

test('one address behind a proxy cannot hold every connection, and gets back those that it closes', async () => {
  const world = await rig({ proxies: 1, limits: { connectionsPerAddress: 2 } });
  const from = (forwardedFor) => ({ address: '127.0.0.1', forwardedFor });
  const refusal = (address) => world.core.connections.refuse(from(address))?.body;
  const ada = await world.register('Ada', from('2001:db8:0:1::1'));
  await world.register('Bram', from('2001:db8:0:1::2'));
  for (const name of ['Cleo', 'Dov']) await world.guest(name);

  expect(refusal('2001:db8:0:1::3')).toContain('limits.connectionsPerAddress');
  expect([refusal('2001:db8:0:2::1'), refusal(undefined)]).toEqual([undefined, undefined]);
  ada.drop();
  await world.tick();
  expect(refusal('2001:db8:0:1::3')).toBeUndefined();
});

test('a forwarded address is believed only from the proxies that were declared', () => {
  const peer = { address: '10.0.0.1', forwardedFor: '192.0.2.66, 192.0.2.1:4711, [2001:DB8::0:1]:80' };
  expect([0, 1, 2].map((proxies) => addressOf(peer, proxies))).toEqual([
    '10.0.0.1',
    '2001:db8::1',
    '192.0.2.1',
  ]);
  expect(addressOf({ address: '10.0.0.1', forwardedFor: 'unknown' }, 1)).toBe('10.0.0.1');
});

test('the Welcome comes before anything social, on a first socket and a later one', async () => {
  const world = await rig();
  const [ada, bram] = [await world.register('Ada'), await world.register('Bram')];
  expect(ada.messages[0].kind).toBe('Welcome');
  ada.drop();
  await bram.does('pm Ada are you there?');
  await ada.resume();
  expect(ada.messages[0].kind).toBe('Welcome');
  expect(ada.lines.join()).toContain('are you there?');
});

test('after a lost socket no request runs twice, a typed private message included', async () => {
  const world = await rig();
  const [ada, bram] = [await world.register('Ada'), await world.register('Bram')];
  ada.isReading = false;
  const taken = [ada.command('get 1 coin'), ada.command('pm Bram only once')];
  await world.tick();
  ada.drop();
  const unsent = ada.command('get 2 coins');
  await ada.resume();
  await ada.does(unsent);

  expect(taken.map(({ reply }) => reply.reason)).toEqual(['ok', 'ran']);
  expect(ada.coins).toBe(3);
  expect(bram.lines.filter((line) => line.includes('only once'))).toHaveLength(1);
});

test('an error that repeats is logged now and then, and what it quotes stays text', () => {
  const lines = [];
  let nowMs = 0;
  const report = errorReporter(
    logTo((line) => lines.push(line), 'info', true),
    { now: () => nowMs },
  );
  const error = Object.assign(new Error('\u001b[2J\u009b\u202e'), { password: 'hunter2' });
  for (; nowMs <= 10_000; nowMs += 200) report('fishing', error);

  expect(lines).toHaveLength(2);
  expect(lines[1]).toContain('"repeats":49');
  for (const unsafe of ['\u001b', '\u009b', '\u202e', 'hunter2']) expect(lines.join()).not.toContain(unsafe);
});

test("a store's outage is logged by its cause, with no stack", () => {
  const lines = [];
  const log = logTo((line) => lines.push(JSON.parse(line)), 'info', false);
  errorReporter(log, performance)('the lease', new StoreError('Connection refused'));
  expect(lines).toMatchObject([
    { where: 'the lease', cause: 'Connection refused', msg: 'The store failed.' },
  ]);
  expect(lines[0]).not.toHaveProperty('err');
});
