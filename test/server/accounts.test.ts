import { expect, test } from 'vitest';
import { writeRequest } from '../../src/protocol/write-client.ts';
import { checkedName } from '../../src/server/accounts/names.ts';
import { PASSWORD, rig } from './rig.ts';

const logIn = (name, secret = PASSWORD) => ({ entry: 'logIn', name, secret });
const resume = ({ name, token }) => ({ entry: 'resume', name, secret: token });

test('an account keeps its belongings and its spelling, however its name is typed', async () => {
  const world = await rig();
  const zoe = await world.register('Zoë');
  await zoe.does('get 4 coins');
  await zoe.does(zoe.logout());

  const again = await world.logIn('ZOE\u0308');
  expect(again.session.name).toBe('Zoë');
  expect(again.coins).toBe(4);
  expect((await world.register('ｚｏë')).goodbye.reason).toBe('name-taken');
});

test('a wrong password and an unknown name are refused alike, and a short password is not taken', async () => {
  const world = await rig();
  await world.register('Ada');
  const wrong = await world.logIn('Ada', 'wrong horse');
  expect(wrong.goodbye.reason).toBe('bad-login');
  expect((await world.logIn('Bram')).goodbye).toEqual(wrong.goodbye);
  const hasty = await world.visit({ entry: 'register', name: 'Cleo', secret: 'short' });
  expect(hasty.goodbye.reason).toBe('weak-password');
});

test('a name is one visible word in any script', () => {
  for (const name of ['Ada', 'bot_7', 'Jean-Luc', 'Ярослав', '小龙', 'नमस्ते', 'محمد'])
    expect(checkedName(name)).toBe(name);
  const bad = ['', 'two words', '<b>', '-x', 'a\u200Bb', '\u3164', 'a\uFE0F', 'a\u202E', 'ﷺ', 'a\nb'];
  for (const name of [...bad, 'x'.repeat(33), `z${'\u0334'.repeat(9)}`])
    expect(() => checkedName(name), name).toThrow('one word');
});

test('guests are refused unless asked for, and share a name with nobody', async () => {
  expect((await (await rig({ guests: false })).guest('Ada')).goodbye.reason).toBe('no-guests');

  const world = await rig();
  const ada = await world.register('Ada');
  await ada.does(ada.logout());
  await world.guest('Gus');
  expect((await world.guest('ADA')).goodbye.reason).toBe('name-taken');
  expect((await world.guest('gus')).goodbye.reason).toBe('name-taken');
  expect((await world.register('Gus')).goodbye.reason).toBe('name-taken');
  expect(world.names).toEqual(['Gus']);
});

test('a second login takes the character over, and the first is told why and cannot resume', async () => {
  const world = await rig();
  const first = await world.register('Ada');
  await first.does('get coins');
  const second = await world.logIn('Ada');

  expect(first.goodbye.reason).toBe('replaced');
  expect([second.self.id, second.coins]).toEqual([first.self.id, 10]);
  expect((await world.visit(resume(first.session))).goodbye.reason).toBe('bad-token');
});

test('one character logged in on two sockets in one tick has one body', async () => {
  const world = await rig();
  const ada = await world.register('Ada');
  await ada.does('get coins');
  await ada.does(ada.logout());

  const both = [world.dial(logIn('Ada')), world.dial(logIn('ada'))];
  await world.tick();
  expect(world.names).toEqual(['Ada']);
  expect(both.map((each) => each.goodbye?.reason ?? each.coins).sort()).toEqual([10, 'replaced']);
});

test('a logout is answered only once it is saved, and a login waits for that', async () => {
  const world = await rig();
  const ada = await world.register('Ada');
  await ada.does('get coins');
  world.gates.saving.isShut = true;
  const logout = ada.logout();
  await world.tick(3);
  const again = world.dial(logIn('Ada'));
  await world.tick(3);
  expect([logout.reply, again.messages, world.names]).toEqual([undefined, [], []]);

  world.gates.saving.open();
  await world.tick();
  expect(logout.reply.ok).toBe(true);
  expect(ada.goodbye.reason).toBe('logged-out');
  expect(again.coins).toBe(10);
});

