import { expect, test } from 'vitest';
import { locationOf } from '../../src/core.ts';
import { scenario } from '../../src/testing/scenario.ts';
import { townAndCrypt } from '../world/instances/zones.ts';

function adaAndBramInAParty(rules = {}) {
  const game = scenario({ ...townAndCrypt('PARTY'), rules });
  const [ada, bram, cleo] = ['Ada', 'Bram', 'Cleo'].map((name) => game.enter(name));
  ada.does('party invite bram');
  bram.does('party accept');
  return { game, ada, bram, cleo };
}

test('party chat reaches members only, until they leave', () => {
  const { ada, bram, cleo } = adaAndBramInAParty();
  expect(ada.hears()).toContain('Bram joins the party.');
  ada.does('party say Ready?');
  expect(bram.hears().at(-1)).toBe('(Party) Ada: Ready?');
  expect(cleo.hears().join()).not.toContain('Ready?');
  bram.does('party leave');
  ada.does('party');
  expect(ada.hears().slice(-2)).toEqual(['Bram leaves the party.', 'In your party: Ada.']);
  expect(bram.does('party say Wait').reason).toBe('no-party');
});

test('party chat has the limits of speech', () => {
  const { ada } = adaAndBramInAParty();
  expect(ada.does(`party say ${'a'.repeat(501)}`).reason).toBe('too-long');
});

test('a party shares one copy of a dungeon, and a member who logs out comes back to it', () => {
  const { game, ada, bram, cleo } = adaAndBramInAParty();
  const placeOf = (player) => locationOf(game.world, game.entityOf(player)).entity;
  for (const player of [ada, bram, cleo]) expect(player.does('down').ok).toBe(true);
  expect(placeOf(bram)).toBe(placeOf(ada));
  expect(placeOf(cleo)).not.toBe(placeOf(ada));
  bram.does('logout');
  expect(placeOf(game.enter('Bram'))).toBe(placeOf(ada));
});

test('nobody joins without an invitation that still stands', () => {
  const { game, ada, cleo } = adaAndBramInAParty();
  expect(cleo.does('party accept').reason).toBe('not-invited');
  expect(cleo.does('party invite ada').reason).toBe('in-party');
  ada.does('party invite cleo');
  game.pass(61);
  expect(cleo.does('party accept').reason).toBe('not-invited');
});

test('a party never has more than its size in the world', () => {
  const { game, ada, bram, cleo } = adaAndBramInAParty({ partySize: 2 });
  expect(ada.does('party invite cleo').reason).toBe('party-full');
  bram.does('logout');
  ada.does('party invite cleo');
  cleo.does('party accept');
  expect(game.enter('Bram').hears()).toContain('Your party filled up while you were away.');
});

test('"party" brings back a dismissed panel, for a member and for someone who is invited', () => {
  const game = scenario();
  const [ada, bram] = [game.enter('Ada'), game.enter('Bram')];
  ada.does('invite Bram');
  for (const key of ['accept', 'leave']) {
    bram.does('dismiss party');
    expect(bram.panels).toEqual([]);
    bram.does('party');
    expect(bram.does(bram.answer(key)).ok).toBe(true);
  }
  bram.does('party');
  expect(bram.panels).toEqual([]);
});

test('a party is formed and left with a menu and a panel', () => {
  const game = scenario();
  const [ada, bram] = [game.enter('Ada'), game.enter('Bram')];
  expect(ada.seen('Bram')[0].verbs).toContain('invite');
  ada.does(ada.request('invite', {}, ada.seen('Bram')[0]));
  expect(bram.panels[0].widgets[0]).toMatchObject({ text: 'Ada invites you.' });
  bram.does(bram.answer('accept'));
  expect(ada.does(ada.answer('list')).lines).toEqual(['In your party: Ada and Bram.']);

  bram.does('quit');
  const back = game.enter('Bram');
  back.does(back.answer('leave'));
  expect(back.panels).toEqual([]);

  ada.does('invite bram');
  expect(back.panels).toHaveLength(1);
  game.pass(61);
  expect(back.panels).toEqual([]);
});
