import fc from 'fast-check';
import { done, junk, objectType, teleport, wait } from 'tickwright';
import { describe, expect, test } from 'vitest';
import { personalsIn } from '../scene/wire.ts';
import { field, openGround, room, tileOf, trail } from './places.ts';

const DOOR = 'Ref: DOOR\nName: a door\nAliases: DOOR\nNarrative:\nDoor: EXIT→E';
const LOOM = 'Ref: LOOM\nName: a loom\nAliases: LOOM\nNarrative:\nType: LOOM';
const loom = objectType('loom', { apply: ({ waited }) => (waited > 0 ? done : wait(600, 'weaving')) });

describe('the queue', () => {
  test('one action starts in each tick, in the order sent, and all that is typed ahead in a room is done', () => {
    const game = room({ fields: 'Inventory: BALL' });
    const ada = game.enter('Ada');
    const typed = ['get ball', 'down', 'drop ball', 'up'].map((line) => ada.command(line));
    for (let answered = 1; answered <= typed.length; answered++) {
      game.tick();
      expect(typed.map(({ reply }) => reply?.ok).filter(Boolean)).toHaveLength(answered);
    }
    ada.does('down');
    expect(ada.sees('ball')).toBe(true);
  });

  test('actions past the limit are refused, and the rest still run', () => {
    const game = room({ limits: { waitingActions: 2 } });
    const ada = game.enter('Ada');
    const looks = [ada.look(), ada.look(), ada.look()];
    game.tick(3);
    expect(looks.map(({ reply }) => reply.reason)).toEqual(['ok', 'ok', 'too-many-actions']);
    expect(looks[2].reply.lines.join()).toBe('Only 2 actions can wait.');
  });

  test('the next action interrupts one that is on its way', () => {
    const game = field();
    const ada = game.enter('Ada');
    const first = ada.walk(9, 0);
    game.tick(2);
    ada.does('walk 2 1');
    expect(first.reply.reason).toBe('interrupted');
    expect(tileOf(ada.self)).toEqual([2, 1]);
  });

  test('looking, listing, speaking and mistyping interrupt nothing', () => {
    const game = field();
    const ada = game.enter('Ada');
    const walk = ada.walk(12, 0);
    for (const line of ['look', 'inventory', 'who', 'help', 'say hello', 'shout hello', 'xyzzy'])
      ada.command(line);
    expect(trail(game, ada, walk)).toHaveLength(12);
    expect(walk.reply.ok).toBe(true);
  });

  test('a teleport interrupts a walk', () => {
    const game = field();
    const ada = game.enter('Ada');
    const walk = ada.walk(9, 0);
    game.tick(2);
    teleport(game.world, game.entityOf(ada), { into: 1, x: 30, y: 30 });
    game.tick(3);
    expect(walk.reply.reason).toBe('interrupted');
    expect(tileOf(ada.self)).toEqual([30, 30]);
  });
});

describe('the two passes', () => {
  test('a creature in reach is acted on with no step, and one that a step brings into reach in that tick', () => {
    const game = field();
    const bram = game.join('Bram', { at: [3, 0] });
    const ada = game.enter('Ada');
    bram.hears();
    expect(trail(game, ada, ada.trade(bram.self))).toEqual([
      [1, 0],
      [2, 0],
    ]);
    expect(bram.hears()).toEqual(['Ada wants to trade with you.']);
    expect(trail(game, ada, ada.trade(bram.self))).toEqual([[2, 0]]);
  });

  test('a pile is taken in the tick after arriving, or at once by someone who stands there', () => {
    const game = field();
    const coins = game.pile('coins', { at: [2, 0], amount: 5 });
    const ada = game.enter('Ada');
    expect(trail(game, ada, ada.get(coins, 1))).toEqual([
      [1, 0],
      [2, 0],
      [2, 0],
    ]);
    expect(trail(game, ada, ada.get(coins, 1))).toHaveLength(1);
    expect(ada.carrying('coins')).toBe(2);
  });

  test('someone on the way to a pile that vanishes stops, and is too late', () => {
    const game = field();
    const ball = game.pile('ball', { at: [9, 0] });
    const ada = game.enter('Ada');
    const get = ada.get(ball);
    game.tick(2);
    junk(game.world, game.entityOf(ball));
    game.tick(3);
    expect(get.reply.reason).toBe('too-late');
    expect(ada.self.x).toBe(2);
  });

  test('someone on the way to a door that swings stops, and does not swing it back', () => {
    const game = field({ fields: 'Inventory: DOOR→9,0', records: [DOOR] });
    const bram = game.join('Bram', { at: [9, 0] });
    const ada = game.enter('Ada');
    bram.command('open door');
    expect(ada.does('use door').reason).toBe('changed');
    expect(ada.self.x).toBe(1);
    expect(ada.seen('door')[0].components.Door.open).toBe(true);
  });

  test('someone on the way to a creature that leaves the place stops', () => {
    const game = field({ fields: 'Exits: D→9,0→CELLAR' });
    const bram = game.join('Bram', { at: [9, 0] });
    const ada = game.enter('Ada');
    const trade = ada.trade(bram.self);
    game.tick();
    bram.command('down');
    expect(ada.does(trade).reason).toBe('gone');
  });

  test('a pile behind a wall is walked towards, and then refused once', () => {
    const game = field({ map: ['....#.'] });
    game.pile('ball', { at: [5, 0] });
    const ada = game.enter('Ada');
    expect(ada.does('get ball')).toMatchObject({ reason: 'cannot-reach', lines: ["You can't reach that."] });
    expect(ada.self.x).toBe(3);
  });

  test('others see a timed act until it is interrupted', () => {
    const game = room({ fields: 'Inventory: LOOM', records: [LOOM], game: { types: [loom] } });
    const [ada, bram] = [game.join('Ada'), game.enter('Bram')];
    const weaving = ada.command('use loom');
    game.tick();
    expect(bram.seen('Ada')[0].components.Activity).toEqual({ name: 'weaving' });
    ada.does('down');
    expect(weaving.reply.reason).toBe('interrupted');
    expect(ada.self.components.Activity).toBeUndefined();
  });
});

