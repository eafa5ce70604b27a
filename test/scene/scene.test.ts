import { query, setValues, teleport } from 'tickwright';
import { describe, expect, test } from 'vitest';
import { field, newsFor, room } from '../player/places.ts';
import { toldView } from './brute-force.ts';
import { GLOW } from './bustle.ts';
import { ofKind, scenesIn, unpack } from './wire.ts';

/** The messages that each player is sent during `act`. */
function sentDuring(game, players, act) {
  const before = players.map((player) => game.lineOf(player).received.length);
  act();
  return players.map((player, index) => game.lineOf(player).received.slice(before[index]));
}

describe('the floor', () => {
  function aroundCoins(options = {}) {
    const game = field(options);
    const coins = game.pile('coins', { amount: 10 });
    const [ada, bram, cleo] = [game.join('Ada'), game.join('Bram'), game.enter('Cleo', { at: [20, 20] })];
    return { game, coins, ada, bram, cleo };
  }

  test('the loser of a race and a bystander are both sent the removal in that tick', () => {
    const { game, coins, ada, bram, cleo } = aroundCoins();
    const news = [bram, cleo].map(newsFor);
    ada.take(coins);
    const lost = bram.take(coins);
    game.tick();
    expect(lost.reply.reason).toBe('too-late');
    expect(news).toEqual([['remove some coins'], ['remove some coins']]);
  });

  test('when some are left, a bystander is sent one add and no removal', () => {
    const { game, coins, ada, bram, cleo } = aroundCoins();
    ada.get(coins, 3);
    bram.get(coins, 2);
    const [[message]] = sentDuring(game, [cleo], () => game.tick());
    expect(scenesIn([message])).toMatchObject([{ adds: [{ amount: 5 }], removes: [] }]);
  });

  test('a pile that comes and goes within a tick is never shown', () => {
    const { game, ada, cleo } = aroundCoins();
    const news = newsFor(cleo);
    ada.get(game.pile('ball'));
    game.tick();
    expect(news).toEqual([]);
  });

  test('viewers are compared with the snapshot, which a later change to the floor leaves alone', () => {
    const { game, coins } = aroundCoins();
    const dov = game.join('Dov');
    game.game.tick((index) => {
      if (game.game.schedule[index].name === 'takeSnapshot') game.pile('ball');
    });
    game.lineOf(dov).read();
    expect([dov.sees(coins), dov.sees('ball'), dov.mismatches]).toEqual([true, false, 0]);
    game.tick();
    expect(dov.sees('ball')).toBe(true);
  });

  test("a private drop is its dropper's alone until the delay ends, and then everyone's, once", () => {
    const { game, coins, ada, bram } = aroundCoins({ fields: 'PrivateDrops: 2s' });
    ada.does(ada.get(coins));
    bram.hears();
    ada.does('drop coins');
    const [pile] = ada.seen('coins');
    expect(bram.sees('coins')).toBe(false);
    for (const action of [bram.get(pile), bram.examine(pile), 'get coins'])
      expect(bram.does(action).ok).toBe(false);
    bram.does('look');
    expect(bram.hears().filter((line) => /some coins|drops/.test(line))).toEqual([]);
    game.pass(2);
    expect([ada.seen('coins').length, bram.seen('coins').length]).toEqual([1, 1]);
    expect(bram.does('get coins').ok).toBe(true);
  });

  test('elsewhere, a drop is public at once', () => {
    const { coins, ada, cleo } = aroundCoins();
    ada.does(ada.get(coins));
    ada.does('drop coins');
    expect(cleo.sees('coins')).toBe(true);
  });

  test('a client can tell things from creatures', () => {
    const { game, ada } = aroundCoins();
    game.pile('ball');
    game.tick();
    const traits = (name) =>
      Object.keys(ada.seen(name)[0].traits).filter((trait) => ada.seen(name)[0].traits[trait]);
    expect(['ball', 'coins', 'Bram'].map(traits)).toEqual([[], ['stackable'], ['creature', 'player']]);
  });
});

describe('movement', () => {
  test('walking and running are steps, and a teleport is a jump however short, in a cell or across its edge', () => {
    const game = field();
    const [ada, bram] = [game.join('Ada', { at: [4, 0] }), game.enter('Bram')];
    const news = newsFor(bram);
    ada.does('east');
    ada.does('run 9 0');
    for (const x of [8, 7]) {
      teleport(game.world, game.entityOf(ada), { into: 1, x, y: 0 });
      game.tick();
    }
    expect(news).toEqual(['step Ada', 'step Ada', 'step Ada', 'jump Ada', 'jump Ada']);
  });

  test("a late joiner's first scene equals a long-time viewer's", () => {
    const rat = 'Ref: RAT\nName: a rat\nWander:';
    const cap = 'Ref: CAP\nName: a cap\nAliases: CAP\nWearable: HEAD';
    const door = 'Ref: DOOR\nName: a door\nAliases: DOOR\nNarrative:\nDoor: EXIT→E';
    const game = field({ fields: 'Inventory: RAT→22,22 CAP→3,3 DOOR→5,5', records: [rat, cap, door] });
    const [ada, bram] = [game.join('Ada'), game.enter('Bram')];
    game.give(bram, 'coins', 9);
    for (const line of [
      'get cap',
      'wear cap',
      'drop 4 coins',
      'run 40 9',
      'run 6 6',
      'open door',
      'get 1 coins',
    ])
      bram.does(line);
    const cleo = game.enter('Cleo');
    const [early, late] = [ada, cleo].map((player) =>
      toldView(player).things.filter(({ id }) => id !== ada.self.id && id !== cleo.self.id),
    );
    expect(late).toEqual(early);
    expect(cleo.seen('Bram')[0].equipment).toMatchObject([{ name: 'a cap', use: 'worn' }]);
  });
});

