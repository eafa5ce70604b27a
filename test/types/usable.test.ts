import { hurt } from 'tickwright';
import { describe, expect, test } from 'vitest';
import { amountsOf, npc, refuses, secondsUntil, stage, succeeds, thing } from '../support/stage.ts';

const health = (player) => player.self.components.Health.current;

test('a thing of no type is picked up, dropped and described, and has no use', () => {
  const { game, ada } = stage('BRICK', [thing('BRICK', 'Description: Red.')]);
  expect(succeeds(ada, 'get brick', 'drop brick', 'examine brick')).toBe('A brick.\nRed.');
  refuses(game, ada, 'use brick', 'no-use');
  for (const verb of ['open', 'close']) refuses(game, ada, `${verb} brick`, 'cannot-open');
  refuses(game, ada, 'talk brick', 'no-answer');
});

describe('food', () => {
  test('heals up to the maximum, uses up one of a stack, and is seen to be eaten', () => {
    const { game, ada } = stage('BUN', [thing('BUN', 'Amount: 3', 'Food: HEALS→4')]);
    const bram = game.enter('Bram');
    const events = [];
    bram.on('event', ({ name, sentence }) => events.push([name, sentence]));
    hurt(game.world, game.entityOf(ada), 6);
    succeeds(ada, 'eat bun');
    expect(events).toEqual([['use', 'Ada eats a bun.']]);
    expect(health(ada)).toBe(28);
    succeeds(ada, 'get bun', 'eat bun');
    expect([health(ada), ...amountsOf(ada.inventory())]).toEqual([30, 1]);
  });

  test('may hurt, and a fixed one is never used up', () => {
    const { ada } = stage('WELL', [thing('WELL', 'Narrative:', 'Food: HEALS→-3 DRINK')]);
    expect(succeeds(ada, 'drink well', 'drink well')).toBe('You drink from the well.');
    expect(health(ada)).toBe(24);
  });

  test('that vetoes GET cannot be eaten where it lies', () => {
    const { game, ada } = stage('PIE', [thing('PIE', 'Food:', 'Veto: GET→The cook is watching.')]);
    refuses(game, ada, 'eat pie', 'vetoed');
  });
});

test('a potion is a drink whose boost wears off', () => {
  const { game, ada } = stage('TONIC', [thing('TONIC', 'Potion: DAMAGE→5 LASTS→4s')]);
  expect(succeeds(ada, 'get tonic', 'use tonic')).toBe('You drink a tonic.\nYou feel it take hold.');
  expect(ada.inventory()).toEqual([]);
  expect(ada.self.components.Boost.damage).toBe(5);
  expect(secondsUntil(game, () => !ada.self.components.Boost)).toBe(4);
});

test('a book is read by using or opening it, and a sign from as far as it is seen', () => {
  const { ada } = stage(
    'TOME→0,0 SIGN→9,0',
    [thing('TOME', 'Type: BOOK', 'Writing: Once.'), thing('SIGN', 'Type: SIGN', 'Writing: Keep out.')],
    { map: ['..........'] },
  );
  for (const verb of ['use', 'open']) expect(succeeds(ada, `${verb} tome`)).toContain('Once.');
  expect(succeeds(ada, 'examine tome')).not.toContain('Once.');
  expect(succeeds(ada, 'examine sign')).toContain('Keep out.');
  expect(ada.location.x).toBe(0);
  expect(succeeds(ada, 'use sign')).toContain('Keep out.');
});

test('one armour type serves every part of the body, and using it puts it on or takes it off', () => {
  const { ada } = stage('HELMET BOOTS CLOAK', [
    thing('HELMET', 'Wearable: HEAD', 'Armour: 3'),
    thing('BOOTS', 'Wearable: FOOT→2'),
    thing('CLOAK', 'Wearable: BACK'),
  ]);
  succeeds(ada, 'get helmet boots cloak', 'use helmet boots cloak', 'use boots');
  expect(ada.inventory().map(({ use }) => use)).toEqual(['worn', undefined, 'worn']);
  expect(succeeds(ada, 'examine helmet')).toContain('Armour: 3.');
});

test('using a weapon wields it', () => {
  const { ada } = stage('AXE', [thing('AXE', 'Wieldable: HAND', 'Damage: 2+3')]);
  expect(succeeds(ada, 'get axe', 'use axe', 'examine axe')).toContain('Damage: 2 to 5.');
  expect(ada.inventory()).toMatchObject([{ use: 'wielded' }]);
});

describe('a teleporter', () => {
  test('sends its user to another place, but not out of a fight', () => {
    const { game, ada } = stage('ORB', [thing('ORB', 'Teleporter: TO→LANE'), npc('RAT')], {
      lane: ['Inventory: RAT'],
    });
    expect(succeeds(ada, 'get orb', 'use orb')).toContain('Lane');
    succeeds(ada, 'attack rat');
    refuses(game, ada, 'use orb', 'in-combat');
  });

  test('sends whoever steps on it, and one that leads back does not bounce them', () => {
    const pads = [
      thing('HERE', 'Teleporter: TO→YARD X→5 Y→0'),
      thing('THERE', 'Teleporter: TO→YARD X→1 Y→0'),
    ];
    const { game, ada } = stage('HERE→1,0 THERE→5,0', pads, { map: ['...#...'] });
    ada.does('walk 1 0');
    game.pass(1);
    expect(ada.location.x).toBe(5);
  });
});