const LINES = [
  'walk 9 9',
  'run 0 0',
  'walk 3 3',
  'walk 11 0',
  'north',
  'southeast',
  'up',
  'down',
  'look',
  'say hi',
  'xyzzy',
  'get ball',
  'get all coins',
  'get ball bag coins',
  'drop ball coins',
  'drop bag',
  'open bag',
  'put ball in bag',
  'take ball',
  'use door',
  'use loom',
  'read loom',
  'examine door',
  'attack ada',
  'attack rat',
  'trade ada',
  'trade bram',
  'offer coins ball',
  'withdraw coins',
  'accept',
  'confirm',
  'decline',
  '1',
  'talk rat',
  'quit',
];

test('every request gets exactly one reply, whatever interrupts it', () => {
  const deed = fc.oneof(
    { weight: 8, arbitrary: fc.constantFrom(...LINES) },
    { weight: 1, arbitrary: fc.constantFrom('!drop', '!resume', '!kick', '!teleport') },
  );
  const turn = fc.tuple(fc.constantFrom('Ada', 'Bram', 'Cleo'), deed, fc.nat(2));
  const play = (turns) => {
    const game = field({
      map: openGround(12).with(0, '..........#.').with(1, '..........##'),
      fields: 'Exits: D→3,3→CELLAR\nInventory: BALL→2,2 BAG→1,4 COINS→1,1 DOOR→4,4 LOOM→2,1 RAT→8,8',
      records: [
        DOOR,
        LOOM,
        'Ref: RAT\nName: a rat\nAliases: RAT\nHunt:\nWander:\nHealth: MAXIMUM→4 RESTORE→1 AFTER→1m',
      ],
      game: { types: [loom] },
      rules: { roundMs: 400, lingerMs: 3_600_000 },
      limits: { waitingActions: 4 },
    });
    const players = new Map();
    const [asked, lines] = [[], new Set()];
    const resume = (player) => {
      if (player.status === 'connecting') game.reconnect(player);
      game.tick();
    };
    for (const [name, what, ticks] of turns) {
      if (!game.world.players.named(name)) players.set(name, game.enter(name));
      const player = players.get(name);
      const isOnline = player.status === 'playing';
      if (isOnline) lines.add(game.lineOf(player));
      if (what === '!drop') game.disconnect(player);
      else if (what === '!resume') resume(player);
      else if (what === '!teleport') teleport(game.world, game.entityOf(player), { into: 1, x: 6, y: 6 });
      else if (what === '!kick' && isOnline) game.submit({ kind: 'kick', name });
      else if (what !== '!kick' && (isOnline || what !== 'quit')) asked.push(player.command(what));
      game.tick(what === 'quit' || what === '!kick' ? 5 : ticks);
    }
    for (const [name, player] of players) if (game.world.players.named(name)) resume(player);
    game.tick(80);

    expect(asked.filter(({ reply }) => !reply)).toEqual([]);
    for (const { received } of lines) {
      const ids = personalsIn(received).flatMap(({ replies }) => replies.map(({ id }) => id));
      expect(new Set(ids).size).toBe(ids.length);
    }
  };
  fc.assert(fc.property(fc.array(turn, { minLength: 60, maxLength: 120 }), play), { seed: 5, numRuns: 25 });
});
