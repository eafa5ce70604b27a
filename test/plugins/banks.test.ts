import { expect, test } from 'vitest';
import { all, amountsOf, coins, namesOf, npc, refuses, stage, succeeds, thing } from '../support/stage.ts';

function town(options) {
  const records = [
    thing('BANK', 'Bank:', 'Capacity: 2'),
    npc('CLERK', 'Bank:'),
    thing('LOCKER', 'Bank: NAME→gym'),
    thing('MUG'),
    thing('JUG'),
    coins(),
  ];
  const yard = stage('BANK LOCKER COINS MUG JUG', records, { lane: ['Inventory: CLERK'], ...options });
  succeeds(yard.ada, 'get coins', 'put 7 coins in bank');
  return yard;
}

test('a vault is sent only while it is open', () => {
  const { game, ada } = town();
  expect(amountsOf(ada.inventory())).toEqual([3]);
  expect(ada.modal).toBeUndefined();
  succeeds(ada, 'open bank', 'put 1 coins', 'take 2 coins');
  expect(amountsOf(ada.modal.contents)).toEqual([6]);
  succeeds(ada, ada.ask({ verb: 'take', thing: ada.modal.contents[0].id, amount: 1 }), 'east');
  expect(ada.modal).toBeUndefined();
  const banked = all(game, 'COINS').find(({ id }) => id !== ada.inventory()[0].id);
  for (const verb of ['drop', 'junk']) refuses(game, ada, ada[verb](banked), 'not-carried');
  refuses(game, ada, ada.ask({ verb: 'take', thing: banked.id }), 'gone');
  refuses(game, ada, ada.examine(banked), 'not-found');
});

test("what is banked is not counted as carried, and has the bank's capacity", () => {
  const { game, ada } = town({ limits: { thingsCarried: 2 } });
  succeeds(ada, 'get mug', 'put mug in bank', 'get jug');
  refuses(game, ada, 'put jug in bank', 'no-room');
});

test('banks of one name share a vault, which outlasts a logout', () => {
  const { game, ada } = town();
  expect(succeeds(ada, 'examine locker')).toContain('It is empty.');
  succeeds(ada, 'east', 'quit');
  const again = game.enter('Ada');
  succeeds(again, 'take coins from clerk');
  expect(again.carrying('coins')).toBe(10);
});

test("nobody sees or takes from another's vault", () => {
  const { game, ada } = town();
  const bram = game.enter('Bram');
  succeeds(ada, 'open bank');
  succeeds(bram, 'open bank');
  expect(bram.modal.contents).toEqual([]);
  refuses(game, bram, bram.take(ada.modal.contents[0], bram.seen('bank')[0]), 'too-late');
  refuses(game, bram, bram.examine(ada.modal.contents[0]), 'not-found');
});

test('a bank that is carried cannot go into its own vault', () => {
  const { game, ada } = town();
  succeeds(ada, 'get bank');
  refuses(game, ada, 'put bank in bank', 'would-contain-itself');
  expect(namesOf(ada.inventory())).toContain('a bank');
});

test('the vault behind a carried bank is no part of the pack', () => {
  const { ada } = town();
  succeeds(ada, 'get bank', 'open bank');
  expect(amountsOf(ada.modal.contents)).toEqual([7]);
  expect(ada.carrying('coins')).toBe(3);
});

test.each(['small', 'large'])(
  'banks of one name give the larger vault, when the %s is opened first',
  (first) => {
    const banks = [thing('SMALL', 'Bank:', 'Capacity: 1'), thing('LARGE', 'Bank:', 'Capacity: 2')];
    const { game, ada } = stage('SMALL LARGE MUG JUG CUP', [
      ...banks,
      thing('MUG'),
      thing('JUG'),
      thing('CUP'),
    ]);
    succeeds(ada, `open ${first}`, 'get mug', 'get jug', 'get cup', 'put mug in small', 'put jug in small');
    for (const bank of ['small', 'large']) refuses(game, ada, `put cup in ${bank}`, 'no-room');
  },
);
