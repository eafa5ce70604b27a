import { done, objectType } from 'tickwright';
import { expect, test } from 'vitest';
import { room } from '../player/places.ts';

const CAST = { 'schemas/messages/cast.yaml': 'name: cast\nkind: request\nfields:\n  bait: { type: u8 }' };
const nothing = () => {};

test.each([
  ['part', { system: [] }, '"system"', '"systems"'],
  ['kind of hook', { hooks: { event: {} } }, '"event"', '"events"'],
  ['combat hook', { hooks: { combat: { damge: nothing } } }, '"damge"', '"damage"'],
  ['rule', { rules: { leesh: 3 } }, '"leesh"', '"leash"'],
  ['phase', { systems: [{ after: 'fireTimer', run: nothing }] }, '"fireTimer"', '"fireTimers"'],
  ['hooked type', { hooks: { types: { fod: {} } } }, '"fod"', '"food"'],
  ['timer', { hooks: { timers: { 'Door.do': nothing } } }, '"Door.do"', '"Door.due"'],
  ['event', { hooks: { events: { deth: nothing } } }, '"deth"', '"death"'],
  ['hooked record', { hooks: { archetypes: { BAL: {} } } }, 'BAL', 'BALL'],
])('a misspelt %s is refused, with the word that was meant', (_, game, written, meant) => {
  expect(() => room({ game })).toThrow(new RegExp(`${written}.*${meant}`, 's'));
});

test.each([
  { systems: { nothing } },
  { systems: nothing },
  { systems: [undefined] },
  { systems: [{ after: 'fireTimers' }] },
  { systems: [{ run: nothing }] },
  { types: { loom: objectType('loom', {}) } },
  { types: [null] },
])('%o is refused, and the message says what the list holds', (game) => {
  expect(() => room({ game })).toThrow(`A game's ${Object.keys(game)[0]} must be a list of`);
});

test.each([
  [{ hooks: null }, 'hooks must be an object'],
  [{ requests: [nothing] }, 'requests must be an object'],
  [{ hooks: { events: { login: 3 } } }, 'hooks.events.login must be a function'],
  [{ hooks: { types: { food: nothing } } }, 'hooks.types.food must be an object of methods'],
  [{ hooks: { identify: {} } }, 'hooks.identify must be a function'],
  [{ migrations: { 1: 'later' } }, 'migrations.1 must be a function'],
  [{ rules: { roundMs: '2s' } }, 'rules.roundMs must be a number of 0 or more'],
  [{ rules: { leash: undefined } }, 'rules.leash must be a number of 0 or more'],
  [{ rules: { tickMs: 0 } }, 'rules.tickMs must be a number of 1 or more'],
  [{ rules: { junkLeavesVetoed: 'no' } }, 'rules.junkLeavesVetoed must be true or false'],
])('%j is refused by the name of its part', (game, message) => {
  expect(() => room({ game })).toThrow(message);
});

test("a record's type must be the engine's or the game's", () => {
  const records = ['Ref: LOOM\nName: a loom\nType: LOOM'];
  expect(() => room({ records })).toThrow(/test\.wrj:\d+.*no object type called "loom"/);
  expect(() => room({ records, game: { types: [objectType('loom', {})] } })).not.toThrow();
});

test('a dialogue may call only a hook that the game has', () => {
  const records = [
    'Ref: SAGE\nName: a sage\nDialogue: HELLO',
    'Page: HELLO\nChoice: Bless me. → call bless\n\nYes?',
  ];
  expect(() => room({ records })).toThrow(/test\.wrj:\d+.*"bless"/);
  expect(() => room({ records, game: { hooks: { dialogue: { bless: nothing } } } })).not.toThrow();
});

test('a request needs both its schema and its handler', () => {
  const game = { requests: { cast: () => done } };
  expect(() => room({ files: CAST })).toThrow(/no handler.*"cast"/);
  expect(() => room({ game })).toThrow(/no request in schemas.*"cast"/);
  const ada = room({ files: CAST, game }).enter('Ada');
  expect(ada.does(ada.request('cast')).ok).toBe(true);
});

test('every problem is reported at once', () => {
  expect(() => room({ game: { rules: { leesh: 3 }, hooks: { event: {} } } })).toThrow(
    /"event".*"leesh"|"leesh".*"event"/s,
  );
});
