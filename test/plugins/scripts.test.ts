import { done } from 'tickwright';
import { expect, test } from 'vitest';
import { npc, secondsUntil, stage, succeeds, thing } from '../support/stage.ts';

const acting = (command, seconds = 1) => [`Action: AFTER→${seconds}s`, `OnAction: ${command}`];

test('any thing runs one of its commands when each delay ends, and a repeat is heard too', () => {
  const { game, ada } = stage('BELL', [thing('BELL', ...acting('$ACT rings. : SAY Dong'))]);
  game.pass(20);
  const heard = ada.hears();
  expect(heard).toHaveLength(20);
  expect(new Set(heard)).toEqual(new Set(['The bell rings.', 'The bell says: Dong']));
});

test('a script gets things and attacks under the usual rules', () => {
  const { game, ada } = stage('CROW WASP MUG ANVIL', [
    npc('CROW', ...acting('GET ANVIL MUG')),
    npc('WASP', ...acting('ATTACK PLAYER')),
    thing('MUG'),
    thing('ANVIL', 'Veto: GET→Too heavy.'),
  ]);
  game.pass(1);
  expect(ada.hears().sort()).toEqual(['The crow gets a mug.', 'The wasp attacks you!']);
});

test.each([
  [[], ['The cat leaves east.'], ['A cat arrives.']],
  [['OnExit: Whoosh.', 'OnEnter: Purr.'], ['Whoosh.'], ['Purr.']],
  [['Messages: OnExit→Whoosh. : OnEnter→Purr.'], ['Whoosh.'], ['Purr.']],
])('a script takes an exit, and %j words it', (fields, behind, ahead) => {
  const { game, ada } = stage('CAT', [npc('CAT', ...acting('EAST'), ...fields)]);
  const bram = game.enter('Bram', { in: 'LANE' });
  bram.hears();
  game.pass(1);
  expect([ada.hears(), bram.hears()]).toEqual([behind, ahead]);
});

test.each([
  ['picked up', ['get bell'], ['drop bell']],
  ['put away and taken out', ['get bell', 'put bell in sack', 'take bell from sack'], ['drop bell']],
])('a bell that is %s is silent, and goes on from where it was when dropped', (_how, away, back) => {
  const { game, ada } = stage('BELL SACK', [
    thing('BELL', ...acting('$ACT rings.', 3)),
    thing('SACK', 'Inventory:'),
  ]);
  const hasRung = () => ada.lines.includes('The bell rings.');
  game.tick(8);
  succeeds(ada, ...away);
  game.pass(10);
  succeeds(ada, ...back);
  expect(secondsUntil(game, hasRung)).toBe(1);
});

test('a thing acts again after it is junked and reset', () => {
  const { game, ada } = stage('BELL', [thing('BELL', 'Reset:', ...acting('$ACT rings.', 3))]);
  succeeds(ada, 'get bell', 'junk bell');
  expect(secondsUntil(game, () => ada.lines.includes('The bell rings.'))).toBe(4);
});

test('a thing that steps about a map takes its trigger with it', () => {
  const felt = [];
  const moveOn = () => {
    felt.push('trodden');
    return done;
  };
  const { game, ada } = stage('SLIME→7,0', [thing('SLIME', ...acting('SOUTHEAST'))], {
    map: ['..........', '..........'],
    game: { hooks: { archetypes: { SLIME: { moveOn } } } },
  });
  game.pass(1);
  succeeds(ada, 'walk 8 1');
  expect(felt).toEqual(['trodden']);
});

test('what a scripted thing picks up is not cleaned up, creature or not', () => {
  const { game, ada } = stage('MUG MAGNET', [
    thing('MUG', 'Cleanup: AFTER→2s'),
    thing('MAGNET', 'Inventory:', ...acting('GET MUG')),
  ]);
  game.pass(9);
  expect(succeeds(ada, 'examine magnet')).toContain('a mug');
});
