import { hurt } from 'tickwright';
import { expect, test } from 'vitest';
import { hasRole } from '../../src/index.ts';
import { PASSWORD, Rig, rig } from './rig.ts';

async function twoWorlds() {
  const north = await rig({ name: 'north' });
  return [north, await new Rig(north.realm, { name: 'south' }).start()];
}

const ticketOf = ({ goodbye }) => ({ entry: 'ticket', name: 'Ada', secret: goodbye.ticket });

test('the worlds are listed with their players, asked for or typed', async () => {
  const [north] = await twoWorlds();
  await north.pass(2);
  const ada = await north.register('Ada');
  expect((await ada.does(ada.listWorlds())).lines).toEqual([]);
  expect(ada.worlds).toEqual([
    { name: 'north', url: 'ws://north.test/play', players: 1 },
    { name: 'south', url: 'ws://south.test/play', players: 0 },
  ]);
  expect((await ada.does('Worlds')).lines).toEqual(['north: 1 playing', 'south: 0 playing']);
});

test('a hop saves the character first, and its ticket works once, in that world alone', async () => {
  const [north, south] = await twoWorlds();
  const ada = await north.register('Ada');
  await ada.does('get 4 coins');
  north.gates.saving.isShut = true;
  const hop = ada.hop('SOUTH');
  await north.tick(4);
  expect(ada.goodbye).toBeUndefined();
  north.gates.saving.open();
  await north.tick();
  expect([hop.reply.ok, ada.goodbye.url]).toEqual([true, 'ws://south.test/play']);

  const ticket = ticketOf(ada);
  expect((await north.visit(ticket)).goodbye.reason).toBe('bad-token');
  const both = [south.dial(ticket), south.dial(ticket)];
  await south.tick();
  expect(both.map((each) => each.goodbye?.reason ?? each.coins)).toEqual([4, 'bad-token']);
  expect([north.names, south.names]).toEqual([[], ['Ada']]);
});

test('a ticket is soon spent', async () => {
  const [north, south] = await twoWorlds();
  const ada = await north.register('Ada');
  await ada.does('hop south');
  await north.pass(31);
  expect((await south.visit(ticketOf(ada))).goodbye.reason).toBe('bad-token');
});

test('a hop is refused in combat, to nowhere, to here and for a guest, and later requests still run', async () => {
  const [north] = await twoWorlds();
  const [ada, gus] = [await north.register('Ada'), await north.guest('Gus')];
  const { world } = north.core.game;
  hurt(world, world.players.named('Ada').entity, 1);
  const asked = [
    ada.hop('south'),
    ada.hop('west'),
    ada.hop('north'),
    gus.hop('south'),
    ada.command('get coins'),
  ];
  await north.tick(8);
  const reasons = asked.map(({ reply }) => reply.reason);
  expect(reasons).toEqual(['in-combat', 'no-such-world', 'already-here', 'guest', 'ok']);

  await north.pass(10);
  await ada.does('quit');
  expect(ada.goodbye.reason).toBe('logged-out');
});

test('one account logging in to two worlds at once gets one body, which can still resume', async () => {
  const [north, south] = await twoWorlds();
  const ada = await north.register('Ada');
  await ada.does(ada.logout());
  const both = [north, south].map((world) => world.dial({ entry: 'logIn', name: 'Ada', secret: PASSWORD }));
  await north.tick();

  expect([...north.names, ...south.names]).toEqual(['Ada']);
  expect(both.flatMap(({ goodbye }) => goodbye?.reason ?? [])).toEqual(['elsewhere']);
  const winner = both.find(({ goodbye }) => !goodbye);
  winner.drop();
  await winner.resume();
  expect(winner.status).toBe('playing');
});

