import { expect, test } from 'vitest';
import { isPlural, nounFor } from '../../src/world/text/grammar.ts';
import { defineSentences, usualWords } from '../../src/world/text/sentences.ts';
import { stage, succeeds, thing } from '../support/stage.ts';

test.each([
  ['Some seeds', 'appears', 'Some seeds appear'],
  ['The boots', 'is', 'The boots are'],
  ['The pieces of eight', 'vanishes', 'The pieces of eight vanish'],
  ['The geraniums', 'dies', 'The geraniums die'],
  ['Some ripe wheat', 'appears', 'Some ripe wheat appears'],
  ['The pair of boots', 'is', 'The pair of boots is'],
  ['The glass', 'has', 'The glass has'],
  ['The cactus', 'is', 'The cactus is'],
  ['James', 'leaves', 'James leaves'],
  ['james', 'leaves', 'james leaves'],
])('"%s" and "%s" make "%s"', (subject, verb, sentence) => {
  const { line } = defineSentences('test', { line: `{who} [${verb}|${sentence.split(' ').at(-1)}]` });
  expect(line(usualWords, { who: subject })).toBe(sentence);
  expect(isPlural(subject)).toBe(!sentence.endsWith(verb));
});

test.each([
  ['some coins', 'coin', 'coins'],
  ['a gold coin', 'gold coin', 'gold coins'],
  ['some rubies', 'ruby', 'rubies'],
  ['a penny', 'penny', 'pennies'],
  ['some pieces of eight', 'piece of eight', 'pieces of eight'],
  ['some gold', 'gold', 'gold'],
])('"%s" is counted as 1 %s and 2 %s', (name, one, two) => {
  expect([nounFor(name, 1), nounFor(name, 2)]).toEqual([one, two]);
});

test('some seeds appear, and are tidied away', () => {
  const { game, ada } = stage('SEEDS', [thing('SEEDS', 'Name: some seeds', 'Reset:', 'Cleanup: AFTER→1s')]);
  succeeds(ada, 'get seeds', 'drop seeds');
  ada.hears();
  game.pass(3);
  expect(ada.hears()).toEqual(['The seeds are tidied away.', 'Some seeds appear.']);
});
