import { consume, hurt, junk, transfer } from 'tickwright';
import { describe, expect, test } from 'vitest';
import { field, room } from '../player/places.ts';
import { goodsOf, onConfirmScreen, onOfferScreen, SWAPPED, traders, UNSWAPPED } from './traders.ts';

const listed = (items) => items.map(({ name, amount }) => `${amount} ${name}`);

describe('asking', () => {
  test('one request only notifies, and asking back opens the offer screen for both', () => {
    const { ada, bram } = traders();
    bram.hears();
    ada.does('trade bram');
    expect(bram.hears()).toEqual(['Ada wants to trade with you.']);
    expect([ada.modal, bram.modal]).toEqual([undefined, undefined]);
    bram.does('trade ada');
    expect(ada.modal).toMatchObject({ kind: 'trade-offer', title: 'Bram' });
    expect(bram.modal).toMatchObject({ kind: 'trade-offer', title: 'Ada' });
  });

  test('two who ask each other in one tick are trading', () => {
    const { ada, bram } = traders();
    ada.command('trade bram');
    bram.does('trade ada');
    expect(ada.modal.kind).toBe('trade-offer');
  });

  test('a double click on the other trader leaves the trade as it is', () => {
    const { ada, bram } = onOfferScreen();
    const before = bram.modal;
    expect(ada.does('trade bram').ok).toBe(true);
    expect(bram.modal).toEqual(before);
  });

  test('someone in a modal is busy', () => {
    const { game, ada } = onOfferScreen();
    expect(game.enter('Cleo').does('trade ada').reason).toBe('busy');
    expect(ada.modal.title).toBe('Bram');
  });

  test.each([
    ['does something else', ({ ada }) => ada.command('drop 1 coins')],
    ['loses their connection', ({ game, ada }) => game.disconnect(ada)],
    ['is hurt', ({ game, ada }) => hurt(game.world, game.entityOf(ada), 1)],
  ])('a request lapses when the asker %s', (_, moveOn) => {
    const trade = traders();
    trade.ada.does('trade bram');
    moveOn(trade);
    trade.bram.does('trade ada');
    expect(trade.bram.modal).toBeUndefined();
  });

  test('only another player will trade', () => {
    const { ada, coins } = traders();
    for (const target of [ada.self, coins]) expect(ada.does(ada.trade(target)).reason).toBe('cannot-trade');
  });

  test('someone who ignores the asker is sent nothing, and the asker cannot tell', () => {
    const { game, ada, bram } = traders();
    game.submit({ kind: 'ignores', name: 'Bram', foldedNames: ['ada'] });
    const before = bram.receivedBytes;
    expect(ada.does('trade bram')).toMatchObject({ ok: true, lines: ['You ask Bram to trade.'] });
    expect(bram.receivedBytes).toBe(before);
  });
});

describe('offering', () => {
  test('both see both offers, and things stay with their owners', () => {
    const { ada, bram } = onOfferScreen();
    expect([listed(ada.modal.mine), listed(ada.modal.theirs)]).toEqual([['4 some coins'], ['1 a ball']]);
    expect(listed(bram.modal.theirs)).toEqual(['4 some coins']);
    expect(goodsOf(ada, bram)).toEqual(UNSWAPPED);
  });

  test('an offer is capped at what is owned', () => {
    const { ada, bram, coins, ball } = onOfferScreen();
    for (let times = 0; times < 2; times++) ada.does(ada.offer(coins, 500));
    expect(ada.does(ada.offer(ball)).reason).toBe('not-carried');
    expect(listed(bram.modal.theirs)).toEqual(['10 some coins']);
  });

  test('some or all of an offer can be withdrawn', () => {
    const { ada, bram } = onOfferScreen();
    ada.does('withdraw 1 coins');
    expect(listed(bram.modal.theirs)).toEqual(['3 some coins']);
    ada.does('withdraw coins');
    expect(bram.modal.theirs).toEqual([]);
  });

  test('withdrawing what is not on offer changes nothing', () => {
    const { game, ada, bram } = onOfferScreen();
    bram.does('accept');
    expect(ada.does(ada.offer(game.give(ada, 'key'), 0)).reason).toBe('stale');
    expect(ada.modal.theyAccepted).toBe(true);
  });

  test('an untradeable is refused, even inside a bag', () => {
    const { game, ada } = onOfferScreen();
    const [medal, bag] = [game.give(ada, 'medal'), game.give(ada, 'bag')];
    expect(ada.does('offer medal').lines).toEqual(['It is yours alone.']);
    transfer(game.world, game.entityOf(medal), { into: game.entityOf(bag) });
    expect(ada.does('offer bag').lines).toEqual(['It is yours alone.']);
  });

  test('an offer is no way to look into a locked container', () => {
    const { game, ada, bram } = onOfferScreen();
    game.give(ada, 'casket');
    expect(ada.does('offer casket').reason).toBe('locked');
    game.give(ada, 'key');
    ada.does('offer casket');
    expect(listed(bram.modal.theirs[1].contents)).toEqual(['1 a ball']);
  });

  test('any change clears both acceptances', () => {
    const { ada, bram } = onOfferScreen();
    bram.does('accept');
    expect(ada.modal.theyAccepted).toBe(true);
    ada.does('offer 1 coins');
    expect(bram.modal).toMatchObject({ iAccepted: false, theyAccepted: false });
  });

  test.each([
    ['ada', 'bram'],
    ['bram', 'ada'],
  ])('%s cannot switch an offer in the tick that %s accepts it', (cheat, victim) => {
    const trade = onOfferScreen();
    trade[cheat].offer(trade[cheat].modal.mine[0], 0);
    trade[victim].accept();
    trade.game.tick();
    expect(trade[victim].modal).toMatchObject({ kind: 'trade-offer', theirs: [], iAccepted: false });
  });

  test('dropping what is on offer ends the trade', () => {
    const { ada, bram } = onOfferScreen();
    ada.does('drop coins');
    expect(bram.modal).toBeUndefined();
    expect(bram.lines).toContain('The trade is off.');
  });
});

