import {
  become,
  defineGame,
  defineVerb,
  done,
  exchange,
  hurt,
  sendParcel,
  transact,
  transfer,
} from 'tickwright';
import { describe, expect, test } from 'vitest';
import { describeCause, describeSide } from '../../src/protocol/history-wording.ts';
import { onConfirmScreen } from '../plugins/traders.ts';
import { all, coins, errorLog, npc, openGround, stage, succeeds, thing } from '../support/stage.ts';

/** Gives a function that tells, in words and without ids, what has changed hands since it was last called. */
function follow({ core: world }) {
  world.history.isOn = true;
  return () =>
    world.history.changes
      .splice(0)
      .map(({ amount, name, from, to, cause }) =>
        `${amount} ${name}: ${describeSide(from)} > ${describeSide(to)}, ${describeCause(cause)}`.replace(
          / #\d+/g,
          '',
        ),
      );
}

function yard(here, records, options) {
  const { game, ada } = stage(here, records, options);
  return { game, ada, news: follow(game) };
}

/** A game whose verb `try` runs this with the whole world. */
const trying = (run) =>
  defineGame({ verbs: [defineVerb({ name: 'try', run: ({ world }, actor) => run(world, actor) ?? done })] });

describe('what players do', () => {
  test('a ring is followed from a pack over a tile to another pack', () => {
    const { game, ada, news } = yard('', [thing('RING')], { map: openGround(8) });
    const [bram, ring] = [game.enter('Bram'), game.give(ada, 'RING')];
    game.tick();
    news();
    succeeds(ada, ada.walk(3, 2), 'drop ring');
    succeeds(bram, 'get ring');
    expect(game.core.history.changes.map((change) => change.thing)).toEqual([ring.id, ring.id]);
    expect(news()).toEqual([
      '1 a ring: Ada > the floor of TEST:YARD at 3, 2, drop by Ada',
      '1 a ring: the floor of TEST:YARD at 3, 2 > Bram, get by Bram',
    ]);
  });

  test('units that split off a stack name the stack that they left, and the one that they became', () => {
    const { game, ada } = yard('COINS', [coins()]);
    const [pile] = ada.seen('coins');
    succeeds(ada, 'get 3 coins', 'get 2 coins');
    const [purse] = ada.carried('coins');
    expect(game.core.history.changes).toMatchObject(
      [3, 2].map((amount) => ({ thing: pile.id, becomes: purse.id, amount })),
    );
  });

  test('what is in a bag goes with it, and moving it between bags of one player is no change', () => {
    const { ada, news } = yard('SACK BOX RING', [
      thing('SACK', 'Inventory:'),
      thing('BOX', 'Inventory:'),
      thing('RING'),
    ]);
    succeeds(ada, 'get sack box ring');
    news();
    succeeds(ada, 'put ring in box', 'put box in sack', 'east');
    expect(news()).toEqual([]);
    succeeds(ada, 'drop sack');
    expect(news()).toEqual([
      '1 a sack: Ada > the floor of TEST:LANE, drop by Ada',
      '1 a box: Ada (in a sack) > a sack in TEST:LANE, drop by Ada',
      '1 a ring: Ada (in a box) > a sack in TEST:LANE (in a box), drop by Ada',
    ]);
  });

  test('a trade has both sides, and its offers leave nothing', () => {
    const { game, ada, bram } = onConfirmScreen();
    const news = follow(game);
    ada.does(ada.accept());
    expect(news()).toEqual([]);
    bram.does(bram.accept());
    expect(news()).toEqual([
      expect.stringMatching(/^1 a ball: Bram > Ada, .*trade/),
      expect.stringMatching(/^4 some coins: Ada > Bram, .*trade/),
    ]);
  });

  test("a vault is its player's", () => {
    const { ada, news } = yard('BANK COINS', [thing('BANK', 'Bank: NAME→town'), coins()]);
    succeeds(ada, 'get coins');
    news();
    succeeds(ada, 'put 7 coins in bank');
    expect(news()).toEqual([expect.stringMatching(/^7 some coins: Ada > Ada's vault town, put by Ada/)]);
  });

  test('a shop takes its price as the goods leave', () => {
    const { game, ada, news } = yard('HAT', [coins(), thing('HAT', 'Price: 6')], {
      yard: ['Shop: CURRENCY→COINS'],
    });
    game.give(ada, 'COINS', 10);
    game.tick();
    news();
    succeeds(ada, 'get hat', 'east');
    expect(news()).toEqual([
      '1 a hat: the floor of TEST:YARD > Ada, get by Ada',
      expect.stringMatching(/^6 some coins: Ada > nowhere, go by Ada \(shops/),
    ]);
  });

  test('loot is made in a corpse, and the creature itself is left out', () => {
    const { game, ada, news } = yard('RAT', [npc('RAT', 'Loot: FANG'), thing('FANG')]);
    hurt(game.world, all(game, 'RAT')[0].entity, 99);
    game.tick();
    succeeds(ada, 'take fang from corpse');
    expect(news()).toEqual([
      expect.stringMatching(/^1 .*corpse.*: nowhere > the floor of TEST:YARD/),
      expect.stringMatching(/^1 a fang: nowhere > .*corpse.* in TEST:YARD/),
      expect.stringMatching(/^1 a fang: .*corpse.* in TEST:YARD > Ada, take by Ada/),
    ]);
  });
});

describe('what the world does', () => {
  test('a logout and a login change no owner, but a unique thing goes home, and its reset is left out', () => {
    const { game, ada, news } = yard('CROWN MUG', [thing('CROWN', 'Reset: AFTER→1s'), thing('MUG')]);
    succeeds(ada, 'get crown mug');
    news();
    succeeds(ada, 'quit');
    const again = game.enter('Ada');
    game.pass(2);
    expect([again.sees('crown'), again.carrying('mug')]).toEqual([true, 1]);
    expect(news()).toEqual(['1 a crown: Ada > out of play, logout by Ada']);
  });

  test("a guest's first things are made at login, fall at logout and are cleaned up", () => {
    const { game, news } = yard('', [
      thing('HERO', 'Player:', 'Inventory: MUG'),
      thing('MUG', 'Cleanup: AFTER→1s'),
    ]);
    succeeds(game.enter('Gus', { guest: true }), 'quit');
    game.pass(2);
    expect(news()).toEqual([
      '1 a mug: nowhere > Gus, login by Gus',
      '1 a mug: Gus > the floor of TEST:YARD, logout by Gus',
      '1 a mug: the floor of TEST:YARD > nowhere, timer CleanUp.due',
    ]);
  });

  test('a parcel is a side of its own, and leaves nothing while it waits for room', () => {
    const post = (world, actor) =>
      sendParcel(world, { to: 'Bram', things: [world.components.Inventory.first[actor]] });
    const records = [thing('HERO', 'Player:', 'Capacity: 1'), thing('MUG'), thing('JUG')];
    const { game, ada, news } = yard('MUG JUG', records, { game: trying(post) });
    const bram = game.enter('Bram');
    succeeds(ada, 'get mug');
    succeeds(bram, 'get jug');
    news();
    succeeds(ada, 'try');
    game.pass(2);
    expect(news()).toEqual([expect.stringMatching(/^1 a mug: Ada > parcel for Bram, try by Ada/)]);
    succeeds(bram, 'junk jug');
    game.tickUntil(() => bram.carrying('mug') === 1);
    expect(news()).toEqual([
      '1 a jug: Bram > nowhere, junk by Bram',
      '1 a mug: parcel for Bram > Bram, parcel by Ada',
    ]);
  });

  test('what is waiting to reset inside a posted thing is not entered as sent or received', () => {
    const post = (world, actor) =>
      sendParcel(world, { to: 'Bram', things: [world.components.Inventory.first[actor]] });
    const records = [thing('BOX', 'Inventory: !PEA'), thing('PEA', 'Reset: AFTER→1h SPAWN')];
    const { game, ada, news } = yard('', records, { game: trying(post) });
    const bram = game.enter('Bram');
    game.give(ada, 'BOX');
    game.tick();
    news();
    succeeds(ada, 'try');
    game.tickUntil(() => bram.carrying('box') === 1);
    expect(news()).toEqual([
      expect.stringMatching(/^1 a box: Ada > parcel for Bram/),
      '1 a box: parcel for Bram > Bram, parcel by Ada',
    ]);
  });

  test('a system is the cause of what it does, and each step of it is entered', () => {
    let isDue = false;
    function launder(world) {
      if (!isDue) return;
      const [ada, bram] = ['Ada', 'Bram'].map((name) => game.entityOf({ id: ids[name] }));
      transfer(world, world.components.Inventory.first[ada], { into: bram });
      transfer(world, world.components.Inventory.first[bram], { into: ada });
    }
    const { game, ada, news } = yard('MUG', [thing('MUG')], { game: defineGame({ systems: [launder] }) });
    const ids = { Ada: ada.self.id, Bram: game.enter('Bram').self.id };
    succeeds(ada, 'get mug');
    news();
    isDue = true;
    game.tick();
    expect(news()).toEqual(['1 a mug: Ada > Bram, system launder', '1 a mug: Bram > Ada, system launder']);
  });

  test('a thing that becomes another is used up and made under one id', () => {
    const bake = (world, actor) => become(world, world.components.Inventory.first[actor], 'LOAF');
    const { ada, news } = yard('DOUGH', [thing('DOUGH'), thing('LOAF')], { game: trying(bake) });
    succeeds(ada, 'get dough');
    news();
    succeeds(ada, 'try');
    expect(news().map((line) => line.split(',')[0])).toEqual([
      '1 a dough: Ada > nowhere',
      '1 a loaf: nowhere > Ada',
    ]);
  });
});

describe('an exchange', () => {
  function exchanging(run, options) {
    const records = [thing('HERO', 'Player:', 'Capacity: 3'), coins(), thing('MUG'), thing('JUG')];
    const played = yard('COINS MUG', records, { game: trying(run), ...options });
    succeeds(played.ada, 'get coins mug');
    played.news();
    return played;
  }

  test('uses up and makes things in the pack', () => {
    const { ada, news } = exchanging((world, actor) =>
      exchange(world, actor, { take: { COINS: 4 }, give: { JUG: 1 } }),
    );
    succeeds(ada, 'try');
    expect(news().map((line) => line.split(',')[0])).toEqual([
      '4 some coins: Ada > nowhere',
      '1 a jug: nowhere > Ada',
    ]);
  });

  test('that is refused half way leaves nothing', () => {
    const { ada, news } = exchanging((world, actor) =>
      transact(world, {
        handovers: [{ thing: world.components.Inventory.first[actor], amount: 2, to: { into: 1 } }],
        exchanges: [{ holder: actor, take: { COINS: 4, MUG: 1 }, give: { JUG: 3 } }],
      }),
    );
    expect(ada.does('try').reason).toBe('no-room');
    expect(news()).toEqual([]);
  });

  test('that is undone because its caller throws leaves nothing', () => {
    let outcome: unknown;
    const slip = (world, actor) => {
      outcome = exchange(world, actor, { take: { COINS: 4, MUG: 1 }, give: { JUG: 1, COINS: 1 } });
      throw new Error('A slip.');
    };
    const { ada, news } = exchanging(slip, errorLog());
    expect(ada.does('try').reason).toBe('error');
    expect([outcome, ada.carrying('coins'), news()]).toEqual([done, 10, []]);
  });
});
