import { expect, test } from 'vitest';
import { BrokenInvariant } from '../../src/problems/failure.ts';
import { Fenced } from '../../src/store/persistence.ts';
import { rig, YARD } from './rig.ts';

test('the world is saved every second, and at once for a logout', async () => {
  const world = await rig();
  const ada = await world.register('Ada');
  await world.tick(14);
  expect(world.counts.saves).toBe(3);
  await ada.does(ada.logout());
  expect([world.counts.saves, world.core.game.world.tick]).toEqual([4, 16]);
});

test.each([
  ['fails', { trouble: new Error('disk is full') }, 'disk is full'],
  ['falls behind', { lagMs: 3001 }, 'limits.saveMs'],
])(
  'when saving %s the world pauses and says why, then goes on with nothing lost',
  async (_, fault, cause) => {
    const world = await rig();
    const ada = await world.register('Ada');
    const events = [];
    ada.on('pause', (text) => events.push(text));
    ada.on('unpause', () => events.push('unpause'));
    Object.assign(world.faults, fault);
    const { tick } = world.core.game.world;
    const get = ada.command('get coins');
    await world.pass(3);

    expect([world.core.isPaused, world.core.game.world.tick, get.reply]).toEqual([true, tick, undefined]);
    expect(ada.lines.filter((line) => line.includes('paused'))).toHaveLength(1);
    expect(world.logged.join()).toContain(cause);
    expect((await world.guest('Gus')).goodbye.reason).toBe('unavailable');

    Object.assign(world.faults, { trouble: undefined, lagMs: 0 });
    await world.tick();
    expect([get.reply.ok, ada.coins]).toEqual([true, 10]);
    expect(ada.lines).toContain('The world is saved, and goes on.');
    expect(events).toEqual([expect.stringMatching(/^The world is paused/), 'unpause']);
  },
);

test('requests cannot pile up in a paused world', async () => {
  const world = await rig({ limits: { waitingActions: 2 } });
  const ada = await world.guest('Ada');
  world.faults.lagMs = 9000;
  const looks = [1, 2, 3].map(() => ada.command('look'));
  await world.tick();
  expect(looks.map(({ reply }) => reply?.reason)).toEqual([undefined, undefined, 'too-many-actions']);
});

test('a fenced world stops, and confirms no logout', async () => {
  const world = await rig();
  const ada = await world.register('Ada');
  world.faults.save = new Fenced('Another server has this world.');
  const logout = ada.logout();
  await world.tick(5);

  expect(world.haltedBy).toBe(world.faults.save);
  expect([logout.reply, ada.goodbye.reason]).toEqual([undefined, 'restarting']);
  expect(world.core.game.world.tick).toBe(2);
});

test('a broken tick stops the server, and is not saved', async () => {
  let isBroken = false;
  const fail = () => {
    if (isBroken) throw new BrokenInvariant('two of one');
  };
  const world = await rig({ game: { systems: [fail] } });
  const ada = await world.register('Ada');
  await ada.does('get 3 coins');
  await world.pass(1);
  const { saves } = world.counts;
  ada.command('get 2 coins');
  isBroken = true;
  await world.pass(2);
  isBroken = false;
  const next = await world.restart();

  expect([world.haltedBy.message, world.counts.saves]).toEqual(['two of one', saves]);
  expect((await next.logIn('Ada')).coins).toBe(3);
});

test("stopping saves everyone, even someone just entering, and leaves a guest's things on the floor", async () => {
  const world = await rig();
  const [ada, gus] = [await world.register('Ada'), await world.guest('Gus')];
  await ada.does('get 3 coins');
  await gus.does('get 2 coins');
  const late = world.dial({ entry: 'guest', name: 'Late' });
  await world.realm.settle();
  const next = await world.restart();

  expect([ada, gus, late].map(({ goodbye }) => goodbye.reason)).toEqual(Array(3).fill('restarting'));
  await ada.resume(next);
  expect(ada.coins).toBe(3);
  expect(ada.things().reduce((sum, { amount }) => sum + amount, 0)).toBe(7);
});

const golden = { zone: YARD.replace('some coins', 'some gold') };

test('a reload keeps players connected, and each request runs once and has one reply', async () => {
  const world = await rig();
  const ada = await world.register('Ada');
  const gus = await world.guest('Gus');
  const walk = gus.walk(40, 40);
  const gets = [1, 2, 3].map(() => ada.command('get 1 coin'));
  await world.tick();
  gets.push(ada.command('get 1 coin'));
  world.gates.reloading.isShut = true;
  const reloaded = world.reload(golden);
  await world.tick(2);
  gets.push(ada.command('get 1 coin'));
  world.gates.reloading.open();
  await reloaded;
  await world.tick();
  await world.reload(golden);
  await world.tick(6);

  expect(ada.messages.filter(({ kind }) => kind === 'Welcome')).toHaveLength(3);
  expect(gets.map((get) => ada.repliesTo(get))).toEqual(Array(5).fill(['ok']));
  await world.tick(40);
  expect(gus.repliesTo(walk)).toEqual(['ok']);
  expect(ada.inventory()).toMatchObject([{ name: 'some gold', amount: 5 }]);
  expect([ada.mismatches, gus.status]).toEqual([0, 'playing']);
});

test('a reload forgets nobody who is lingering, muted or on the way in', async () => {
  const world = await rig();
  const [ada, gus, bram] = [
    await world.register('Ada'),
    await world.guest('Gus'),
    await world.register('Bram'),
  ];
  await bram.does('get coins');
  await bram.does(bram.logout());
  await world.core.moderation.mute('Ada');
  gus.drop();
  await world.tick();
  const back = world.dial({ entry: 'logIn', name: 'Bram', secret: 'correct horse' });
  await world.realm.settle();
  await world.reload(golden);
  await world.pass(11);

  expect(world.names).toEqual(['Ada', 'Bram']);
  expect(back.inventory()).toMatchObject([{ name: 'some gold', amount: 10 }]);
  expect((await ada.does('say hello')).reason).toBe('muted');
});