describe("a game's own component", () => {
  function lamplit() {
    const writes = {};
    const writeToArrays = (world) => {
      const { Glow } = world.components;
      for (const thing of query(world, [Glow])) for (const name in writes) Glow[name][thing] = writes[name];
    };
    const game = field({
      files: { 'schemas/components/glow.yaml': GLOW },
      records: ['Ref: LAMP\nName: a lamp\nAliases: LAMP\nGlow: FUEL→40 SECRET→1'],
      game: { systems: [writeToArrays] },
    });
    const players = [game.join('Ada'), game.join('Bram'), game.enter('Cleo', { at: [60, 60] })];
    setValues(game.world, game.entityOf(players[0]), game.world.components.Glow);
    game.give(players[0], 'lamp');
    game.tick();
    return { game, players, writes };
  }

  test.each([
    ['radius', [true, true, false]],
    ['fuel', [true, false, false]],
    ['secret', [false, false, false]],
  ])('a write to %s reaches exactly the viewers that its schema names', (name, areTold) => {
    const { game, players, writes } = lamplit();
    const [ada, bram] = players;
    writes[name] = 99;
    expect(sentDuring(game, players, () => game.tick()).map(({ length }) => length > 0)).toEqual(areTold);
    const { radius = 2, fuel } = writes;
    expect(ada.self.components.Glow).toEqual({ radius, fuel: fuel ?? 7 });
    expect(ada.carried('lamp')[0].components.Glow).toEqual({ radius, fuel: fuel ?? 40 });
    expect(bram.seen('Ada')[0].components.Glow).toEqual({ radius });
  });

  test("a dropped thing's owner-only values are nobody's to see", () => {
    const { players } = lamplit();
    players[0].does('drop lamp');
    for (const player of players.slice(0, 2))
      expect(player.seen('lamp')[0].components.Glow).toEqual({ radius: 2 });
  });
});

describe('what is sent', () => {
  test('nothing, to a viewer with nothing to hear', () => {
    const game = field();
    const [ada, bram] = [game.join('Ada'), game.enter('Bram', { at: [40, 40] })];
    const [sent] = sentDuring(game, [ada], () => ['walk 50 50', 'say hello'].map((line) => bram.does(line)));
    expect(sent).toEqual([]);
  });

  test('encoding a tick again gives the same bytes', () => {
    const game = field();
    const [ada, bram] = [game.join('Ada'), game.enter('Bram')];
    const first = sentDuring(game, [bram], () => ada.does('east'));
    const again = sentDuring(game, [bram], () => {
      game.game.views.encode();
      game.game.views.send();
      game.lineOf(bram).read();
    });
    expect(first[0]).toHaveLength(1);
    expect(again).toEqual(first);
  });

  test('viewers in one cell share the bytes of their scene, and its last message is marked', () => {
    const game = field();
    const players = [game.join('Ada'), game.enter('Bram', { at: [5, 5] })];
    players[0].command('east');
    const [walker, watcher] = sentDuring(game, players, () => game.tick());
    expect(ofKind(walker, 'Scene')).toEqual(watcher);
    expect(walker.map((bytes) => unpack(bytes).last)).toEqual([false, true]);
  });
});

describe('speech', () => {
  test.each(['say boo', 'shout boo', 'tell bram boo', 'whisper bram boo'])(
    'someone who ignores the speaker is sent nothing of "%s"',
    (line) => {
      const game = room();
      const [ada, bram, cleo] = [game.join('Ada'), game.join('Bram'), game.enter('Cleo')];
      game.submit({ kind: 'ignores', name: 'Bram', foldedNames: ['ada'] });
      const sent = sentDuring(game, [bram, cleo], () => expect(ada.does(line).ok).toBe(true));
      expect(sent.map(({ length }) => length)).toEqual([0, 1]);
    },
  );

  test("a whisper's words reach no one else's socket", () => {
    const game = room();
    const [ada, bram, cleo] = [game.join('Ada'), game.join('Bram'), game.enter('Cleo')];
    const sent = sentDuring(game, [bram, cleo], () => ada.does('whisper bram swordfish'));
    expect(sent.map((messages) => Buffer.concat(messages).includes('swordfish'))).toEqual([true, false]);
  });

  test('in a crowd, a viewer is sent only so many lines a tick, the nearest first', () => {
    const game = field({ limits: { speechPerTick: 4 } });
    const crowd = Array.from({ length: 30 }, (_, index) => game.join(`Far${index}`, { at: [20, 20] }));
    const [bram, ada] = [game.join('Bram'), game.enter('Ada')];
    ada.hears();
    for (const player of [...crowd, bram]) player.say('hello');
    game.tick();
    const heard = ada.hears();
    expect(heard).toHaveLength(4);
    expect(heard).toContain('Bram says: hello');
  });
});