test('a ban reaches every world, kills the token, and ends on time', async () => {
  const [north, south] = await twoWorlds();
  const ada = await south.register('Ada');
  await ada.does('get coins');
  expect(await north.core.moderation.ban('ada', 2000, 'Cheating.')).toMatch(/^Ada is banned until/);
  await north.tick();

  expect(ada.goodbye).toMatchObject({ reason: 'banned', text: expect.stringContaining('Cheating.') });
  expect((await north.logIn('Ada')).goodbye.reason).toBe('banned');
  await north.pass(2);
  const token = { entry: 'resume', name: 'Ada', secret: ada.session.token };
  expect((await south.visit(token)).goodbye.reason).toBe('bad-token');
  expect((await north.logIn('Ada')).coins).toBe(10);
});

test('a ban made while worlds are out of touch takes effect when they meet again', async () => {
  const [north, south] = await twoWorlds();
  const ada = await south.register('Ada');
  north.network.reachable = false;
  expect(await north.core.moderation.ban('Ada')).toContain('cannot be reached');
  north.network.reachable = true;
  for (let seconds = 0; seconds < 5; seconds++) {
    await north.pass(1);
    for (const { core } of [north, south]) core.social.pulse();
  }
  expect(ada.goodbye.reason).toBe('banned');

  await south.core.moderation.unban('Ada');
  expect((await south.logIn('Ada')).status).toBe('playing');
});

test('with no contact at all, a ban still arrives by way of the store', async () => {
  const [north, south] = await twoWorlds();
  const ada = await south.register('Ada');
  await north.pass(3);
  north.network.reachable = false;
  await north.core.moderation.ban('Ada');
  await north.pass(31);
  expect(ada.goodbye.reason).toBe('banned');
});

test('a mute stops speech and messages in any world, outlasts a logout, and ends on time', async () => {
  const [north, south] = await twoWorlds();
  await south.register('Bram');
  const first = await south.register('Ada');
  await north.core.moderation.mute('Ada', 4000);
  expect((await first.does('say hello')).reason).toBe('muted');
  await first.does(first.logout());

  const ada = await south.logIn('Ada');
  expect((await ada.does('pm Bram hello')).reason).toBe('muted');
  await south.pass(5);
  expect([(await ada.does('say hello')).ok, (await ada.does('pm Bram hello')).ok]).toEqual([true, true]);
});

test('a kick reaches a guest in another world, and an unknown name is an error', async () => {
  const [north, south] = await twoWorlds();
  const gus = await south.guest('Gus');
  await north.pass(2);
  await north.core.moderation.kick('gus', 'Take a break.');
  await north.tick();
  expect([gus.goodbye.reason, south.names]).toEqual(['kicked', []]);
  await expect(north.core.moderation.ban('Gus')).rejects.toThrow('no account called "Gus"');
});

test('a new password ends the session, and a login with the old one that was under way', async () => {
  const world = await rig();
  const ada = await world.register('Ada');
  world.gates.hashing.isShut = true;
  const thief = await world.logIn('Ada');
  world.gates.hashing.isShut = false;
  await world.core.moderation.password('Ada', 'battery staple');
  world.gates.hashing.open();
  await world.tick(2);

  expect([ada.goodbye.reason, thief.goodbye.reason]).toEqual(['password-changed', 'bad-token']);
  expect((await world.logIn('Ada', 'battery staple')).status).toBe('playing');
});

test("a game's code can ask about roles, which are kept with the account", async () => {
  const world = await rig();
  const isBuilder = ({ core: { game } }) =>
    hasRole(game.world, game.world.players.named('Ada').entity, 'Builder');
  const ada = await world.register('Ada');
  await world.core.moderation.role('Ada', 'Builder', true);
  const next = await world.restart();
  await ada.resume(next);
  expect(isBuilder(next)).toBe(true);
  expect(next.core.moderation.who()).toMatchObject([
    { name: 'Ada', location: 'TEST:YARD', roles: ['builder'] },
  ]);

  await next.core.moderation.role('Ada', 'builder', false);
  await next.tick();
  expect(isBuilder(next)).toBe(false);
});
