import { expect, test } from 'vitest';
import { Rig, rig } from './rig.ts';

const said = (visitor, words) => visitor.lines.filter((line) => line.includes(words));

async function inChannel() {
  const world = await rig();
  const [ada, bram] = [await world.register('Ada'), await world.register('Bram')];
  for (const command of ['channel name Inn', 'channel join Ada']) await ada.does(command);
  await bram.does('channel join Ada');
  return { world, ada, bram };
}

test.each(['register', 'guest'])(
  'one who came in by %s and is kicked while away is told why',
  async (entry) => {
    const world = await rig();
    const ada = await world[entry]('Ada');
    ada.drop();
    await world.core.moderation.kick('Ada', 'Take a break.');
    await world.pass(20);
    expect((await world.visit({ entry: 'resume', name: 'Ada', secret: 'a guess' })).goodbye.reason).toBe(
      'bad-token',
    );
    await ada.resume();
    expect(ada.goodbye).toMatchObject({
      reason: 'kicked',
      text: 'You were removed from the game. Take a break.',
    });
    expect(world.names).toEqual([]);
  },
);

test('a ban or a new password is told to a token that it ended, even after a restart', async () => {
  const world = await rig();
  const [ada, bram] = [await world.register('Ada'), await world.register('Bram')];
  const next = await world.restart();
  await next.core.moderation.ban('Ada', undefined, 'Cheating.');
  await next.core.moderation.password('Bram', 'battery staple');
  for (const each of [ada, bram]) await each.resume(next);
  expect([ada.goodbye.text, bram.goodbye.reason]).toEqual(['You are banned. Cheating.', 'password-changed']);
});

test.each([
  ['a moment', 1],
  ['longer than a body lingers', 20],
])('a kick from a channel is told once to one who is away for %s', async (_, seconds) => {
  const { world, ada, bram } = await inChannel();
  bram.drop();
  await ada.does('channel kick Bram');
  await world.pass(seconds);
  await bram.resume();
  expect([bram.channel, said(bram, 'kicked')]).toEqual([undefined, ['You are kicked from Inn for an hour.']]);
});

test('the end of a channel is told again if it went to a socket that had died unnoticed', async () => {
  const { ada, bram } = await inChannel();
  bram.isReading = false;
  await ada.does('channel close');
  bram.drop();
  await bram.resume();
  await bram.does('look');
  bram.drop();
  await bram.resume();
  expect(said(bram, 'closed')).toEqual(['The channel Inn has closed.']);
});

test('one whose character left meanwhile learns why they are in no channel, and gets their messages', async () => {
  const { world, ada, bram } = await inChannel();
  bram.drop();
  await ada.does('pm Bram Are you there?');
  await world.pass(20);
  await bram.resume();
  expect(bram.lines).toContain('From Ada: Are you there?');
  expect(bram.lines).toContain('You are out of the channel Inn, as you left the world.');

  await ada.resume(await world.restart());
  expect(said(ada, 'out of the channel Inn')).toHaveLength(1);
});

test('a typed message whose reply was lost is not sent again by one who resumes after their character left', async () => {
  const { world, ada, bram } = await inChannel();
  bram.isReading = false;
  const sending = bram.command('pm Ada Only once.');
  await world.tick(2);
  bram.drop();
  await world.pass(20);
  await bram.resume();
  await world.tick(2);
  expect([said(ada, 'Only once.'), sending.reply.reason]).toEqual([['From Bram: Only once.'], 'ran']);
});

test('a request behind a lost hop gets its reply too, whether or not a typed message came after it', async () => {
  const { world, bram } = await inChannel();
  await new Rig(world.realm, { name: 'south' }).start();
  await world.pass(10);
  bram.isReading = false;
  bram.command('hop south');
  const waiting = [bram.command('look'), bram.command('pm Ada Bye.'), bram.command('inventory')];
  await world.realm.settle();
  bram.drop();
  await world.pass(20);
  await bram.resume();
  await world.tick(3);
  expect(waiting.map(({ reply }) => reply?.reason)).toEqual(['interrupted', 'ran', 'ok']);
});

test('a mute is announced with its end, again at a login, in each refusal, and when it is over', async () => {
  const world = await rig();
  const first = await world.register('Ada');
  const muted = 'You are muted until 2027-01-15 09:00 UTC.';
  await world.core.moderation.mute('Ada', 3_600_000);
  await world.pass(2);
  expect(said(first, 'muted')).toEqual([muted]);
  await first.does('quit');

  const ada = await world.logIn('Ada');
  expect(said(ada, 'muted')).toEqual([muted]);
  for (const command of ['pm Bram hello', 'say hello'])
    expect((await ada.does(command)).lines).toEqual([muted]);
  world.realm.nowMs += 3_600_000;
  await world.pass(2);
  expect(ada.lines.at(-1)).toBe('You are no longer muted.');
});

test('a guest hears of a mute that has no end, of its change, and of its lifting', async () => {
  const world = await rig();
  const gus = await world.guest('Gus');
  await world.core.moderation.mute('Gus');
  await world.core.moderation.mute('Gus', 60_000);
  await world.core.moderation.unmute('Gus');
  await world.tick();
  expect(said(gus, 'muted')).toEqual([
    'You are muted until further notice.',
    'You are muted until 2027-01-15 08:01 UTC.',
    'You are no longer muted.',
  ]);
});

test('a hop that never arrives leaves the old token good, and the player is told', async () => {
  const north = await rig({ name: 'north' });
  const south = await new Rig(north.realm, { name: 'south' }).start();
  const ada = await north.register('Ada');
  await ada.does('get coins');
  await ada.does('hop south');
  const ticket = { entry: 'ticket', name: 'Ada', secret: ada.goodbye.ticket };
  await ada.resume(north);

  expect([ada.status, ada.coins]).toEqual(['playing', 10]);
  expect(ada.lines).toContain('Your hop to south did not go through. You are in north.');
  expect((await south.visit(ticket)).goodbye.reason).toBe('bad-token');
});
