import { expect, test } from 'vitest';
import { scenario } from '../../src/testing/scenario.ts';
import { GLOW, load, zone } from './loading.ts';

const placed = (fields) => [`Ref: A; Location: HOME; ${fields}`];

test('commas between the entries of a list are no part of them', () => {
  const { problems, record } = load(
    [
      'Ref: HALL; Exits: N→HOME, S→HOME; Inventory: MUG, CUP , LAMP',
      'Ref: MUG; Aliases: MUG, TANKARD; Glow: RADIUS→5, LABEL→"Hi, you,", LIT',
      'Ref: CUP',
      'Ref: LAMP',
    ],
    GLOW,
  );
  expect(problems).toEqual([]);
  expect(record('HALL').location.exits).toHaveLength(2);
  expect(record('HALL').contents).toHaveLength(3);
  expect(record('MUG').aliases).toEqual(['MUG', 'TANKARD']);
  expect(record('MUG').components.Glow).toMatchObject({ radius: 5, label: 'Hi, you,', lit: true });
});

test('@@ is a plain @, even through a template', () => {
  const { problems, record } = load(['Ref: A; Writing: ada@@home', 'Ref: B; Writing: To @A, @@A']);
  expect(problems).toEqual([]);
  expect(record('B').writing).toBe('To ada@home, @A');
});

test.each([
  ['two records with no %% between', ['Ref: A; Name: a; Ref: B'], /:3 .*error.*already given, at line 1.*%%/],
  ['a record inside a description', ['Ref: A; Name: a;; Text.;; Ref: B'], /:6 .*"Ref:".*description.*%%/],
  ['a field under a blank line', ['Ref: A; Name: a;; Alias: A'], /:4 .*"Alias:".*above the blank line/],
  ['a comment that starts with #', ['Ref: A; Alias: A; # to do'], /:3 .*continues the field "Alias".*\/\//],
  ['a misspelt command', placed('Action:; OnAction: N : SAYY hi'), /"SAYY" is not a command.*"SAY"/],
  ['a script with no delay', placed('OnAction: SAY hi'), /:3 .*never acts/],
  ['a shop that is no location', placed('Shop:'), /sells nothing/],
  ['a shop with no currency', ['Ref: A; Exits:; Shop:'], /has no currency/],
  ['a lock on a plain thing', placed('Lock: KEY→A'), /shuts nothing/],
  ['a gate with no link', placed('Type: GATE'), /nothing can move/],
  ['scenery that is placed nowhere', ['Ref: A; Name: a fire; Narrative:'], /"A" is placed nowhere/],
])('%s is reported once, at its line', (_slip, records, message) => {
  expect(load(records).problems).toEqual([expect.stringMatching(message)]);
});

test('scenery may be unplaced if it is a template, is named by a ref, or says so', () => {
  const scenery = ['A', 'B', 'C; Location:'].map((ref) => `Ref: ${ref}; Name: a fire; Narrative:`);
  expect(load([...scenery, 'Ref: D; Name: @A; Glow: OIL→B'], GLOW).problems).toEqual([]);
});

test('an exit by an edge that is all wall is reported', () => {
  const { problems } = load(['Ref: A; Map: a.map; Exits: E→HOME S→HOME'], { 'a.map': '###\n#..\n###' });
  expect(problems).toEqual([expect.stringMatching(/:3 .*Nobody can take the exit south/)]);
});

test('a schema outside components/ and messages/ is reported', () => {
  const { problems } = load([], { 'glow.yaml': 'name: Glow', 'tickwright.yaml': 'port: 1' });
  expect(problems).toEqual([expect.stringMatching(/^glow.yaml:1 .*not read.*components\//)]);
});

test('a type from another language gets the list of types, and no guess at a width', () => {
  const { problems } = load([], { 'components/a.yaml': 'name: A\nfields:\n  x: { type: int }' });
  expect(problems).toEqual([expect.stringContaining('It may be u8, u16')]);
});

test('someone who talks cannot be picked up, unless they are holdable', () => {
  const game = scenario({
    zone: zone(
      'Ref: HALL; Exits:; Start:; Inventory: MILLER SKULL',
      'Ref: MILLER; Name: the miller; Alias: MILLER; Dialogue: HI',
      'Ref: SKULL; Name: a skull; Alias: SKULL; Dialogue: HI; Holdable: HAND',
      'Page: HI; Choice: Bye.;; Hello.',
    ),
  });
  const ada = game.enter('Ada');
  expect(ada.does('get miller').reason).toBe('fixed');
  expect(ada.does('talk miller').ok).toBe(true);
  expect(ada.does('get skull').ok).toBe(true);
});

test('a full container says how much it holds', () => {
  const game = scenario({
    zone: zone(
      'Ref: HALL; Exits:; Start:; Inventory: BOX MUG',
      'Ref: BOX; Name: a box; Alias: BOX; Capacity: 1; Inventory: MUG',
      'Ref: MUG; Name: a mug; Alias: MUG',
    ),
  });
  const ada = game.enter('Ada');
  ada.does('get mug');
  expect(ada.does('put mug in box').lines).toEqual(['There is no room for that: the box can hold 1 thing.']);
});

test('a thing with no name is listed as something', () => {
  const ada = scenario({ zone: zone('Ref: HALL; Exits:; Start:; Inventory: A', 'Ref: A') }).enter('Ada');
  expect(ada.does('look').lines).toContain('You see something here.');
});

test("speaking too fast is refused in a player's words", () => {
  const ada = scenario({ rules: { speechBurst: 1, speechEveryMs: 60_000 } }).enter('Ada');
  ada.does('say one');
  expect(ada.does('say two').lines).toEqual(['You are talking too fast.']);
});

test('an enum with too many words is told the limit', () => {
  const values = Array.from({ length: 257 }, (_, index) => `v${index}`);
  const { problems } = load([], {
    'components/a.yaml': `name: A\nfields:\n  x: { type: enum, values: [${values}] }`,
  });
  expect(problems).toEqual([expect.stringContaining('at most 256 words fit')]);
});
