import { expect, test } from 'vitest';
import { coins, namesOf, refuses, stage, succeeds, thing } from '../support/stage.ts';

const balls = () =>
  stage('RED GREEN BLUE COINS BOW MUG', [
    thing('RED', 'Name: red', 'Aliases: +RED +SMALL BALL', 'Inventory:'),
    thing('GREEN', 'Name: green', 'Aliases: +GREEN +SMALL BALL'),
    thing('BLUE', 'Name: blue', 'Aliases: +BLUE BALL', 'Inventory:'),
    thing('BOW', 'Name: bow', 'Aliases: +SHORT:BOW BOW WEAPON'),
    thing('MUG', 'Name: mug'),
    coins(),
  ]);

test.each([
  ['ball', 'red'],
  ['BaLl', 'red'],
  ['all ball', 'red green blue'],
  ['2nd ball', 'green'],
  ['last ball', 'blue'],
  ['2 ball', 'red green'],
  ['9 ball', 'red green blue'],
  ['2-3 ball', 'green blue'],
  ['small green ball', 'green'],
  ['green small ball', 'green'],
  ['last small ball', 'green'],
  ['short bow', 'bow'],
  ['mug blue ball bow', 'mug blue bow'],
  ['ball red ball all ball', 'red green blue'],
  ['a mug with some of the blue ball', 'mug blue'],
])('"get %s" gets %s', (words, names) => {
  const { ada } = balls();
  succeeds(ada, `get ${words}`);
  expect(namesOf(ada.inventory()).join(' ')).toBe(names);
});

test('words that name nothing get nothing else in its place', () => {
  const { game, ada } = balls();
  const misses = [
    'bal',
    'balls',
    '3 balls',
    'all',
    'small',
    '9th ball',
    '0th ball',
    '3-2 ball',
    'pink ball',
    'small blue ball',
    'short weapon',
    'my ball',
  ];
  for (const words of misses) refuses(game, ada, `get ${words}`, 'not-found');
  refuses(game, ada, 'get the', 'bad-request');
});

test('ANY picks by chance', () => {
  const { ada } = balls();
  const picks = Array.from({ length: 20 }, () => succeeds(ada, 'examine any ball'));
  expect(new Set(picks).size).toBe(3);
});

test('a number takes that many from a stack, or all that there are', () => {
  const { ada } = balls();
  expect(succeeds(ada, 'get 3 coins')).toBe('You get some coins (3).');
  expect(succeeds(ada, 'get 30 coins')).toBe('You get some coins (7).');
});

test('each run of unknown words gets one complaint, and does not stop the rest', () => {
  const { ada } = balls();
  const { reason, lines } = ada.does('get mug 9th ball bow foo bar');
  expect(reason).toBe('not-found');
  expect(lines).toEqual([
    'You get mug.',
    'You see no "9th ball" here.',
    'You get bow.',
    'You see no "foo bar" here.',
  ]);
});

test('EXAMINE tries the room first, PUT what is carried, and MY and SELF say otherwise', () => {
  const { ada } = balls();
  succeeds(ada, 'get blue ball mug');
  expect(succeeds(ada, 'examine ball')).toMatch(/^Red/);
  expect(succeeds(ada, 'examine my ball')).toMatch(/^Blue/);
  expect(succeeds(ada, 'examine self')).toMatch(/^Ada/);
  expect(succeeds(ada, 'put mug ball')).toBe('You put mug into blue.');
});

test('the last item of PUT is its one container', () => {
  const { game, ada } = balls();
  succeeds(ada, 'get mug bow coins');
  refuses(game, ada, 'put mug', 'bad-request');
  refuses(game, ada, 'put mug in all ball', 'bad-request');
  expect(succeeds(ada, 'put mug bow 2 coins into last ball', 'x blue ball')).toContain(
    'mug, bow and some coins (2)',
  );
});

test('on a map the nearest is first', () => {
  const { ada } = stage('FAR→3,0 NEAR→1,0', [thing('FAR', 'Aliases: BALL'), thing('NEAR', 'Aliases: BALL')], {
    map: ['.....'],
  });
  expect(succeeds(ada, 'get ball')).toBe('You get a near.');
});

test('an unknown command is refused with a suggestion, and HELP lists the known ones', () => {
  const { game, ada } = balls();
  expect(refuses(game, ada, 'examin mug', 'unknown-command')).toContain('examine');
  for (const line of ['', '$act waves', 'constructor']) refuses(game, ada, line, 'unknown-command');
  expect(succeeds(ada, 'help junk')).toMatch(/^junk THING/);
});

test('EVERYTHING is all that is loose, and a bare ALL is told of it', () => {
  const { game, ada } = stage('CRATE STATUE', [
    thing('CRATE', 'Inventory: MUG JUG'),
    thing('STATUE', 'Narrative:'),
    thing('MUG'),
    thing('JUG'),
  ]);
  game.enter('Bram');
  expect(refuses(game, ada, 'take all from crate', 'not-found')).toContain('everything');
  refuses(game, ada, 'take from crate', 'bad-request');
  succeeds(ada, 'take everything from crate', 'get everything', 'hold mug', 'drop everything');
  expect(namesOf(ada.inventory())).toEqual(['a mug']);
});
