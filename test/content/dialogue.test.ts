import { expect, test } from 'vitest';
import { load } from './loading.ts';

const QUEST = {
  'components/quest.yaml': 'name: Quest\nfields:\n  stage: { type: u8, max: 3 }\n  done: { type: bool }',
};
const THINGS = ['Ref: FLOUR; Name: flour', 'Ref: COINS; Amount: 1'];

test('a dialogue holds the pages that its openings lead to', () => {
  const { record, problems } = load(
    [
      'Ref: MILLER; Dialogue: thanks HELLO',
      'Page: UNUSED;; Nobody says this.',
      'Page: HELLO; Choice: Well, here: flour. → if quest.STAGE >= 1, take 2 FLOUR,; give 10 coins, set Quest.stage += 1, call payMiller, goto PAID; Choice: Bye.;; Any;flour?',
      'Page: PAID; Choice: Again! -> set Quest.done, goto HELLO;; Good.',
      'Page: THANKS; If: COINS, Quest.done = true;; Thank you.',
      ...THINGS,
    ],
    QUEST,
  );
  const term = (field, operator, value) => [{ component: 'Quest', field, operator, value }];
  expect(problems).toEqual([]);
  expect(record('MILLER').dialogue).toMatchObject({
    openings: [0, 1],
    pages: [
      {
        text: 'Thank you.',
        needs: [{ key: 'Z:COINS', amount: 1 }],
        tests: term('done', '=', true),
        choices: [],
      },
      {
        text: 'Any flour?',
        choices: [
          {
            text: 'Well, here: flour.',
            tests: term('stage', '>=', 1),
            takes: [{ key: 'Z:FLOUR', amount: 2 }],
            gives: [{ key: 'Z:COINS', amount: 10 }],
            sets: term('stage', '+=', 1),
            hook: 'payMiller',
            next: 2,
          },
          { text: 'Bye.', takes: [] },
        ],
      },
      { choices: [{ sets: term('done', '=', true), next: 1 }] },
    ],
  });
});

test.each([
  ['goto HELO', 'There is no Page "HELO". Did you mean "HELLO"?'],
  ['giev COINS', 'Did you mean "give"?'],
  ['take FLUOR', 'Did you mean "FLOUR"?'],
  ['take 0 FLOUR', 'is not an amount'],
  ['give HOME', 'a location or a creature'],
  ['set Qest.stage = 1', 'Did you mean "Quest"?'],
  ['if Quest.stag = 1', 'Did you mean "stage"?'],
  ['set Quest.stage = 4', 'above the maximum of 3'],
  ['set Quest.done += 1', 'needs one of ='],
  ['set Thing.amount = 4', 'There is no component "Thing"'],
])('the clause "%s" is an error at its own line', (clause, problem) => {
  const { problems } = load([`Page: HELLO; Choice: Fine.; Choice: Yes. → ${clause}`, ...THINGS], QUEST);
  expect(problems).toEqual([expect.stringMatching(/^z.wrj:3 {2}error/)]);
  expect(problems[0]).toContain(problem);
});