test('a socket that closes while its password is checked leaves no body, and the account free', async () => {
  const world = await rig();
  const ada = await world.register('Ada');
  await ada.does(ada.logout());
  world.gates.hashing.isShut = true;
  const leavers = [await world.logIn('Ada'), await world.register('Bram')];
  for (const leaver of leavers) leaver.drop();
  world.gates.hashing.open();
  await world.tick(2);

  expect(world.names).toEqual([]);
  expect((await world.logIn('Ada')).status).toBe('playing');
  expect((await world.register('Bram')).status).toBe('playing');
});

test('only two passwords are hashed at once, and none for a socket that gave up', async () => {
  const world = await rig();
  await world.register('Ada');
  world.gates.hashing.isShut = true;
  const crowd = Array.from({ length: 8 }, () => world.dial(logIn('Ada')));
  await world.tick();
  expect(world.gates.hashing.waiting).toHaveLength(2);
  for (const each of crowd) each.drop();
  world.gates.hashing.open();
  await world.tick();
  expect(world.counts.hashes).toBe(3);
});

test('guessing is throttled for the guesser, and not for the owner or the crowd beside them', async () => {
  const world = await rig({ limits: { failedLogins: 3, failedLoginsPerAddress: 6 } });
  const [home, cafe] = [{ address: '192.0.2.1' }, { address: '192.0.2.2' }];
  await world.register('Ada');
  await world.register('Bram');
  const guesses = Array.from({ length: 12 }, (_, n) => world.dial(logIn('Ada', `guess ${n}`), cafe));
  await world.tick();

  expect(guesses.filter(({ goodbye }) => goodbye.reason === 'bad-login').length).toBeLessThanOrEqual(4);
  expect((await world.logIn('Ada', PASSWORD, cafe)).goodbye.text).toBe(
    'Too many tries. Try again in 10 min.',
  );
  expect(world.logged.join()).toContain('"limit":"failedLogins"');
  expect((await world.logIn('Ada', PASSWORD, home)).status).toBe('playing');
  for (let n = 0; n < 8; n++) expect((await world.logIn('Bram', PASSWORD, cafe)).status).toBe('playing');

  for (const name of ['Cleo', 'Dan', 'Eve']) await world.logIn(name, PASSWORD, cafe);
  expect((await world.logIn('Bram', PASSWORD, cafe)).goodbye.reason).toBe('throttled');
  expect(world.logged.join()).toContain('failedLoginsPerAddress');

  world.realm.nowMs += 600_000;
  expect((await world.logIn('Ada', PASSWORD, cafe)).status).toBe('playing');
});

test('a new password is not locked out by the tries at the forgotten one', async () => {
  const world = await rig({ limits: { failedLogins: 1 } });
  await world.register('Ada');
  await world.logIn('Ada', 'what was it');
  expect((await world.logIn('Ada')).goodbye.reason).toBe('throttled');
  await world.core.moderation.password('Ada', 'battery staple');
  await world.tick();
  expect((await world.logIn('Ada', 'battery staple')).status).toBe('playing');
});

test('registrations are limited by address, but not on loopback', async () => {
  const world = await rig({ limits: { registrationsPerHour: 1 } });
  await world.register('Ada', { address: '2001:db8:0:1::1' });
  expect((await world.register('Bram', { address: '2001:db8:0:1::2' })).goodbye.reason).toBe('throttled');
  for (const name of ['Cleo', 'Dan']) expect((await world.register(name)).status).toBe('playing');
});

test('a resume token outlives a restart and dies at logout', async () => {
  const world = await rig();
  const ada = await world.register('Ada');
  await ada.does('get 3 coins');
  const next = await world.restart();
  expect(ada.goodbye.reason).toBe('restarting');

  const unsent = ada.command('get 2 coins');
  await ada.resume(next);
  await ada.does(unsent);
  expect(ada.coins).toBe(5);
  await ada.does(ada.logout());
  expect((await next.visit(resume(ada.session))).goodbye.reason).toBe('bad-token');
});

