import { hurt, junk, teleport } from 'tickwright';
import { describe, expect, test } from 'vitest';
import { field } from '../player/places.ts';

function atTheChest({ chest = '', limits = {} } = {}) {
  const closed = [];
  const game = field({
    fields: 'Inventory: CHEST→1,0 SAGE→0,1 KEY→5,5',
    records: [
      `Ref: CHEST\nName: a chest\nAliases: CHEST\nNarrative:\nInventory: GEMS\n${chest}`,
      'Ref: GEMS\nName: some gems\nAliases: GEMS\nAmount: 10',
      'Ref: KEY\nName: a key\nAliases: KEY',
      'Ref: SAGE\nName: the sage\nAliases: SAGE\nDialogue: HELLO',
      'Page: HELLO\nChoice: Goodbye.\n\nWell met.',
    ],
    limits,
    game: {
      hooks: { events: { dismiss: (world, { thing }) => closed.push(world.components.Thing.id[thing]) } },
    },
  });
  const [ada, bram] = [game.join('Ada'), game.enter('Bram', { at: [2, 0] })];
  return { game, ada, bram, closed, chest: ada.seen('chest')[0] };
}

const shown = (player) => player.modal?.contents.map(({ name, amount }) => `${amount} ${name}`);

describe('any modal', () => {
  test('another replaces it, and its close step runs once', () => {
    const { game, ada, closed, chest } = atTheChest();
    ada.does('open chest');
    ada.does('talk sage');
    game.tick(2);
    expect(ada.modal).toMatchObject({ kind: 'dialogue', title: 'the sage' });
    expect(closed).toEqual([chest.id]);
  });

  test.each([
    ['dismissing it', ({ ada }) => ada.dismiss()],
    ['closing the container', ({ ada }) => ada.command('close chest')],
    ['walking', ({ ada }) => ada.walk(1, 1)],
    ['picking a new target', ({ ada }) => ada.command('get key')],
    ['reconnecting', ({ game, ada }) => game.reconnect(ada)],
    ['damage', ({ game, ada }) => hurt(game.world, game.entityOf(ada), 1)],
    ['death', ({ game, ada }) => hurt(game.world, game.entityOf(ada), 100)],
    ['a teleport', ({ game, ada }) => teleport(game.world, game.entityOf(ada), { into: 1, x: 1, y: 1 })],
  ])('%s closes it once, and its updates stop', (_, interrupt) => {
    const place = atTheChest();
    const { game, ada, bram, closed } = place;
    ada.does('open chest');
    interrupt(place);
    game.tick(15);
    expect(ada.modal).toBeUndefined();
    expect(closed).toHaveLength(1);

    const updates = [];
    for (const kind of ['inventory', 'modal']) ada.on(kind, () => updates.push(kind));
    expect(bram.does('take 1 gems from chest').ok).toBe(true);
    expect(updates).toEqual([]);
  });

  test('logging out closes it once', () => {
    const { ada, closed } = atTheChest();
    ada.does('open chest');
    ada.does('quit');
    expect(closed).toHaveLength(1);
  });

  test('it closes when its thing goes', () => {
    const { game, ada, chest } = atTheChest();
    ada.does('open chest');
    junk(game.world, game.entityOf(chest));
    game.tick();
    expect(ada.modal).toBeUndefined();
  });

  test("looking and speaking leave it open, and the player's clocks keep running", () => {
    const { game, ada } = atTheChest();
    hurt(game.world, game.entityOf(ada), 10);
    for (const line of ['open chest', 'look', 'say hello', 'inventory']) ada.does(line);
    game.pass(60);
    expect(ada.modal.kind).toBe('container');
    expect(ada.self.components.Health.current).toBe(22);
  });

  test('a button of one that is not open changes nothing, not even a walk', () => {
    const { game, ada } = atTheChest();
    const coins = game.give(ada, 'coins', 5);
    const walk = ada.walk(0, 9);
    const buttons = [ada.choose(0), ada.accept(), ada.offer(coins)];
    ada.dismiss();
    expect(ada.does(walk).ok).toBe(true);
    expect(buttons.map(({ reply }) => reply.reason)).toEqual(['stale', 'stale', 'stale']);
  });

  test("another modal's buttons leave it as it is", () => {
    const { ada } = atTheChest();
    ada.does('talk sage');
    const before = ada.modal;
    expect(ada.does(ada.accept()).ok).toBe(false);
    expect(ada.modal).toEqual(before);
  });
});

describe('a container window', () => {
  test('shows what anyone puts in and takes out, to those who have it open', () => {
    const { game, ada, bram } = atTheChest();
    game.give(bram, 'ball');
    ada.does('open chest');
    expect(shown(ada)).toEqual(['10 some gems']);
    bram.does('take 3 gems from chest');
    bram.does('put ball in chest');
    expect(shown(ada)).toEqual(['7 some gems', '1 a ball']);
    expect(bram.modal).toBeUndefined();
  });

  test('stays open for its own takes and puts, which need not name it', () => {
    const { ada } = atTheChest();
    for (const line of ['open chest', 'take 4 gems', 'put 1 gems']) expect(ada.does(line).ok).toBe(true);
    expect(shown(ada)).toEqual(['6 some gems', '1 some gems']);
    expect(ada.carrying('gems')).toBe(3);
  });

  test('two takers of one slot are served in slot order, and the second changes nothing', () => {
    const { game, ada, bram, chest } = atTheChest();
    bram.does('open chest');
    const [gems] = bram.modal.contents;
    const [second, first] = [bram.take(gems, chest), ada.take(gems, chest)];
    game.tick();
    expect([first.reply.reason, second.reply.reason]).toEqual(['ok', 'too-late']);
    expect([ada.carrying('gems'), bram.carrying('gems')]).toEqual([10, 0]);
    expect(shown(bram)).toEqual([]);
  });

  test('moves the least of what is asked for, what is there and what fits', () => {
    const { game, ada, bram, chest } = atTheChest({ limits: { thingsCarried: 1 } });
    game.give(ada, 'gems', 2_147_483_647 - 3);
    ada.does('open chest');
    ada.does(ada.take(ada.modal.contents[0], chest, 5));
    expect(shown(ada)).toEqual(['7 some gems']);
    bram.does(bram.take(ada.modal.contents[0], chest, 99));
    expect(bram.carrying('gems')).toBe(7);
  });

  test.each([0, -1])('an amount of %i moves nothing', (amount) => {
    const { ada, chest } = atTheChest();
    ada.does('open chest');
    expect(ada.does(ada.take(ada.modal.contents[0], chest, amount)).ok).toBe(false);
    expect(ada.does(`take ${amount} gems`).ok).toBe(false);
    expect(shown(ada)).toEqual(['10 some gems']);
  });

  test('needs the key to its lock, and closes when the key goes', () => {
    const { game, ada } = atTheChest({ chest: 'Lock: KEY→KEY' });
    expect(ada.does('open chest').reason).toBe('locked');
    const key = game.give(ada, 'key');
    ada.does('open chest');
    expect(shown(ada)).toEqual(['10 some gems']);
    junk(game.world, game.entityOf(key));
    game.tick();
    expect(ada.modal).toBeUndefined();
  });

  test("a carried bag's window shows its contents, which stay in the inventory", () => {
    const { game, ada } = atTheChest();
    game.give(ada, 'bag');
    game.give(ada, 'ball');
    for (const line of ['open bag', 'put ball']) ada.does(line);
    expect(shown(ada)).toEqual(['1 a ball']);
    ada.does('dismiss');
    expect(ada.carried('bag')[0].contents).toHaveLength(1);
  });
});