describe('confirming', () => {
  test.each([
    ['a room', room],
    ['a map', field],
  ])('in %s, all swaps at once when both have confirmed', (_, place) => {
    const { ada, bram } = onConfirmScreen({ place });
    ada.does(ada.accept());
    expect(goodsOf(ada, bram)).toEqual(UNSWAPPED);
    bram.does('confirm');
    expect(goodsOf(ada, bram)).toEqual(SWAPPED);
    expect([ada.modal, bram.modal]).toEqual([undefined, undefined]);
  });

  test('offers and backpacks are frozen', () => {
    const { game, ada, bram } = onConfirmScreen();
    game.give(ada, 'bag');
    game.pile('key');
    for (const line of [
      'offer 1 coins',
      'withdraw coins',
      'drop coins',
      'junk coins',
      'put coins in bag',
      'get key',
    ])
      expect(ada.does(line).reason).toBe('busy');
    expect(bram.modal.kind).toBe('trade-confirm');
    expect(listed(bram.modal.theirs)).toEqual(['4 some coins']);
  });

  test('a repeat of the first accept is no confirmation', () => {
    const { game, ada, bram } = onOfferScreen();
    for (const player of [ada, ada, bram, bram]) player.accept();
    for (const player of [ada, bram]) player.command('accept');
    game.tick(3);
    expect(ada.modal).toMatchObject({ kind: 'trade-confirm', iAccepted: false, theyAccepted: false });
  });

  test.each([
    ['shrinks', (world, coins) => consume(world, coins, 8)],
    ['vanishes', junk],
  ])('if an offered thing %s, nothing is swapped and both must start again', (_, change) => {
    const { game, ada, bram, coins } = onConfirmScreen();
    ada.does('confirm');
    change(game.world, game.entityOf(coins));
    expect(bram.does('confirm').reason).toBe('stale');
    expect(bram.modal).toMatchObject({ kind: 'trade-offer', theirs: [], theyAccepted: false });
    expect(bram.carrying('ball')).toBe(1);
  });

  test('if one backpack cannot hold the result, nothing is swapped', () => {
    const { ada, bram } = onConfirmScreen({ limits: { thingsCarried: 1 } });
    ada.does('confirm');
    expect(bram.does('confirm').reason).toBe('no-room');
    expect(goodsOf(ada, bram)).toEqual(UNSWAPPED);
  });

  test('two full backpacks can swap one thing for one', () => {
    const { ada, bram } = onOfferScreen({ limits: { thingsCarried: 1 } });
    ada.does('offer all coins');
    for (const word of ['accept', 'confirm']) for (const player of [ada, bram]) player.does(word);
    expect(goodsOf(ada, bram)).toEqual([
      [0, 1],
      [10, 0],
    ]);
  });

  test.each(['decline', 'down'])(
    '"%s" in the tick of the last confirmation calls it off, from the lower slot',
    (line) => {
      const { ada, bram } = onConfirmScreen();
      ada.does('confirm');
      ada.command(line);
      expect(bram.does('confirm').ok).toBe(false);
      expect(goodsOf(ada, bram)).toEqual(UNSWAPPED);
      expect(bram.modal).toBeUndefined();
    },
  );

  test.each([
    ['before', UNSWAPPED],
    ['on', UNSWAPPED],
    ['after', SWAPPED],
  ])('a trader who disconnects the tick %s the other confirms gets all or nothing', (when, goods) => {
    const { game, ada, bram } = onConfirmScreen();
    ada.does('confirm');
    if (when !== 'after') game.disconnect(ada);
    if (when === 'before') game.tick();
    bram.does(bram.accept());
    if (when === 'after') game.disconnect(ada);
    game.pass(11);
    expect(bram.sees('Ada')).toBe(false);
    expect(bram.modal).toBeUndefined();
    expect(goodsOf(game.enter('Ada'), bram)).toEqual(goods);
  });
});