test('a guest can resume while the body lingers, and only with its token', async () => {
  const world = await rig();
  const gus = await world.guest('Gus');
  await gus.does('get coins');
  gus.drop();
  await world.pass(9);
  expect((await world.visit(resume({ name: 'Gus', token: '' }))).goodbye.reason).toBe('bad-token');
  await gus.resume();
  expect([gus.status, gus.coins]).toEqual(['playing', 10]);

  gus.drop();
  await world.pass(11);
  await gus.resume();
  expect([gus.goodbye.reason, world.names]).toEqual(['bad-token', []]);
});

test("a game's identity provider names a character once, and cannot claim another's", async () => {
  const people = {
    a1: { id: 'a', name: 'Ada' },
    a2: { id: 'a', name: 'Renamed' },
    b: { id: 'b', name: 'ada' },
  };
  const world = await rig({ game: { hooks: { identify: async (proof) => people[proof] } } });
  const show = (secret) => world.visit({ entry: 'identity', secret });

  expect((await show('a1')).session.name).toBe('Ada');
  expect((await show('a2')).session.name).toBe('Ada');
  expect((await show('b')).goodbye.reason).toBe('name-taken');
  expect((await show('forged')).goodbye.reason).toBe('bad-login');
  expect((await world.logIn('Ada', '')).goodbye.reason).toBe('bad-login');
});

test('an identify hook that throws counts as a failed try, and what it says stays out of the log', async () => {
  const identify = (proof) => JSON.parse(proof);
  const world = await rig({ game: { hooks: { identify } }, limits: { failedLoginsPerAddress: 2 } });
  const show = async () => (await world.visit({ entry: 'identity', secret: 'sesame' })).goodbye.reason;

  expect([await show(), await show(), await show()]).toEqual(['unavailable', 'unavailable', 'throttled']);
  expect(world.logged.join()).toMatch(/hooks.identify threw \(SyntaxError\).*accounts\.test\.ts/);
  expect(world.logged.join()).not.toContain('sesame');
});

test('while the store is away a login is told to try again, in a way that a returning client obeys', async () => {
  const world = await rig();
  const ada = await world.register('Ada');
  ada.drop();
  world.faults.query = new Error('away');
  await ada.resume();
  expect(ada.goodbye.reason).toBe('restarting');
  expect((await world.logIn('Ada')).goodbye.reason).toBe('unavailable');

  world.faults.query = undefined;
  await ada.resume();
  expect(ada.status).toBe('playing');
});

test('a world with no room turns a player away, and lets them in once there is', async () => {
  const world = await rig({ limits: { entities: 4 } });
  const guests = [];
  while (guests.length < 9 && !guests.at(-1)?.goodbye) guests.push(await world.guest(`G${guests.length}`));
  expect((await world.register('Ada')).goodbye.reason).toBe('world-full');
  await guests[0].does('quit');
  expect((await world.logIn('Ada')).status).toBe('playing');
});

test('no password or token reaches the log or the store', async () => {
  const world = await rig();
  const ada = await world.register('Ada');
  await world.logIn('hunter2hunter2', 'Ada');
  const rows = await world.realm.store.database.query('SELECT * FROM accounts');
  const kept = JSON.stringify([world.logged, rows]);
  expect(kept).toContain('A login failed.');
  for (const secret of [PASSWORD, ada.session.token, 'hunter2']) expect(kept).not.toContain(secret);
});

test("a login in the tick of the last device's logout is told to try again, and gets no reply of the other's", async () => {
  const world = await rig();
  const first = await world.register('Ada');
  first.command('look');
  const quit = first.command('quit');
  await world.tick();
  const second = await world.logIn('Ada');
  await world.tick();
  expect(second.goodbye.reason).toBe('unavailable');
  expect(second.repliesTo(quit)).toEqual([]);
  expect((await world.logIn('Ada')).status).toBe('playing');
});

test('a client that used up the request ids does not cost its player the character', async () => {
  const world = await rig();
  const careless = await world.register('Ada');
  careless.write(writeRequest({ id: 2 ** 32 - 1, verb: 'command', text: 'get 3 coins' }));
  await world.tick();
  careless.drop();
  await world.pass(11);

  const ada = await world.logIn('Ada');
  expect(await ada.does('get 2 coins')).toMatchObject({ id: 1, ok: true });
  expect(ada.coins).toBe(5);
});
